let words = String.split_on_char ' ' "to be or not"
let longer a b = compare (String.length b) (String.length a)
;; ( List.sort longer words |> List.map String.uppercase_ascii |> String.concat "-",
     List.fold_left ( + ) 0 (List.filter (fun n -> n mod 2 = 1) (List.init 5 succ)),
     List.hd (List.map (fun a b -> a - b) [1; 2]) 5,
     (try List.assoc 3 [(1, 'a')] with Not_found -> Char.chr 98),
     Printf.sprintf "%d/%.1f" (max 1 2) (sqrt 2.25 -. 2.) )
