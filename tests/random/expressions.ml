(* expressions.ml - a random expression of a given type.

   `scope` lists the variables with their types, and `size` is roughly how many nodes to spend.
   Every expression is an atom or stands in brackets. Every program ends: recursion and loops count
   down from a small number, and nothing mutable holds a function. *)

open Types

let variables_of ty scope = List.filter (fun (_, t) -> t = ty) scope

(* A type that is likely to have a variable in scope. *)
let familiar scope = if scope = [] || one_in 3 then any_type 2 else snd (pick scope)

(* Each way to get a `ty` by applying a function of this type: the types of the arguments. There
   may be fewer of them than its parameters, or more. *)
let rec applications ty = function
  | Function (first :: rest, result) ->
    let remainder = if rest = [] then result else Function (rest, result) in
    List.map (List.cons first) ((if remainder = ty then [[]] else []) @ applications ty remainder)
  | _ -> []

let rec expression scope size ty =
  let known = variables_of ty scope in
  if size <= 1 then
    if known <> [] && not (one_in 5) then fst (pick known)
    else if one_in 5 then text "(trace %s %s)" (fresh "") (literal ty)
    else literal ty
  else
    let calls = List.concat_map (fun (f, t) -> List.map (fun ts -> (f, ts)) (applications ty t)) scope in
    weighted
      [ (if calls = [] then 0 else 12), (fun () -> let f, ts = pick calls in apply scope size f ts);
        16, (fun () -> particular scope size ty);
        10, (fun () -> binder scope size ty);
        12, (fun () -> control scope size ty);
        5, (fun () -> extraction scope size ty) ]

and apply scope size f types =
  let arguments = List.map (expression scope (size / List.length types)) types in
  match arguments with
  | [argument] when one_in 6 -> pick [text "(%s |> %s)" argument f; text "(%s @@ %s)" f argument]
  | first :: (_ :: _ as rest) when one_in 6 -> text "((%s %s) %s)" f first (String.concat " " rest)
  | _ -> text "(%s %s)" f (String.concat " " arguments)

(* "p1 p2 -> body", with `arrow` for the arrow. *)
and abstraction scope size arrow parameters result =
  let bound = ref scope in
  let patterns = joined " " (Patterns.parameter bound) parameters in
  text "%s %s %s" patterns arrow (expression !bound size result)

and arms scope size subject ty =
  let count = 1 + roll 5 in
  let arm _ =
    let bound = ref scope in
    let pattern = Patterns.pattern (Some bound) 3 subject in
    let guard = if one_in 4 then " when " ^ expression !bound 3 Bool else "" in
    text "\n | %s%s -> %s" pattern guard (expression !bound (size / count) ty) in
  String.concat "" (List.init count arm)

and all_arms scope size subject ty =
  arms scope size subject ty ^ if one_in 15 then "" else "\n | _ -> " ^ expression scope 2 ty

(* "let ...", and the scope after it. *)
and definition scope size =
  let bound = ref scope in
  let value ty =
    let right = expression scope size ty in
    text "%s = %s" (Patterns.parameter bound ty) right in
  let source =
    weighted
      [ 5, (fun () -> "let " ^ value (any_type 2));
        2, (fun () -> "let " ^ value (Ref (pick [Int; Int; Float; data_type 1])));
        1, (fun () -> let first = value (any_type 1) in text "let %s and %s" first (value (any_type 1)));
        4, (fun () ->
            match function_type 2 with
            | Function (parameters, result) as ty ->
              let name = fresh "f" in
              bound := (name, ty) :: scope;
              text "let %s %s" name (abstraction scope size "=" parameters result)
            | _ -> assert false);
        2, (fun () -> recursion scope size bound) ] in
  (source, !bound)

(* One function or two that call each other, in tail position or not, and a wrapper to start them. *)
and recursion scope size bound =
  let types = some_of 1 4 (fun () -> any_type 1) and result = any_type 1 in
  let functions = some_of 1 2 (fun () -> fresh "go") and wrapper = fresh "f" and n = fresh "n" in
  let define name =
    let parameters = List.map (fun t -> (fresh "v", t)) types in
    let inner = (n, Int) :: parameters @ scope and size = size / 3 in
    let call = text "(%s (%s - 1) %s)" (pick functions) n (joined " " (expression inner (size / 2)) types) in
    let r = fresh "r" in
    text "%s %s %s =\n if %s <= 0 then %s else %s" name n (joined " " fst parameters) n (expression inner size result)
      (if one_in 2 then call else text "let %s = %s in %s" r call (expression ((r, result) :: inner) size result)) in
  bound := (wrapper, Function (types, result)) :: scope;
  text "let %s =\n let rec %s in\n %s %d" wrapper (joined "\n and " define functions) (List.hd functions) (roll 4)

