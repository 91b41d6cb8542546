(* Stresses nested patterns and structural equality: repeated differentiation with simplification,
   and products of sparse polynomials. *)

type expr =
  | Const of int
  | Var of string
  | Add of expr * expr
  | Mul of expr * expr
  | Pow of expr * int
  | Sin of expr
  | Cos of expr

let rec derive x = function
  | Const _ -> Const 0
  | Var y -> Const (if x = y then 1 else 0)
  | Add (a, b) -> Add (derive x a, derive x b)
  | Mul (a, b) -> Add (Mul (derive x a, b), Mul (a, derive x b))
  | Pow (a, n) -> Mul (Mul (Const n, Pow (a, n - 1)), derive x a)
  | Sin a -> Mul (Cos a, derive x a)
  | Cos a -> Mul (Mul (Const (-1), Sin a), derive x a)

let rec tidy = function
  | Add (Const 0, e) | Add (e, Const 0) | Mul (Const 1, e) | Mul (e, Const 1) | Pow (e, 1) -> e
  | Mul (Const 0, _) | Mul (_, Const 0) -> Const 0
  | Pow (_, 0) -> Const 1
  | Add (Const a, Const b) -> Const (a + b)
  | Mul (Const a, Const b) -> Const (a * b)
  | Mul (Const a, Mul (Const b, e)) -> tidy (Mul (Const (a * b), e))
  | Mul (e, (Const _ as c)) -> tidy (Mul (c, e))
  | Add (a, b) when a = b -> tidy (Mul (Const 2, a))
  | e -> e

let rec simplify = function
  | Add (a, b) -> tidy (Add (simplify a, simplify b))
  | Mul (a, b) -> tidy (Mul (simplify a, simplify b))
  | Pow (a, n) -> tidy (Pow (simplify a, n))
  | Sin a -> Sin (simplify a)
  | Cos a -> Cos (simplify a)
  | e -> e

let rec size = function
  | Const _ | Var _ -> 1
  | Add (a, b) | Mul (a, b) -> 1 + size a + size b
  | Pow (a, _) | Sin a | Cos a -> 1 + size a

let rec add p q =
  match p, q with
  | [], r | r, [] -> r
  | (i, a) :: p', (j, b) :: q' ->
    if i < j then (i, a) :: add p' q
    else if i > j then (j, b) :: add p q'
    else (i, (a + b) mod 10007) :: add p' q'

let multiply p q =
  List.fold_left (fun sum (i, a) -> add sum (List.map (fun (j, b) -> (i + j, a * b mod 10007)) q)) [] p

let rec repeat n f x = if n = 0 then x else repeat (n - 1) f (f x)

let () =
  let x = Var "x" and total = ref 0 in
  for k = 1 to 30 do
    let f = Mul (Sin (Add (Pow (x, 2), Mul (Const k, Var "y"))), Pow (Add (x, Cos x), 3)) in
    total := !total + size (repeat 7 (fun e -> simplify (derive "x" e)) f)
  done;
  let p = repeat 350 (multiply [(0, 1); (1, 2); (3, 5); (7, 1)]) [(0, 1)] in
  Printf.printf "%d %d\n" !total (List.fold_left (fun sum (_, a) -> sum + a) 0 p)
