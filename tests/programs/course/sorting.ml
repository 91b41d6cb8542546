(* Six ways to sort, and how many comparisons each makes. *)
let comparisons = ref 0
let ( <? ) a b = incr comparisons; a < b
let swap a i j = let t = a.(i) in a.(i) <- a.(j); a.(j) <- t

let rec insertion = function
  | [] -> []
  | x :: xs ->
    let rec ins = function y :: ys when y <? x -> y :: ins ys | l -> x :: l in
    ins (insertion xs)

let rec quick = function
  | ([] | [_]) as l -> l
  | p :: xs -> let lo, hi = List.partition (fun x -> x <? p) xs in quick lo @ p :: quick hi

let rec mergesort l =
  let rec split = function x :: y :: r -> let a, b = split r in x :: a, y :: b | r -> r, [] in
  let rec merge = function
    | [], l | l, [] -> l
    | (x :: xs as a), (y :: ys as b) -> if y <? x then y :: merge (a, ys) else x :: merge (xs, b) in
  match split l with a, [] -> a | a, b -> merge (mergesort a, mergesort b)

let bubble a =
  let swapped = ref true in
  while !swapped do
    swapped := false;
    for i = 0 to Array.length a - 2 do
      if a.(i+1) <? a.(i) then begin swap a i (i+1); swapped := true end
    done
  done

let selection a =
  a |> Array.iteri @@ fun i _ ->
  let m = ref i in
  for j = Array.length a - 1 downto i + 1 do if a.(j) <? a.(!m) then m := j done;
  swap a i !m

let shell a =
  [13; 4; 1] |> List.iter begin fun gap ->
    for i = gap to pred (Array.length a) do
      let j = ref i in
      while !j >= gap && a.(!j) <? a.(!j - gap) do swap a !j (!j - gap); j := !j - gap done
    done
  end

let in_place sort l = let a = Array.of_list l in sort a; Array.to_list a

let () =
  let data = List.init 200 (fun i -> (i * 7919 + 13) mod 257) in
  [ "insertion", insertion; "quick", quick; "merge", mergesort; "bubble", in_place bubble;
    "selection", in_place selection; "shell", in_place shell;
    "List.sort", List.sort (fun a b -> if a <? b then -1 else 1) ]
  |> List.iter (fun (name, sort) ->
      comparisons := 0;
      let ok = sort data = List.sort compare data in
      Printf.printf "%-10s %6d %B\n" name !comparisons ok);
  print_endline (String.concat " " (quick ["pear"; "Apple"; "fig"; "apple"; ""]))
