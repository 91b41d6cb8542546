(* Kruskal's algorithm with union-find, and a topological sort. *)
type node = { label : string; mutable parent : node; mutable rank : int }
let singleton label = let rec n = { label; parent = n; rank = 0 } in n
let rec find n = if n.parent != n then n.parent <- find n.parent; n.parent

let union a b =
  let a = find a and b = find b in
  a != b && begin
    if a.rank < b.rank then a.parent <- b
    else (b.parent <- a; if a.rank = b.rank then a.rank <- a.rank + 1);
    true
  end

let edges = Array.init (Scanf.scanf "%d\n" Fun.id) (fun _ -> Scanf.scanf "%[^-]-%[^:]: %d\n" (fun a b w -> (a, b, w)))
let names = Array.fold_left (fun l (a, b, _) -> a :: b :: l) [] edges |> List.sort_uniq String.compare
let nodes = List.map (fun n -> n, singleton n) names

let () =
  Array.sort (fun (_, _, v) (_, _, w) -> v - w) edges;
  let total = ref 0 in
  Array.iter (fun (a, b, w) ->
      if union (List.assoc a nodes) (List.assoc b nodes) then (total := !total + w; Printf.printf "%s - %s\n" a b)) edges;
  Printf.printf "total %d, root %s\n" !total (find (snd (List.hd nodes))).label

let () =
  let rec visit order n =
    if List.mem n order then order
    else n :: Array.fold_left (fun order (a, b, _) -> if a = n then visit order b else order) order edges in
  print_endline (String.concat " > " (List.fold_left visit [] names))
