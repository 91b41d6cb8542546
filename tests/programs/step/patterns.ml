type point = { x : int; y : int }
type shape = Dot | Box of point * point | Tag of { name : string }
exception Odd of int
let half n = if n mod 2 = 1 then raise (Odd n) else n / 2
let size = function
  | Dot | Tag { name = "" } -> 0
  | Box ({ x; _ }, (corner : point)) when x < corner.x -> corner.x - x
  | Box _ | Tag _ -> -1
let id (v : 'a) : 'a = v
;; let origin = { y = 0; x = 1 - 1 } in
   [ size (Box (origin, { origin with x = 3 })); size (Box (origin, origin));
     (match half 3 with n -> n | exception Odd n when n > 5 -> 0 | exception Odd n -> -n);
     (match (id 'q', id [1; 2]) with ('a' .. 'm', _) -> 0 | (_, (([_; k] | k :: _) as _l)) -> k | _ -> 9) ]
