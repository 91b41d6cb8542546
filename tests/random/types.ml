(* types.ml - the types of generated programs, their values, and the dice. *)

(* ---- Dice. They are our own, so a seed means one program whatever runs the generator. ---- *)

let state = ref 0

let roll sides =
  state := (!state * 2862933555777941757 + 3037000493) land max_int;
  (!state lsr 30) mod sides

let one_in n = roll n = 0
let pick choices = List.nth choices (roll (List.length choices))
let some_of low high make = List.init (low + roll (high - low + 1)) (fun _ -> make ())

(* Runs one of the makers, with odds in proportion to their weights. *)
let weighted makers =
  let rec find n = function
    | (weight, make) :: rest -> if n < weight then make () else find (n - weight) rest
    | [] -> assert false in
  find (roll (List.fold_left (fun sum (weight, _) -> sum + weight) 0 makers)) makers

(* The functional core is what the stepper covers: no loops, arrays, `lazy` or mutable fields. *)
let core_only = ref false
let beyond_core weight = if !core_only then 0 else weight

let names = ref 0
let fresh stem = incr names; stem ^ string_of_int !names
let text = Printf.sprintf
let joined separator f items = String.concat separator (List.map f items)

(* ---- Types ---- *)

type ty =
  | Int | Bool | Float | Char | String | Unit
  | Shape | Point | Cell | Exn  (* declared in the prelude *)
  | List of ty | Option of ty | Tree of ty | Ref of ty | Array of ty | Lazy of ty
  | Tuple of ty list
  | Function of ty list * ty

(* Data has no functions in it, so it can be compared, and storing it cannot make a loop. *)
let rec data_type depth =
  let inner () = data_type (depth - 1) and deep weight = if depth > 0 then weight else 0 in
  weighted
    [ 10, (fun () -> Int);
      12, (fun () -> pick [Bool; Float; Float; Char; String; Shape; Shape; Point]);
      beyond_core 1, (fun () -> Cell);
      deep 7, (fun () -> let t = inner () in pick [List t; List t; Option t; Tree t]);
      deep 4, (fun () -> Tuple (some_of 2 3 inner));
      deep 3, (fun () -> Ref (inner ()));
      deep (beyond_core 2), (fun () -> Array (inner ())) ]

let rec is_data = function
  | Function _ | Lazy _ | Exn -> false
  | List t | Option t | Tree t | Ref t | Array t -> is_data t
  | Tuple ts -> List.for_all is_data ts
  | _ -> true

let rec any_type depth =
  let inner () = any_type (depth - 1) and deep weight = if depth > 0 then weight else 0 in
  weighted
    [ 20, (fun () -> data_type depth);
      2, (fun () -> pick [Unit; Unit; Exn]);
      deep 5, (fun () -> function_type depth);
      deep 2, (fun () -> let t = inner () in pick [List t; Option t; Tuple [Int; t]]);
      deep (beyond_core 1), (fun () -> Lazy (inner ())) ]

and function_type depth =
  let parameters = some_of 1 (if one_in 8 then 12 else 3) (fun () -> any_type (depth - 1)) in
  Function (parameters, any_type (depth - 1))

(* ---- Values ---- *)

(* Mostly from a small set, so that patterns and comparisons often succeed. *)
let constant = function
  | Int ->
    if one_in 8 then
      pick ["(-1)"; "(-7)"; "127"; "256"; "32767"; "(-32769)"; "65536"; "2147483648"; "4611686018427387903";
            "(-4611686018427387904)"]
    else string_of_int (roll 5)
  | Bool -> pick ["true"; "false"]
  | Float -> pick ["0."; "1."; "1."; "2.5"; "(-0.)"; "(-3.25)"; "0.1"; "1e300"]
  | Char -> pick ["'a'"; "'b'"; "'m'"; "'Z'"; "'\\n'"; "'\\200'"]
  | String -> pick ["\"\""; "\"a\""; "\"ab\""; "\"b\""; "\"eight ch\""; "\"\\000\\255\""]
  | _ -> "()"

