(* The 0/1 knapsack and the fewest coins, read as a programming contest gives them. *)
open Printf
open Scanf

let n, capacity = scanf " %d %d" (fun a b -> a, b)
let items = Array.init n (fun _ -> scanf " %s %d %f" (fun name w v -> name, w, v))
let dp = Array.make_matrix (n+1) (capacity+1) 0.0;;

for i = 1 to n do
  let _, w, v = items.(i-1) in
  for c = 0 to capacity do
    dp.(i).(c) <- if w > c then dp.(i-1).(c) else max dp.(i-1).(c) (dp.(i-1).(c-w) +. v)
  done
done;;

let rec chosen i c =
  if i = 0 then [] else
  if dp.(i).(c) = dp.(i-1).(c) then chosen (i-1) c else
    let name, w, _ = items.(i-1) in name :: chosen (i-1) (c-w)
in printf "%g: %s\n" dp.(n).(capacity) (String.concat ", " (chosen n capacity));;

let memo_rec f =
  let h = Hashtbl.create 16 in
  let rec g x = try Hashtbl.find h x with Not_found -> let y = f g x in Hashtbl.add h x y; y in g

let coins = memo_rec (fun self amount ->
    if amount = 0 then 0
    else List.fold_left (fun best c -> if c <= amount then min best (1 + self (amount - c)) else best) max_int [1; 7; 23; 50])

let () = try while true do scanf " %d" (fun a -> printf "%d -> %d\n%!" a (coins a)) done with End_of_file -> ()
