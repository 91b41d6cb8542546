(* Stresses closures and unknown tail calls: a backtracking matcher and tree walks, all in
   continuation-passing style. *)

type regex = Symbol of int | Then of regex * regex | Or of regex * regex | Star of regex

let rec matches regex input succeed fail =
  match regex, input with
  | Symbol s, x :: rest when s = x -> succeed rest fail
  | Symbol _, _ -> fail ()
  | Then (a, b), _ -> matches a input (fun rest fail -> matches b rest succeed fail) fail
  | Or (a, b), _ -> matches a input succeed (fun () -> matches b input succeed fail)
  | Star a, _ ->
    matches a input (fun rest fail -> matches regex rest succeed fail) (fun () -> succeed input fail)

let count_parses regex input =
  let count = ref 0 in
  matches regex input (fun rest fail -> if rest = [] then incr count; fail ()) (fun () -> !count)

let rec fib n k = if n < 2 then k n else fib (n - 1) (fun a -> fib (n - 2) (fun b -> k (a + b)))

let return x k = k x
let ( >>= ) m f k = m (fun x -> f x k)

let rec sum_to n = if n = 0 then return 0 else return (n - 1) >>= sum_to >>= fun sum -> return (sum + n)

let () =
  let ones = Star (Or (Symbol 1, Then (Symbol 1, Symbol 1))) in
  Printf.printf "%d\n" (count_parses ones (List.init 28 (fun _ -> 1)));
  fib 31 (Printf.printf "%d\n");
  let total = ref 0 in
  for n = 1 to 1800 do sum_to n (fun sum -> total := !total + sum) done;
  Printf.printf "%d\n" !total
