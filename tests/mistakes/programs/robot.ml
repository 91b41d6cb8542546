(* A robot on a line, and some loops over arrays. *)
type order = Forward of int | Turn | Wait
type heading = Left | Right

let position = ref 0
let heading = ref Right
let log = ref []

let move steps =
  position := !position + steps;
  log := !position :: !log

let obey order =
  match order with
  | Forward steps ->
    (match !heading with
    | Left -> move (-steps)
    | Right -> move steps)
  | Turn ->
    begin
      match !heading with
      | Left -> heading := Right
      | Right -> heading := Left
    end
  | Wait -> ()

let clamp low high x =
  if x < low then low
  else if x > high then high
  else x

let sort_once numbers =
  let swaps = ref 0 in
  for i = 0 to Array.length numbers - 2 do
    if numbers.(i) > numbers.(i + 1) then
      begin
        incr swaps;
        let first = numbers.(i) in
        numbers.(i) <- numbers.(i + 1);
        numbers.(i + 1) <- first
      end
    else
      print_char '.'
  done;
  !swaps

let collatz start =
  let n = ref start and steps = ref 0 in
  while !n <> 1 do
    if !n mod 2 = 0 then begin
      n := !n / 2;
      steps := !steps + 1
    end
    else if !n mod 3 = 0 then begin
      n := 3 * !n + 1;
      steps := !steps + 2
    end
    else
      n := 3 * !n + 1
  done;
  !steps

let rec countdown n =
  if n > 0 then begin
    Printf.printf "%d " n;
    countdown (n - 1)
  end else
    print_endline "go"

let () =
  countdown 3;
  List.iter obey [Forward 3; Turn; Wait; Forward 5];
  move (-2);
  Printf.printf "%d %d\n" (clamp (-3) 3 !position) (List.length !log);
  Printf.printf "%d %d\n" (sort_once [|3; 1; 2; 5|]) (collatz 27)
