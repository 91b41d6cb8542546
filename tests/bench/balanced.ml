(* Stresses nested patterns and polymorphic comparison: a red-black set and an AVL map. *)

type color = Red | Black
type 'a set = Leaf | Node of color * 'a set * 'a * 'a set

let balance = function
  | Black, Node (Red, Node (Red, a, x, b), y, c), z, d
  | Black, Node (Red, a, x, Node (Red, b, y, c)), z, d
  | Black, a, x, Node (Red, Node (Red, b, y, c), z, d)
  | Black, a, x, Node (Red, b, y, Node (Red, c, z, d)) ->
    Node (Red, Node (Black, a, x, b), y, Node (Black, c, z, d))
  | color, a, x, b -> Node (color, a, x, b)

let insert x set =
  let rec into = function
    | Leaf -> Node (Red, Leaf, x, Leaf)
    | Node (color, a, y, b) as node ->
      if x < y then balance (color, into a, y, b)
      else if x > y then balance (color, a, y, into b)
      else node in
  match into set with Node (_, a, y, b) -> Node (Black, a, y, b) | Leaf -> Leaf

let rec mem x = function
  | Leaf -> false
  | Node (_, a, y, b) -> x = y || mem x (if x < y then a else b)

type ('k, 'v) map = Empty | Branch of ('k, 'v) map * 'k * 'v * ('k, 'v) map * int

let height = function Empty -> 0 | Branch (_, _, _, _, h) -> h
let branch l k v r = Branch (l, k, v, r, 1 + max (height l) (height r))

let rebalance l k v r =
  match l, r with
  | Branch (ll, lk, lv, lr, h), _ when h > height r + 1 ->
    (match lr with
     | Branch (a, mk, mv, b, h) when h > height ll -> branch (branch ll lk lv a) mk mv (branch b k v r)
     | _ -> branch ll lk lv (branch lr k v r))
  | _, Branch (rl, rk, rv, rr, h) when h > height l + 1 ->
    (match rl with
     | Branch (a, mk, mv, b, h) when h > height rr -> branch (branch l k v a) mk mv (branch b rk rv rr)
     | _ -> branch (branch l k v rl) rk rv rr)
  | _ -> branch l k v r

let rec bump key = function
  | Empty -> branch Empty key 1 Empty
  | Branch (l, k, v, r, h) ->
    let order = compare key k in
    if order = 0 then Branch (l, k, v + 1, r, h)
    else if order < 0 then rebalance (bump key l) k v r
    else rebalance l k v (bump key r)

let () =
  let set = ref Leaf and map = ref Empty and hits = ref 0 in
  for i = 1 to 80_000 do set := insert (i * 7919 mod 100_003) !set done;
  for i = 1 to 150_000 do if mem i !set then incr hits done;
  for i = 1 to 70_000 do map := bump (i * i mod 20_011) !map done;
  Printf.printf "%d %d\n" !hits (height !map)