and binder scope size ty =
  let source, inner = definition scope (size / 2) in
  text "(%s in\n %s)" source (expression inner (size / 2 + 1) ty)

and control scope size ty =
  let part t = expression scope (size / 2) t and small t = expression scope (size / 4) t in
  let subject () = if one_in 3 then Tuple [familiar scope; familiar scope] else familiar scope in
  let risky () = text "(if %s then raise %s else %s)" (small Bool) (small Exn) (part ty) in
  weighted
    [ 6, (fun () -> text "(if %s then %s else %s)" (small Bool) (part ty) (part ty));
      8, (fun () -> let t = subject () in text "(match %s with%s)" (part t) (all_arms scope size t ty));
      8, (fun () -> text "(%s;\n %s)" (part Unit) (part ty));
      4, (fun () -> text "(trace %s %s)" (fresh "") (expression scope (size - 1) ty));
      3, (fun () -> text "(try %s with%s)" (if one_in 2 then risky () else part ty) (all_arms scope (size / 2) Exn ty));
      1, (fun () ->
          text "(match %s with exception (Code _ | Stop) -> %s%s)" (risky ()) (small ty) (all_arms scope (size / 2) ty ty));
      (if one_in 3 then 1 else 0), risky;
      beyond_core 1, (fun () ->
          let name = fresh "Local" in
          text "(let exception %s in try (if %s then raise %s); %s with %s -> %s)" name (small Bool) name (part ty) name (small ty));
      3, (fun () ->
          let types = some_of 1 3 (fun () -> familiar scope) in
          apply scope (size / 2) (part (Function (types, ty))) types);
      1, (fun () -> text "(twice %s %s)" (part (Function ([ty], ty))) (small ty));
      1, (fun () ->
          let t = data_type 1 in
          text "(List.fold_left %s %s %s)" (part (Function ([ty; t], ty))) (small ty) (small (List t))) ]

(* Takes the value out of a larger one. *)
and extraction scope size ty =
  let part t = expression scope (size / 2) t and data = is_data ty in
  let has t weight = if variables_of t scope <> [] then 8 * weight else weight in
  weighted
    [ 1, (fun () -> text "(fst %s)" (part (Tuple [ty; any_type 0])));
      1, (fun () -> text "(snd %s)" (part (Tuple [any_type 0; ty])));
      (if data then has (Ref ty) 2 else 0), (fun () -> text "(!%s)" (expression scope (roll 2 * size / 2) (Ref ty)));
      (if data then 2 else 0), (fun () -> text "(%s %s %s)" (pick ["min"; "max"; "smaller"]) (part ty) (part ty));
      (if data then beyond_core (has (Array ty) 1) else 0),
      (fun () -> text "(try %s.(%s) with Invalid_argument _ -> %s)" (part (Array ty)) (part Int) (literal ty));
      beyond_core (has (Lazy ty) 1), (fun () -> text "(Lazy.force %s)" (part (Lazy ty))) ]