(* The ways to write a value of a type, or a pattern for it, given a way to write each part. *)
let constructions part ty =
  match ty with
  | Shape ->
    [ (fun () -> pick ["Dot"; "Blank"]);
      (fun () -> text "(Circle %s)" (part Int));
      (fun () -> text "(Box (%s, %s))" (part Int) (part Int));
      (fun () -> text "(Pair %s)" (part (Tuple [Int; Bool])));
      (fun () -> text "(Named {size = %s; name = %s})" (part Int) (part String)) ]
  | Point ->
    [ (fun () -> text "{x = %s; y = %s; tag = %s}" (part Int) (part Float) (part Char));
      (fun () -> text "{tag = %s; x = %s; y = %s}" (part Char) (part Int) (part Float)) ]
  | Cell -> [ (fun () -> text "{weight = %s; count = %s}" (part Float) (part Int)) ]
  | Exn ->
    [ (fun () -> pick ["Stop"; "Not_found"; "Division_by_zero"]);
      (fun () -> text "(Code %s)" (part Int));
      (fun () -> text "(Both (%s, %s))" (part Int) (part String));
      (fun () -> text "(Failure %s)" (part String)) ]
  | List t ->
    [ (fun () -> text "[%s]" (String.concat "; " (some_of 0 3 (fun () -> part t))));
      (fun () -> text "(%s :: %s)" (part t) (part ty)) ]
  | Option t -> [ (fun () -> "None"); (fun () -> text "(Some %s)" (part t)) ]
  | Tree t ->
    [ (fun () -> "Leaf"); (fun () -> "Leaf");
      (fun () -> text "(Node (%s, %s, %s))" (part ty) (part t) (part ty)) ]
  | Ref t -> [ (fun () -> text "{contents = %s}" (part t)) ]
  | Array t -> [ (fun () -> text "[|%s|]" (String.concat "; " (some_of 0 4 (fun () -> part t)))) ]
  | Lazy t -> [ (fun () -> text "(lazy %s)" (part t)) ]
  | Tuple ts -> [ (fun () -> text "(%s)" (joined ", " part ts)) ]
  | Function (parameters, result) -> [ (fun () -> text "(fun %s -> %s)" (joined " " (fun _ -> "_") parameters) (part result)) ]
  | Int | Bool | Float | Char | String | Unit -> [ (fun () -> constant ty) ]

let construct part ty =
  match ty with
  | Ref t when !core_only -> text "(ref %s)" (part t)
  | _ -> pick (constructions part ty) ()

let rec literal ty = construct literal ty

(* An expression for a function that prints a value of the type. *)
let rec printer = function
  | Int -> "print_int"
  | Bool -> "print_bool"
  | Float -> "print_real"
  | Char -> "(fun c -> print_int (Char.code c))"
  | String -> "(fun s -> print_string (String.escaped s))"
  | Unit -> "ignore"
  | Shape -> "print_shape"
  | Point -> "(fun p -> print_int p.x; print_real p.y; print_int (Char.code p.tag))"
  | Cell -> "(fun c -> print_int c.count; print_real c.weight)"
  | Exn -> "print_exn"
  | List t -> text "(print_list %s)" (printer t)
  | Option t -> text "(function None -> print_string \"none\" | Some v -> %s v)" (printer t)
  | Tree t -> text "(print_tree %s)" (printer t)
  | Ref t -> text "(fun r -> %s !r)" (printer t)
  | Array t -> text "(fun a -> print_list %s (Array.to_list a))" (printer t)
  | Lazy t -> text "(fun l -> %s (Lazy.force l))" (printer t)
  | Tuple ts ->
    let parts = List.mapi (fun i t -> (text "p%d" i, t)) ts in
    text "(fun (%s) -> %s)" (joined ", " fst parts)
      (joined "; print_char ','; " (fun (name, t) -> printer t ^ " " ^ name) parts)
  | Function (parameters, result) -> text "(fun f -> %s (f %s))" (printer result) (joined " " literal parameters)

let prelude () = {|type shape = Dot | Circle of int | Blank | Box of int * int | Pair of (int * bool)
           | Named of { name : string; size : int }
type point = { x : int; y : float; tag : char }
type 'a tree = Leaf | Node of 'a tree * 'a * 'a tree
exception Stop
exception Code of int
exception Both of int * string
let print_bool b = print_string (if b then "T" else "F")
let print_real r = print_string (if r <> r then "nan" else string_of_float r)
let print_list print l = print_char '['; List.iter (fun v -> print v; print_char ';') l; print_char ']'
let rec print_tree print = function
  | Leaf -> print_char '.'
  | Node (l, v, r) -> print_char '('; print_tree print l; print v; print_tree print r; print_char ')'
let print_shape = function
  | Dot -> print_string "dot"
  | Blank -> print_string "blank"
  | Circle n -> print_int n
  | Box (a, b) -> print_int a; print_char 'x'; print_int b
  | Pair (n, b) -> print_int n; print_bool b
  | Named {name; size} -> print_string (String.escaped name); print_int size
let print_exn = function
  | Stop -> print_string "stop"
  | Code n | Both (n, _) -> print_string "code"; print_int n
  | Failure s | Invalid_argument s -> print_string (String.escaped s)
  | Division_by_zero -> print_string "zero"
  | Match_failure _ -> print_string "match"
  | _ -> print_string "other"
let trace n v = print_char '<'; print_int n; print_char '>'; v
let twice f v = f (f v)
let smaller a b = if a < b then a else b
let clip s = if String.length s > 20 then String.sub s 3 9 else s
let rec take n = function v :: rest when n > 0 -> v :: take (n - 1) rest | _ -> []
|} ^ if !core_only then "" else "type cell = { mutable count : int; mutable weight : float }\n"
