(* Type inference for the lambda calculus, by unification. *)
type term = Var of string | Lam of string * term | App of term * term | Num of int | If of term * term * term
type ty = TInt | TFun of ty * ty | TVar of ty option ref
exception Unify of ty * ty

let rec repr = function TVar {contents = Some t} -> repr t | t -> t
let rec occurs r t = match repr t with TVar r' -> r == r' | TFun (a, b) -> occurs r a || occurs r b | TInt -> false

let rec unify t1 t2 = match (repr t1, repr t2) with
  | (TInt, TInt) -> ()
  | (TVar r1, TVar r2) when r1 == r2 -> ()
  | (TVar r, t) | (t, TVar r) when not (occurs r t) -> r := Some t
  | (TFun (a, b), TFun (c, d)) -> unify a c; unify b d
  | (a, b) -> raise (Unify (a, b))

let rec infer env = function
  | Num _ -> TInt
  | Var x -> (try List.assoc x env with Not_found -> Printf.ksprintf failwith "unbound %s" x)
  | Lam (x, e) -> let t = TVar (ref None) in TFun (t, infer ((x, t) :: env) e)
  | App (f, a) -> let t = TVar (ref None) in unify (infer env f) (TFun (infer env a, t)); t
  | If (c, a, b) -> unify (infer env c) TInt; let t = infer env a in unify t (infer env b); t

let show t =
  let names = ref [] in
  let rec go left t = match repr t with
    | TInt -> "int"
    | TVar r ->
      if not (List.mem_assq r !names) then names := (r, Char.chr (97 + List.length !names)) :: !names;
      "'" ^ Char.escaped (List.assq r !names)
    | TFun (a, b) -> let s = go true a ^ " -> " ^ go false b in if left then "(" ^ s ^ ")" else s in
  go false t

let ( $ ) f a = App (f, a)
let ( @-> ) x e = Lam (x, e)
let x, y, z = Var "x", Var "y", Var "z"
let () = List.iter (fun e ->
    print_endline (try show (infer [] e) with
        | Unify (a, b) -> "cannot unify " ^ show a ^ " with " ^ show b
        | Failure m -> m))
    ["x" @-> x; "x" @-> "y" @-> "z" @-> (x $ z $ (y $ z)); "x" @-> (x $ x); Num 1 $ Num 2; y; "x" @-> "y" @-> If (x, y, x)]
