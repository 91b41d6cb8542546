(* Noughts and crosses: the computer answers by minimax. *)
type player = X | O
type board = player option array
let other = function X -> O | O -> X
let lines = [0,1,2; 3,4,5; 6,7,8; 0,3,6; 1,4,7; 2,5,8; 0,4,8; 2,4,6]
let wins (b : board) p = List.exists (fun (i, j, k) -> match [|b.(i); b.(j); b.(k)|] with
    | [|Some a; Some b; Some c|] -> (a, b, c) = (p, p, p) | _ -> false) lines
let free b = List.filter (fun i -> Option.is_none b.(i)) (List.init 9 Fun.id)
let play b i p = Array.mapi (fun j c -> if i = j then Some p else c) b

let rec best b p =
  if wins b (other p) then (-1, -1)
  else match free b with
    | [] -> (0, -1)
    | moves -> List.fold_left max (min_int, 0) (List.map (fun i -> (- fst (best (play b i p) (other p)), i)) moves)

let draw = Array.iteri (fun i c ->
    print_char (match c with Some X -> 'X' | Some O -> 'O' | None -> '.');
    if i mod 3 == 2 then print_newline ())

let rec game b =
  if wins b O then print_endline "I win." else if free b = [] then print_endline "A draw." else begin
    print_string "Your move? ";
    match read_int () with
    | exception Failure _ -> print_endline "A number, please."; game b
    | i when not (List.mem i (free b)) -> print_endline "Not there."; game b
    | i ->
      let b = play b i X in
      let b = if free b = [] then b else play b (snd (best b O)) O in
      print_newline (); draw b; game b
  end

let () = game [|Some X; None; None; None; Some O; None; None; None; None|]
