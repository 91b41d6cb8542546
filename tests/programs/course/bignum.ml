(* Natural numbers of any size, as lists of digits in base 10000, and fractions. *)
let base = 10_000
let rec carry c = function
  | [] -> if c = 0 then [] else c mod base :: carry (c / base) []
  | d :: ds -> (d + c) mod base :: carry ((d + c) / base) ds
let rec zip_add a b = match a, b with [], l | l, [] -> l | x :: a, y :: b -> x + y :: zip_add a b
let ( +! ) a b = carry 0 (zip_add a b)
let ( *! ) a b = List.fold_right (fun d acc -> List.map (( * ) d) b +! (0 :: acc)) a []
let to_string n = match List.rev n with
  | [] -> "0"
  | d :: ds -> List.fold_left (Printf.sprintf "%s%04d") (string_of_int d) ds
let rec fact = function 0 -> [1] | n -> [n] *! fact (n-1)
let rec power x n = if n = 0 then [1] else let h = power (x *! x) (n lsr 1) in if n mod 2 = 1 then x *! h else h

module Ratio = struct
  type t = { num : int; den : int }
  let rec gcd a b = if b = 0 then abs a else gcd b (a mod b)
  let make n d = let g = gcd n d * compare d 0 in { num = n / g; den = d / g }
  let ( + ) a b = make (a.num * b.den + b.num * a.den) (a.den * b.den)
end

let () =
  print_endline (to_string (fact 40));
  print_endline (to_string (power [2] 200));
  let rec native n = if n = 0 then 1 else n * native (n - 1) in
  Printf.printf "%d %d\n" (native 21) (max_int + 1);
  let h = List.fold_left (fun s k -> Ratio.(s + make 1 k)) (Ratio.make 0 1) [1; -2; 3; -4; 5] in
  Printf.printf "%d/%d\n" h.Ratio.num h.den;
  let { Ratio.num; _ } = Ratio.make 1 0 in
  print_int num
