(* Regular expressions by derivatives, the automaton that they make, and the towers of Hanoi. *)
type re = Zero | One | Chr of char | Alt of re list | Cat of re * re | Star of re

let rec nullable = function
  | Zero | Chr _ -> false
  | One | Star _ -> true
  | Alt rs -> List.exists nullable rs
  | Cat (a, b) -> nullable a && nullable b

let alt rs =
  match List.(sort_uniq Stdlib.compare (concat_map (function Alt l -> l | Zero -> [] | r -> [r]) rs)) with
  | [] -> Zero | [r] -> r | rs -> Alt rs
let cat a b = match a, b with Zero, _ | _, Zero -> Zero | One, r | r, One -> r | _ -> Cat (a, b)

let rec derive c = function
  | Chr d when c = d -> One
  | Zero | One | Chr _ -> Zero
  | Alt rs -> alt (List.map (derive c) rs)
  | Cat (a, b) -> alt [cat (derive c a) b; if nullable a then derive c b else Zero]
  | Star a as r -> cat (derive c a) r

type ('state, 'symbol) dfa = { start : 'state; delta : 'state -> 'symbol -> 'state; accepting : 'state -> bool }
let accepts m input = m.accepting (List.fold_left m.delta m.start input)

let () =
  let a, b = Chr 'a', Chr 'b' in
  let r = List.fold_right cat [Star (alt [a; b]); a; b; b] One in
  let numbers = Hashtbl.create 8 in
  let rec visit r =
    if not (Hashtbl.mem numbers r) then begin
      let n = Hashtbl.length numbers in
      Hashtbl.add numbers r n;
      let next = List.map (fun c -> let d = derive c r in visit d; Hashtbl.find numbers d) ['a'; 'b'] in
      Printf.printf "%d%c %d %d\n" n (if nullable r then '*' else ' ') (List.nth next 0) (List.nth next 1)
    end in
  visit r;
  Printf.printf "%b %b\n"
    (accepts { start = r; delta = Fun.flip derive; accepting = nullable } ['b'; 'a'; 'b'; 'b'])
    (accepts { start = 0; delta = (fun s bit -> (2 * s + bit) mod 3); accepting = (=) 0 } [1; 0; 1])

let rec hanoi n a b c k = if n = 0 then k [] else
    hanoi (n-1) a c b @@ fun before -> hanoi (n-1) c b a @@ fun after -> k (before @ (a, b) :: after)
let () = hanoi 3 'A' 'C' 'B' (List.iter (fun (a, b) -> Printf.printf "%c->%c " a b))
