(* Stresses arrays, Queue and loops: breadth-first search in a maze, Dijkstra with a binary heap,
   and Floyd-Warshall. *)

let seed = ref 42
let random bound = seed := (!seed * 1103515245 + 12345) land 0x3FFFFFFF; (!seed lsr 8) mod bound

let maze size =
  let wall = Array.init size (fun _ -> Array.init size (fun _ -> random 5 = 0)) in
  let distance = Array.make_matrix size size (-1) and queue = Queue.create () in
  distance.(size / 2).(size / 2) <- 0;
  Queue.add (size / 2, size / 2) queue;
  while not (Queue.is_empty queue) do
    let x, y = Queue.pop queue in
    List.iter
      (fun (dx, dy) ->
         let u = x + dx and v = y + dy in
         if u >= 0 && v >= 0 && u < size && v < size && not wall.(u).(v) && distance.(u).(v) < 0 then begin
           distance.(u).(v) <- distance.(x).(y) + 1;
           Queue.add (u, v) queue
         end)
      [(0, 1); (1, 0); (0, -1); (-1, 0)]
  done;
  Array.fold_left (Array.fold_left max) 0 distance

let dijkstra size =
  let edges = Array.init size (fun _ -> List.init 5 (fun _ -> let v = random size in (v, 1 + random 99))) in
  let heap = Array.make (5 * size + 1) (0, 0) and count = ref 0 in
  let swap i j = let saved = heap.(i) in heap.(i) <- heap.(j); heap.(j) <- saved in
  let rec up i = let parent = (i - 1) / 2 in if i > 0 && heap.(i) < heap.(parent) then (swap i parent; up parent) in
  let rec down i =
    let left = 2 * i + 1 in
    let child = if left + 1 < !count && fst heap.(left + 1) < fst heap.(left) then left + 1 else left in
    if child < !count && fst heap.(child) < fst heap.(i) then (swap i child; down child) in
  let push entry = heap.(!count) <- entry; incr count; up (!count - 1) in
  let best = Array.make size max_int in
  best.(0) <- 0;
  push (0, 0);
  while !count > 0 do
    let cost, u = heap.(0) in
    decr count;
    swap 0 !count;
    down 0;
    if cost = best.(u) then
      List.iter (fun (v, w) -> if cost + w < best.(v) then (best.(v) <- cost + w; push (cost + w, v))) edges.(u)
  done;
  Array.fold_left (fun sum cost -> if cost < max_int then sum + cost else sum) 0 best

let floyd size =
  let d = Array.init size (fun _ -> Array.init size (fun _ -> 1 + random 1000)) in
  for k = 0 to size - 1 do
    for i = 0 to size - 1 do
      for j = 0 to size - 1 do
        if d.(i).(k) + d.(k).(j) < d.(i).(j) then d.(i).(j) <- d.(i).(k) + d.(k).(j)
      done
    done
  done;
  Array.fold_left ( + ) 0 d.(0)

let () = List.iter (fun (search, size) -> Printf.printf "%d\n" (search size)) [(maze, 600); (dijkstra, 50_000); (floyd, 150)]
