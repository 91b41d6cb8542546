(* Counts the words of its input, and lists the lines on which the commonest stand. *)
let index : (string, int list) Hashtbl.t = Hashtbl.create 97

let words line =
  String.lowercase_ascii line
  |> String.map (function 'a'..'z' | '\'' as c -> c | _ -> ' ')
  |> String.split_on_char ' '
  |> List.filter ((<>) "")

let rec read n =
  match input_line stdin with
  | line ->
    words line |> List.iter (fun w ->
        Hashtbl.replace index w (n :: (match Hashtbl.find_opt index w with Some l -> l | None -> [])));
    read (n + 1)
  | exception End_of_file -> n - 1

let () =
  let lines = read 1 in
  let all = Hashtbl.fold (fun w l acc -> (- List.length l, w, List.sort_uniq compare l) :: acc) index [] in
  Printf.printf "%d lines, %d different words\n" lines (Hashtbl.length index);
  List.sort compare all |> List.filteri (fun i _ -> i < 6) |> List.iter (fun (n, w, ls) ->
      Printf.printf "%*s %s %a\n" 8 (String.capitalize_ascii w) (String.make ~-n '#')
        (fun oc -> List.iter (Printf.fprintf oc "[%d]")) ls)
