(* Stresses strings and tables indexed by them: edit distance, longest common subsequence, and
   anagram classes in an association list. *)

let seed = ref 7
let random bound = seed := (!seed * 1103515245 + 12345) land 0x3FFFFFFF; (!seed lsr 8) mod bound
let word letters length = String.init length (fun _ -> Char.chr (Char.code 'a' + random letters))

let edit_distance a b =
  let m = String.length a and n = String.length b in
  let table = Array.make_matrix (m + 1) (n + 1) 0 in
  for i = 0 to m do
    for j = 0 to n do
      table.(i).(j) <-
        if i = 0 || j = 0 then i + j
        else min (1 + min table.(i - 1).(j) table.(i).(j - 1))
            (table.(i - 1).(j - 1) + if a.[i - 1] = b.[j - 1] then 0 else 1)
    done
  done;
  table.(m).(n)

let common a b =
  let table = Array.make_matrix (String.length a + 1) (String.length b + 1) 0 in
  String.iteri
    (fun i x ->
       String.iteri
         (fun j y -> table.(i + 1).(j + 1) <- if x = y then table.(i).(j) + 1 else max table.(i).(j + 1) table.(i + 1).(j))
         b)
    a;
  table.(String.length a).(String.length b)

let anagram_classes text =
  let key word = String.of_seq (List.to_seq (List.sort compare (List.of_seq (String.to_seq word)))) in
  let add classes word =
    let key = String.uppercase_ascii (key word) in
    match List.assoc_opt key classes with
    | Some members -> members := word :: !members; classes
    | None -> (key, ref [word]) :: classes in
  List.length (List.fold_left add [] (String.split_on_char ' ' text))

let () =
  let total = ref 0 in
  for _ = 1 to 16 do
    let a = word 4 300 in
    let b = word 4 300 in
    total := !total + edit_distance a b + common a b
  done;
  Printf.printf "%d %d\n" !total (anagram_classes (String.concat " " (List.init 25_000 (fun _ -> word 6 5))))
