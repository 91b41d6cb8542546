(* Huffman codes, with a leftist heap. *)
module Heap = struct
  type 'a t = E | T of int * 'a * 'a t * 'a t
  exception Empty
  let rank = function E -> 0 | T (r, _, _, _) -> r
  let make x a b = if rank a >= rank b then T (rank b + 1, x, a, b) else T (rank a + 1, x, b, a)
  let rec merge h1 h2 = match h1, h2 with
    | h, E | E, h -> h
    | T (_, x, a, b), T (_, y, _, _) when x <= y -> make x a (merge b h2)
    | _, T (_, y, a, b) -> make y a (merge h1 b)
  let add x = merge (T (1, x, E, E))
  let pop = function E -> raise Empty | T (_, x, a, b) -> x, merge a b
end

type tree = Leaf of char | Fork of tree * tree

let build text =
  let counts = Array.make 256 0 in
  String.iter (fun c -> counts.(Char.code c) <- counts.(Char.code c) + 1) text;
  let heap = ref Heap.E in
  Array.iteri (fun i n -> if n > 0 then heap := Heap.add (n, Leaf (Char.chr i)) !heap) counts;
  let rec loop h =
    let (n, a), h = Heap.pop h in
    match Heap.pop h with
    | (m, b), h -> loop Heap.(add (n + m, Fork (a, b)) h)
    | exception Heap.Empty -> a in
  loop !heap

let rec codes prefix = function
  | Leaf c -> [c, prefix]
  | Fork (l, r) -> codes (prefix ^ "0") l @ codes (prefix ^ "1") r

let decode root bits =
  let out = Buffer.create 80 in
  let step node bit = match node, bit with
    | Fork (Leaf c, _), '0' | Fork (_, Leaf c), '1' -> Buffer.add_char out c; root
    | Fork (next, _), '0' | Fork (_, next), _ -> next
    | Leaf _, _ -> assert false in
  ignore (Seq.fold_left step root (String.to_seq bits));
  Buffer.contents out

let () =
  let text = "she sells sea shells\ton the sea shore\n" in
  let tree = build text in
  let table = codes "" tree in
  List.iter (fun (c, code) -> Printf.printf "%C %s\n" c code) (List.sort compare table);
  let bits = String.concat "" (List.init (String.length text) (fun i -> List.assoc text.[i] table)) in
  Printf.printf "%d bits, %.1f%%: %S\n" (String.length bits)
    (100. *. float (String.length bits) /. float (8 * String.length text)) (decode tree bits)
