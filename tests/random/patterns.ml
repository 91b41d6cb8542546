(* patterns.ml - random patterns. A pattern adds the variables that it binds to `bound`. *)

open Types

(* A pattern that binds just `name`, to one of the integers in the value, if it has any. *)
let rec binding name = function
  | Int -> Some name
  | Shape ->
    Some (pick [text "Circle %s" name; text "Box (%s, %s)" name (constant Int); text "Box (_, %s)" name;
                text "Pair (%s, true)" name; text "Named {size = %s; _}" name])
  | Exn -> Some (pick [text "Code %s" name; text "Both (%s, _)" name])
  | Point -> Some (text "{x = %s; tag = %s; _}" name (constant Char))
  | List t -> inside name t (fun p -> pick [text "[%s]" p; text "%s :: _ :: _" p; text "_ :: %s :: _" p])
  | Option t -> inside name t (text "Some %s")
  | Tree t -> inside name t (fun p -> pick [text "Node (Leaf, %s, _)" p; text "Node (_, _, Node (_, %s, _))" p])
  | Tuple ts ->
    let chosen = roll (List.length ts) in
    inside name (List.nth ts chosen) (fun p ->
        String.concat ", " (List.mapi (fun i t -> if i = chosen then p else pattern None 1 t) ts))
  | _ -> None

and inside name ty wrap = Option.map (fun p -> wrap ("(" ^ p ^ ")")) (binding name ty)

(* With None for `bound` it binds nothing, as the sides of an or-pattern may. *)
and pattern bound depth ty =
  let variable ty =
    match bound with
    | Some variables -> let name = fresh "v" in variables := (name, ty) :: !variables; name
    | None -> "_" in
  let either () =
    let name = text "v%d" (!names + 1) in
    match binding name ty, binding name ty with
    | Some a, Some b when bound <> None -> ignore (variable Int); text "(%s | %s)" a b
    | _ -> text "(%s | %s)" (pattern None (depth - 1) ty) (pattern None (depth - 1) ty) in
  (* OCaml does not say when a mutable part is read or a lazy one forced, so those stay whole. *)
  let opaque = match ty with Function _ | Lazy _ | Ref _ | Cell | Array _ -> true | _ -> false in
  let deep weight = if depth > 0 && not opaque then weight else 0 in
  weighted
    [ 2, (fun () -> "_");
      3, (fun () -> variable ty);
      deep (5 * depth * depth), (fun () -> construct (pattern bound (depth - 1)) ty);
      deep (3 * depth), either;
      deep (if ty = Char then 5 else 0), (fun () -> pick ["('a' .. 'l')"; "('A' .. 'b')"]);
      deep (if bound = None then 0 else 1),
      (fun () -> let inner = pattern bound (depth - 1) ty in text "(%s as %s)" inner (variable ty)) ]

(* A pattern for `let` or `fun`. Now and then it may fail. *)
let rec parameter bound ty =
  match ty with
  | _ when one_in 40 -> pattern (Some bound) 1 ty
  | Tuple _ | Point | Unit when one_in 2 -> construct (parameter bound) ty
  | Cell | Ref _ | Lazy _ when one_in 5 && not !core_only -> construct (parameter bound) ty
  | _ -> let name = fresh "v" in bound := (name, ty) :: !bound; name
