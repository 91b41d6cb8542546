(* Stresses Hashtbl, Buffer and Printf: counting words, LZW compression and memoised recursion. *)

let seed = ref 1
let random bound = seed := (!seed * 1103515245 + 12345) land 0x3FFFFFFF; (!seed lsr 8) mod bound

let text words =
  let buffer = Buffer.create 16 in
  for _ = 1 to words do
    for _ = 0 to 1 + random 3 do Buffer.add_char buffer (Char.chr (97 + random 9)) done;
    Buffer.add_string buffer " "
  done;
  Buffer.contents buffer

let frequencies text =
  let counts = Hashtbl.create 16 and report = Buffer.create 16 in
  List.iter
    (fun word -> Hashtbl.replace counts word (1 + try Hashtbl.find counts word with Not_found -> 0))
    (String.split_on_char ' ' text);
  Hashtbl.fold (fun word count all -> (word, count) :: all) counts []
  |> List.sort compare
  |> List.iter (fun (word, count) -> Buffer.add_string report (Printf.sprintf "%-8s %5d\n" word count));
  Buffer.length report

let compress text =
  let codes = Hashtbl.create 256 and output = Buffer.create 16 and current = ref "" in
  for code = 0 to 255 do Hashtbl.add codes (String.make 1 (Char.chr code)) code done;
  String.iter
    (fun c ->
       let longer = !current ^ String.make 1 c in
       if Hashtbl.mem codes longer then current := longer
       else begin
         Printf.bprintf output "%d," (Hashtbl.find codes !current);
         Hashtbl.add codes longer (Hashtbl.length codes);
         current := String.make 1 c
       end)
    text;
  Buffer.length output

let paths size =
  let known = Hashtbl.create 16 in
  let rec from x y =
    if x = 0 || y = 0 then 1
    else
      match Hashtbl.find_opt known (x, y) with
      | Some count -> count
      | None ->
        let count = (from (x - 1) y + from x (y - 1)) mod 1_000_003 in
        Hashtbl.add known (x, y) count;
        count in
  from size size

let () =
  let sample = text 80_000 in
  Printf.printf "%d %d %d\n" (frequencies sample) (compress sample) (paths 280)
