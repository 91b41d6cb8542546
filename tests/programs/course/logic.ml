(* Truth tables and normal forms. *)
type formula =
    Atom of char
  | Not of formula
  | And of formula * formula
  | Or of formula * formula
  | Imp of formula * formula;;

let rec eval v = function
    Atom a -> List.assoc a v
  | Not p -> not (eval v p)
  | And (p, q) -> eval v p && eval v q
  | Or (p, q) -> eval v p || eval v q
  | Imp (p, q) -> eval v p <= eval v q;;

let rec atoms = function Atom a -> [a] | Not p -> atoms p | And (p, q) | Or (p, q) | Imp (p, q) -> List.sort_uniq Char.compare (atoms p @ atoms q);;
let rec valuations = function [] -> [[]] | a :: r -> List.concat_map (fun b -> List.map (List.cons (a, b)) (valuations r)) [true; false];;

let rec cnf = function
    Atom a -> [[a, true]]
  | Not Atom a -> [[a, false]]
  | Not Not p -> cnf p
  | Not And (p, q) -> cnf (Or (Not p, Not q))
  | Not Or (p, q) -> cnf (And (Not p, Not q))
  | Not Imp (p, q) -> cnf (And (p, Not q))
  | Imp (p, q) -> cnf (Or (Not p, q))
  | And (p, q) -> cnf p @ cnf q
  | Or (p, q) -> List.flatten (List.map (fun c -> List.map ((@) c) (cnf q)) (cnf p));;

let p = Atom 'p' and q = Atom 'q' and r = Atom 'r' in
List.iter (fun f ->
    List.iter (fun v ->
        List.iter (fun (_, b) -> print_int (Bool.to_int b)) v;
        print_endline (" " ^ string_of_bool (eval v f))) (valuations (atoms f));
    List.iter (fun c -> print_char '{'; List.iter (fun (a, s) -> Printf.printf "%s%c" (if s then "" else "¬") a) c; print_char '}') (cnf f);
    print_newline ())
  [Imp (Imp (Imp (p, q), p), p); Not (Or (And (p, q), Not r))];;