(* The operations that belong to one type. *)
and particular scope size ty =
  let part t = expression scope (size / 2) t in
  let infix t operators () = text "(%s %s %s)" (part t) (pick operators) (part t) in
  let prefix t functions () = text "(%s %s)" (pick functions) (part t) in
  let field t name () = text "(%s).%s" (part t) name in
  let others =
    match ty with
    | Int ->
      [ 12, infix Int ["+"; "+"; "-"; "-"; "*"; "land"; "lor"; "lxor"];
        1, infix Int ["/"; "mod"];
        2, (fun () -> text "(%s %s %s)" (part Int) (pick ["/"; "mod"]) (pick ["2"; "3"; "8"; "(-1)"; "(-4)"; "1000003"]));
        2, (fun () -> text "(%s %s %d)" (part Int) (pick ["lsl"; "lsr"; "asr"]) (pick [0; 1; 3; 31; 62]));
        2, prefix Int ["-"; "abs"; "succ"; "pred"; "lnot"];
        2, (fun () -> let t = data_type 2 in text "(compare %s %s)" (part t) (part t));
        1, prefix String ["String.length"]; 1, prefix Char ["Char.code"];
        1, prefix (List (any_type 0)) ["List.length"]; 1, field Point "x";
        beyond_core 1, field Cell "count"; beyond_core 1, prefix (Array Float) ["Array.length"] ]
    | Bool ->
      [ 8, infix (pick [Int; Int; Float; data_type 0; data_type 2]) ["="; "<>"; "<"; "<="; ">"; ">="];
        4, infix Bool ["&&"; "||"]; 1, infix Int ["=="; "!="]; 2, prefix Bool ["not"] ]
    | Float ->
      [ 8, infix Float ["+."; "-."; "*."; "/."]; 2, prefix Float ["-."; "sqrt"; "abs_float"; "floor"];
        2, prefix Int ["float_of_int"]; 1, field Point "y"; beyond_core 1, field Cell "weight" ]
    | Char -> [ 1, field Point "tag"; 1, (fun () -> text "(%s ^ \"xyz\").[%s land 3]" (part String) (part Int)) ]
    | String ->
      [ 3, (fun () -> text "(clip %s)" (infix String ["^"] ())); 1, prefix Int ["string_of_int"];
        beyond_core 1, (fun () -> text "(clip (Printf.sprintf \"%%d%%3s%%b\" %s %s %s))" (part Int) (part String) (part Bool)) ]
    | Unit -> [ 20, fun () -> statement scope size ]
    | Point -> [ 2, fun () -> text "{(%s) with tag = %s; x = %s}" (part Point) (part Char) (part Int) ]
    | List t ->
      [ 1, (fun () -> text "(take 6 %s)" (infix ty ["@"] ())); 1, prefix ty ["List.rev"];
        1, (fun () -> text "(List.filter %s %s)" (part (Function ([t], Bool))) (part ty));
        1, (fun () -> let u = any_type 1 in text "(List.map %s %s)" (part (Function ([u], t))) (part (List u))) ]
    | Ref t -> [ 8, prefix t ["ref"] ]
    | Array t -> [ 2, fun () -> text "(Array.init %d %s)" (roll 5) (part (Function ([Int], t))) ]
    | Function (first :: rest as parameters, result) ->
      let remainder = if rest = [] then result else Function (rest, result) in
      [ 12, (fun () -> text "(fun %s)" (abstraction scope (size - 1) "->" parameters result));
        3, (fun () -> text "(fun %s)" (abstraction scope (size - 1) "->" [first] remainder));
        3, (fun () -> text "(function%s)" (all_arms scope size first remainder));
        (if parameters = [Int; Int] && result = Int then 9 else 0), (fun () -> pick ["( + )"; "( - )"; "max"; "compare"]) ]
    | _ -> [] in
  weighted ((3, fun () -> construct part ty) :: others)

and statement scope size =
  let part t = expression scope (size / 2) t in
  let place t = expression scope (if one_in 4 then size / 2 else 1) t in
  let references = List.filter_map (function _, Ref t -> Some t | _ -> None) scope in
  let counter = fresh "i" in
  let body () = expression ((counter, Int) :: scope) (size - 2) Unit in
  weighted
    [ 5, (fun () -> let t = familiar scope in text "(%s %s)" (printer t) (part t));
      (if references = [] then 0 else 10), (fun () -> let t = pick references in text "(%s := %s)" (place (Ref t)) (part t));
      2, (fun () -> text "(%s %s)" (pick ["incr"; "decr"]) (place (Ref Int)));
      2, (fun () -> text "(if %s then %s)" (part Bool) (part Unit));
      1, (fun () -> text "(ignore %s)" (part (familiar scope)));
      beyond_core 1, (fun () -> text "(assert (%s || %s || %s))" (place Bool) (place Bool) (part Bool));
      beyond_core 1, (fun () -> text "((%s).count <- %s)" (place Cell) (part Int));
      beyond_core 1, (fun () -> text "((%s).weight <- %s)" (place Cell) (part Float));
      beyond_core 2, (fun () ->
          let t = match familiar scope with Array t -> t | _ -> Int in
          text "(try %s.(%s) <- %s with Invalid_argument _ -> ())" (place (Array t)) (place Int) (part t));
      beyond_core 3, (fun () ->
          text "(for %s = %s land 3 %s %s land 3 do %s done)" counter (place Int) (pick ["to"; "downto"]) (place Int) (body ()));
      beyond_core 2, (fun () ->
          text "(let left = ref %d in while decr left; !left > 0 && (%s || %s) do let %s = !left in %s done)"
            (roll 5) (place Bool) (place Bool) counter (body ())) ]
