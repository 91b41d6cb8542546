(* Prints a random program, for the seed in Sys.argv. It has only four names, one of them the
   library's, and gives each to numbers and to functions again and again. *)

type sort = Number | Function

let pick choices = List.nth choices (Random.int (List.length choices))
let any_name () = pick ["x"; "y"; "x1"; "abs"]
let bind name sort scope = (name, sort) :: List.remove_assoc name scope
let text = Printf.sprintf

let rec expression scope size sort =
  let half scope sort = expression scope (size / 2) sort in
  let name = any_name () and inner = pick [Number; Function] in
  let names = List.filter (fun (_, its_sort) -> its_sort = sort) scope in
  match (if size = 0 then 0 else 1 + Random.int 6), sort with
  | 0, _ when names <> [] -> fst (pick names)
  | 0, Number -> string_of_int (Random.int 100)
  | (0 | 1 | 2), Function -> text "(fun %s -> %s)" name (half (bind name Number scope) Number)
  | 1, Number -> text "(%s - %s)" (half scope Number) (half scope Number)
  | 2, Number -> text "(%s %s)" (half scope Function) (half scope Number)
  | 3, _ -> text "((fun %s -> %s) %s)" name (half (bind name inner scope) sort) (half scope inner)
  | 4, _ ->
    text "(match (0, %s) with (1, %s) | (_, %s) -> %s)" (half scope inner) name name
      (half (bind name inner scope) sort)
  | _ ->
    let head, scope = definition scope (size / 2) in
    text "(%s in %s)" head (half scope sort)

(* The recursion is on `n`, which nothing else binds, and the function calls itself only there. *)
and definition scope size =
  let name = any_name () and sort = pick [Number; Function; Function] in
  if sort = Function && Random.bool () then
    let part () = expression (List.remove_assoc name scope) (size / 2) Number in
    ( text "let rec %s n = if n mod 2 = 0 then %s else %s - %s (n + 1)" name (part ()) (part ()) name,
      bind name sort scope )
  else (text "let %s = %s" name (expression scope size sort), bind name sort scope)

let () =
  Random.init (int_of_string Sys.argv.(1));
  let scope = ref [("abs", Function)] in
  for _ = 1 to 6 do
    let head, after = definition !scope 4 in
    print_endline head;
    scope := after
  done;
  Printf.printf ";; %s - %s\n" (expression !scope 16 Number) (expression !scope 16 Number)
