(* A ref that lives in a register has to behave like one in the heap. *)
let show l = print_endline (String.concat " " (List.map string_of_int l))
let three a b c = [a; b; c]
let rec three_later a b c = if a < 0 then three_later 0 b c else [a; b; c]

let () = let r = ref 1 in show [(incr r; 10) + !r; !r + (incr r; 10)]
let () = let r = ref 1 in show (three !r (incr r; !r) !r)
let () = let r = ref 1 in show (three_later !r (incr r; !r) !r)
let in_tail n = let r = ref n in three_later !r (incr r; !r) !r
let () = show (in_tail 5)
let () = let r = ref 1 in show ((r := 7; three_later) !r 2 3)
let () = let r = ref 1 in let before = !r in r := 2; show [before; !r]
let () = let r = ref 3 and n = ref 0 in for _ = 1 to !r do incr r; incr n done; show [!r; !n]
let () = let r = ref 0 in (try r := 1; r := failwith "x" with Failure _ -> r := !r + 10); show [!r]
let () = let r = ref 1 in (match !r, 0 with x, _ -> incr r; show [x; !r])
let () = let r = ref 1 in (match !r with x when (incr r; false) -> show [x] | x -> show [x; !r])
let () = let r = ref (1, 2) in let a, b = !r in r := (b, a); show [a; b; fst !r]
let () = let a = ref 0 in let b = a in incr b; show [!a]

let () =
  let saved = ref [] in
  for i = 1 to 3 do
    let shared = ref i in
    saved := (fun () -> shared := !shared * 10; !shared + i) :: !saved
  done;
  show (List.map (fun f -> f () + f ()) !saved)

let sum_to n = let total = ref 0 in for i = 1 to n do total := !total + i done; !total
let () = show [sum_to 3 + sum_to (sum_to 2)]
let () = for i = max_int - 1 to max_int do print_int (max_int - i) done;
  for i = min_int + 1 downto min_int do print_int (i - min_int) done; print_newline ()
