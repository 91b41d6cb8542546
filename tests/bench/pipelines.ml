(* Stresses the List module: records mapped, filtered, sorted, grouped and folded. *)

type student = { name : string; year : int; score : int }

let students round =
  List.init 5000 (fun i ->
      let n = (i * 7919 + round * 104729) mod 65521 in
      { name = "s" ^ string_of_int (n mod 3000); year = n mod 6; score = n * n mod 101 })

let rec group = function
  | [] -> []
  | first :: _ as all ->
    let same, others = List.partition (fun s -> s.year = first.year) all in
    (first.year, same) :: group others

let report round =
  let all = students round in
  let ranked =
    all
    |> List.filter (fun s -> s.score >= 20)
    |> List.map (fun s -> { s with score = s.score + s.year })
    |> List.sort (fun a b -> if a.score <> b.score then b.score - a.score else compare a.name b.name)
    |> List.mapi (fun rank s -> rank * s.score)
    |> List.fold_left ( + ) 0 in
  let averages =
    group all
    |> List.map (fun (year, members) ->
        (List.fold_left (fun sum s -> sum + s.score) 0 members / List.length members, year))
    |> List.sort compare in
  let distinct =
    all
    |> List.concat_map (fun s -> [s.score; s.score * s.year])
    |> List.filter_map (fun n -> if n mod 3 = 0 then None else Some (n / 2))
    |> List.sort_uniq compare in
  let pairs = List.combine (List.rev_map (fun s -> s.score) all) (List.map (fun s -> s.year) all) in
  ranked + snd (List.hd averages) + List.length (distinct @ distinct) + fst (List.nth (List.sort compare pairs) 2500)

let () = Printf.printf "%d\n" (List.fold_left ( + ) 0 (List.init 40 report))
