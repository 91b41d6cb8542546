(* Every way to call: too few arguments, too many, and tail calls that shuffle theirs. *)
let show l = print_endline (String.concat " " (List.map string_of_int l))
let opaque f = (List.hd [ref f]).contents

let ten a b c d e f g h i j = [a; b; c; d; e; f; g; h; i; j]
let () =
  let t = opaque ten in
  show (t 1 2 3 4 5 6 7 8 9 10);
  show (opaque (opaque (t 1 2) 3) 4 5 6 7 8 9 10);
  show (opaque (ten 1 2 3 4 5 6 7 8 9) 10)

let staged a = print_string "a"; fun b c -> print_string "bc"; fun d -> print_string "d";
  fun e f g h i j -> ten a b c d e f g h i j
let () = show (staged 1 2 3 4 5 6 7 8 9 10); show (opaque staged 1 2 3 4 5 6 7 8 9 10)
let () = show (opaque (opaque staged 1 2 3 4 5) 6 7 8 9 10)

let rec rotate n a b c = if n = 0 then [a; b; c] else rotate (n - 1) b c a
let rec exchange n a b c d = if n = 0 then [a; b; c; d] else exchange (n - 1) b a d c
let rec fibonacci n a b = if n = 0 then a else fibonacci (n - 1) b (a + b)
let rec gcd a b = if b = 0 then a else gcd b (a mod b)
let () = show (rotate 4 1 2 3 @ exchange 3 1 2 3 4 @ [fibonacci 50 0 1; gcd 1071 462])

(* The function is in a register that an argument takes. *)
let rec pass f x y = if x < 0 then pass f 0 y else f y x
let rec pass_itself f g = if false then pass_itself f g else g f 1
let rec widen x = if x < 0 then widen 0 else ten x x (x + 1) x x 5 x x x (x * 2)
let () = show ([pass ( - ) 1 5; pass_itself succ ( @@ )] @ widen 3)

(* Closures that name each other, and a tail call that still needs its own closure. *)
let parity start step =
  let rec even n = if n = start then true else odd (n - step)
  and odd n = if n = start then false else (fun k -> even k) (n - step) in
  even
let () = Printf.printf "%b %b\n" (parity 1 2 1000001) (parity 1 2 7)
let combine f a b = let rec go x = if x = 0 then f b a else go (x - 1) in go
let () = show [combine ( - ) 10 3 5]

(* A parameter's pattern reads a mutable field when its argument arrives, not later. *)
let early { contents } () = contents
let () = let r = ref 1 in let later = early r in r := 2; show [later ()]
let () = try let (_ : int -> int) = (fun [x] y -> x + y) [] in () with Match_failure _ -> print_endline "at once"

let rec count n k = if n = 0 then k 0 else count (n - 1) (fun total -> k (total + 1))
let () = show [count 3000 (fun x -> x); fst (succ, 0) 1; 3 |> ( - ) 10; ( + ) 1 @@ 2]
