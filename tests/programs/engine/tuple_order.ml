(* Which tuples are evaluated from the left, and which from the right. *)
let say word value = print_string word; value
let show n = print_string (" " ^ string_of_int n ^ "\n")

let () = let (a, b) = (say "l" 1, say "r" 2) in show (a + b)
let () = let (a, ()) = (say "l" 1, say "r" ()) in show a
let () = let (a, ()) as whole = (say "l" 1, say "r" ()) in show (a + fst whole)
let () = let (a, ([] | _ :: _)) = (say "l" 1, say "r" [2]) in show a
let () = let ((a, ()), b) = ((say "a" 1, say "b" ()), say "c" 2) in show (a + b)
let () = let (a, ()) = (say "l" 1, say "r" ()) and b = 2 in show (a + b)
let () = let (a, ()) = ((say "l" 1, say "r" ()) : int * unit) in show a
let () = let ((a, ()) : int * unit) = (say "l" 1, say "r" ()) in show a
let (top, ()) = (say "l" 1, say "r" ())
let () = show top
let () = match ((say "l" 1, say "r" 2) : int * int) with (a, b) -> show (a + b)
let () = match (say "l" 1, say "r" 2) with (a, b) -> show (a + b) | exception Exit -> ()
