(* Reads a sudoku, and solves it by backtracking. *)
exception Solved of int array array

let grid = Array.init 9 (fun _ ->
    let line = read_line () in
    Array.init 9 (fun j -> match line.[j] with '1'..'9' as c -> int_of_char c - 48 | _ -> 0))

let candidates r c =
  let used = ref 0 in
  for k = 0 to 8 do
    used := !used lor (1 lsl grid.(r).(k)) lor (1 lsl grid.(k).(c))
            lor (1 lsl grid.(r/3*3 + k/3).(c/3*3 + k mod 3))
  done;
  List.filter (fun d -> !used land (1 lsl d) = 0) [1;2;3;4;5;6;7;8;9]

let rec solve pos =
  if pos = 81 then raise (Solved (Array.map Array.copy grid));
  let r, c = pos / 9, pos mod 9 in
  if grid.(r).(c) <> 0 then solve (pos + 1)
  else (List.iter (fun d -> grid.(r).(c) <- d; solve (pos + 1)) (candidates r c); grid.(r).(c) <- 0)

let _ =
  match solve 0 with
  | () -> print_endline "no solution"
  | exception Solved g ->
    Array.iteri (fun i row ->
        if i mod 3 = 0 && i > 0 then print_endline (String.make 21 '-');
        Array.iteri (fun j -> Printf.printf (if j = 2 || j = 5 then "%d | " else if j = 8 then "%d\n" else "%d ")) row) g
