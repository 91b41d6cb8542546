(* Decision trees: shared bodies, guards, tables, and patterns whose tree would be too large. *)
type shape = Dot | Line of int | Empty | Box of int * int | Ring of shape
let all f values = print_endline (String.concat " " (List.map (fun v -> string_of_int (f v)) values))
let shapes = [Dot; Line 1; Empty; Box (2, 3); Box (3, 3); Ring Dot; Ring (Line 4); Ring (Ring Empty)]

let () = all (function Line n | Box (_, n) | Ring (Line n) -> n | Empty -> -1 | _ -> 0) shapes
let () = all (function Box (a, b) when a = b -> 1 | Ring _ -> 2 | Box _ -> 3 | _ -> 4) shapes
let () = all (function (Box (n, _) | Box (_, n)) when n = 3 -> 1 | _ -> 0) shapes
let () = all (fun s -> match s, s with (Dot, _ | _, Empty) as pair -> if pair = (Dot, Dot) then 1 else 2 | _ -> 3) shapes
let () = all (function 0 -> 5 | 1 | 2 -> 6 | 255 -> 7 | -1 -> 8 | 256 -> 9 | _ -> 0) [0; 1; 2; 3; 255; 256; -1; min_int]
let () = all (function 'e' -> 1 | 'a' .. 'f' -> 2 | 'c' | 'z' -> 3 | 'x' .. 'z' | '0' -> 4 | _ -> 5) ['e'; 'c'; 'z'; 'y'; '0'; '\255']
let () = all (function "a", _ -> 1 | _, 0.5 -> 2 | "b", 0. -> 3 | _ -> 4) ["a", 0.5; "b", 0.5; "b", -0.; "", nan]
let () = all (function [||] -> 0 | [|x|] | [|x; 0|] -> x | [|_; y|] -> -y | _ -> 9) [[||]; [|4|]; [|5; 0|]; [|5; 6|]; [|1; 2; 3|]]

exception First of int
exception Second = First
let () = all (function Second 0 -> 1 | First n -> n | Not_found -> 3 | _ -> 4) [First 0; Second 7; Not_found; Exit]
let fresh () = let exception Mine in (Mine, function Mine -> 1 | _ -> 0)
let () = let e, is = fresh () in all is [e; fst (fresh ())]
let () = all (fun n -> match 10 / n with 5 -> 1 | exception Division_by_zero -> 2 | _ -> 3) [2; 0; 1]
let () = try (match 1 with _ -> raise Exit | exception Exit -> ()) with Exit -> print_endline "outside"

let noisy n = lazy (print_string "forced "; n)
let () = all (function 0, _ -> 0 | _, lazy 1 -> 1 | _, lazy n -> n) [0, noisy 1; 1, noisy 1; 1, noisy 5]
let (Line width | Box (width, _)), height = Box (8, 9), 2
let () = all (fun x -> x) [width; height]

let diagonal = function
  | 1, 1, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _, _ -> 1
  | _, _, 1, 1, _, _, _, _, _, _, _, _, _, _, _, _, _, _ -> 2
  | _, _, _, _, 1, 1, _, _, _, _, _, _, _, _, _, _, _, _ -> 3
  | _, _, _, _, _, _, 1, 1, _, _, _, _, _, _, _, _, _, _ -> 4
  | _, _, _, _, _, _, _, _, 1, 1, _, _, _, _, _, _, _, _ -> 5
  | _, _, _, _, _, _, _, _, _, _, 1, 1, _, _, _, _, _, _ -> 6
  | _, _, _, _, _, _, _, _, _, _, _, _, 1, 1, _, _, _, _ -> 7
  | _, _, _, _, _, _, _, _, _, _, _, _, _, _, 1, 1, _, _ -> 8
  | (1|2), (0|2), (1|2), (0|2), (1|2), (0|2), (1|2), (0|2), (1|2), (0|2), (1|2), (0|2), (1|2), (0|2), _, _, (x, 0 | 0, x), _ -> x
  | _ -> 0
let () = all (fun (a, b) -> diagonal (1, 0, 1, 0, 1, a, 1, 0, 1, 0, 1, 0, 1, 0, b, b, (0, 42), 0)) [1, 1; 0, 1; 0, 0; 3, 0]

(* Exceptions whose arguments have different types, in one match. *)
exception Both of int * string
let () = all (fun e -> try raise e with Both (_, "b") -> 1 | Failure "c" -> 2 | Both (4, "") -> 3 | _ -> 4)
    [Both (0, "b"); Failure "c"; Both (4, ""); Failure ""; Both (4, "c"); Not_found]
