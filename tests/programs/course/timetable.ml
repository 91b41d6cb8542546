(* Planning a degree: reads courses with their prerequisites, and fills terms by topological sort. *)
type course = { name : string; credits : int; needs : string list }
type mark = Visiting | Done of int

exception Cycle of string list
exception Unknown of string * string

let parse line =
  match String.split_on_char ':' line with
  | [head; rest] ->
    let needs = String.split_on_char ',' rest |> List.map String.trim |> List.filter (( <> ) "") in
    Scanf.sscanf head " %s %d" (fun name credits -> Ok { name; credits; needs })
  | _ -> Error line

let rec read_all () =
  match read_line () with
  | line -> let course = parse line in course :: read_all ()
  | exception End_of_file -> []

(* The earliest term of each course: one more than the latest of its prerequisites. *)
let earliest courses =
  let marks = Hashtbl.create 16 in
  let rec visit path course =
    match Hashtbl.find_opt marks course.name with
    | Some (Done term) -> term
    | Some Visiting -> raise (Cycle (List.rev (course.name :: path)))
    | None ->
      Hashtbl.replace marks course.name Visiting;
      let after latest need =
        match List.find_opt (fun c -> c.name = need) courses with
        | Some other -> max latest (visit (course.name :: path) other)
        | None -> raise (Unknown (course.name, need)) in
      let term = 1 + List.fold_left after 0 course.needs in
      Hashtbl.replace marks course.name (Done term);
      term in
  List.map (fun course -> (visit [] course, course)) courses

let print_plan courses =
  try
    let terms = earliest courses in
    let last = List.fold_left (fun m (term, _) -> max m term) 0 terms in
    let total = List.fold_left (fun sum c -> sum + c.credits) 0 courses in
    for term = 1 to last do
      let taken = List.filter_map (fun (t, c) -> if t = term then Some c else None) terms in
      let credits = List.fold_left (fun sum { credits; _ } -> sum + credits) 0 taken in
      let names = List.sort String.compare (List.map (fun c -> c.name) taken) in
      Printf.printf "term %d %-8s %5.1f%%  %s\n" term (String.make credits '#')
        (100. *. float credits /. float total) (String.concat " " names)
    done
  with
  | Cycle path -> Printf.printf "a cycle: %s\n" (String.concat " -> " path)
  | Unknown (name, need) -> Printf.printf "%s needs %S, which is not offered\n" name need

let () =
  let lines = read_all () in
  List.iter (Result.iter_error (Printf.printf "skipped: %s\n")) lines;
  let courses = List.filter_map Result.to_option lines in
  print_plan courses;
  print_plan (List.tl courses);
  print_plan (List.map (fun c -> if c.needs = [] then { c with needs = ["compilers"] } else c) courses)
