(* Calls of a captured variable, and single calls that go to one function after another. *)

let hide f = List.hd [f] (* so that the compiler cannot tell which function it is *)

let through f = hide (fun a b -> f b a), hide (fun a b -> 1 + f (a + 1) b)

let functions =
  let three = hide (fun a b c -> a * b + c) in
  [ ( - ); ( - ); max; three 10; three 100; (fun a -> print_string "!"; fun b -> a * b); ( - ) ]

let () =
  List.iter (fun f ->
      let in_tail, inside = through f in
      Printf.printf "%d %d %d\n" (in_tail 2 7) (inside 2 7) (hide (inside 3) 4))
    functions

(* Too few arguments for the captured variable. *)
let () =
  let f = hide (fun a b c -> a - b - c) in
  let in_tail = hide (fun a -> f a) and inside = hide (fun a -> [f a 1]) in
  Printf.printf "%d %d\n" (in_tail 10 2 3) (List.hd (inside 10) 4)

(* The arguments allocate, so the running closure may move before the call reads it. *)
let rec build n k = if n = 0 then k [] else build (n - 1) (fun rest -> k (string_of_int n :: rest))

let () = build 12 (fun words -> print_endline (String.concat " " words))
