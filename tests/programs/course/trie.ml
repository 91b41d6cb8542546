(* A trie of words, a search tree with deletion, and a zipper. *)
type trie = { final : bool; children : (char * trie) list }
let empty = { final = false; children = [] }

let add word =
  let rec go i t =
    if i = String.length word then { t with final = true }
    else
      let child = try List.assoc word.[i] t.children with Not_found -> empty in
      { t with children = List.merge compare [word.[i], go (i + 1) child] (List.remove_assoc word.[i] t.children) } in
  go 0

let rec words prefix { final; children } =
  (if final then [prefix] else []) @ List.concat (List.map (fun (c, t) -> words (prefix ^ String.make 1 c) t) children)

let complete t prefix =
  let down t c = Option.bind t (fun t -> List.assoc_opt c t.children) in
  match String.fold_left down (Some t) prefix with None -> [] | Some t -> words prefix t

type 'a tree = Lf | Br of 'a * 'a tree * 'a tree
let rec insert t x = match t with
  | Lf -> Br (x, Lf, Lf)
  | Br (y, l, r) -> if x < y then Br (y, insert l x, r) else Br (y, l, insert r x)
let rec least = function Br (x, Lf, _) -> x | Br (_, l, _) -> least l
let rec delete x = function
  | Lf -> Lf
  | Br (y, l, r) when x < y -> Br (y, delete x l, r)
  | Br (y, l, r) when x > y -> Br (y, l, delete x r)
  | Br (_, t, Lf) | Br (_, Lf, t) -> t
  | Br (_, l, r) -> let m = least r in Br (m, l, delete m r)
let rec draw indent = function
  | Lf -> ()
  | Br (x, l, r) -> draw (indent + 2) r; Printf.printf "%*s%d\n" indent "" x; draw (indent + 2) l

type 'a step = Left of 'a * 'a tree | Right of 'a * 'a tree
let left (Br (x, l, r), path) = (l, Left (x, r) :: path)
let right (Br (x, l, r), path) = (r, Right (x, l) :: path)
let close (t, path) = List.fold_left (fun t -> function Left (x, r) -> Br (x, t, r) | Right (x, l) -> Br (x, l, t)) t path

let () =
  let t = List.fold_right add ["let"; "lex"; "lexer"; "lazy"; "yacc"; "le"] empty in
  List.iter (fun p -> Printf.printf "%s: %s\n" p (String.concat "," (complete t p))) ["le"; ""; "z"];
  let t = List.fold_left insert Lf [5; 2; 8; 1; 4; 7; 9; 6] |> delete 5 in
  draw 0 (close (Br (0, Lf, Lf), snd ((t, []) |> left |> right)));
  try ignore (left (Lf, [])) with Match_failure (_, line, column) -> Printf.printf "no child: %d, %d\n" line column
