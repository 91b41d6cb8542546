(* The shortest way through a maze, by breadth-first search. *)
type direction = North | East | South | West
let move (r, c) = function North -> r-1, c | South -> r+1, c | East -> r, c+1 | West -> r, c-1
let arrow = function North -> '^' | South -> 'v' | East -> '>' | West -> '<'

let maze =
  let rec lines acc = try lines (Bytes.of_string (read_line ()) :: acc) with End_of_file -> List.rev acc in
  Array.of_list (lines [])

let at (r, c) = try Bytes.get maze.(r) c with Invalid_argument _ -> '#'

let locate ch =
  let found = ref None in
  Array.iteri (fun r row -> Option.iter (fun c -> found := Some (r, c)) (Bytes.index_opt row ch)) maze;
  Option.get !found

let search start =
  let q = Queue.create () and seen = Hashtbl.create 64 in
  Queue.push (start, []) q;
  let rec loop () =
    match Queue.take_opt q with
    | None -> None
    | Some (p, path) when at p = 'G' -> Some path
    | Some (p, _) when at p = '#' || Hashtbl.mem seen p -> loop ()
    | Some (p, path) ->
      Hashtbl.add seen p ();
      List.iter (fun d -> Queue.push (move p d, (p, d) :: path) q) [North; East; South; West];
      loop () in
  loop ()

let () = match search (locate 'S') with
  | None -> print_endline "no way"; exit 1
  | Some path ->
    List.iter (fun ((r, c), d) -> Bytes.set maze.(r) c (arrow d)) path;
    Array.iter (fun row -> print_bytes row; print_newline ()) maze;
    print_int (List.length path); print_string " steps\n"
