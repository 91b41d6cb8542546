(* Infinite lists: primes, Hamming's numbers and Pascal's triangle. *)
type 'a stream = Cons of 'a * 'a stream Lazy.t
let tl (Cons (_, lazy t)) = t
let rec from n = Cons (n, lazy (from (n + 1)))
let rec take n (Cons (h, t)) = if n = 0 then [] else h :: take (n - 1) (Lazy.force t)
let rec map f (Cons (h, t)) = Cons (f h, lazy (map f (Lazy.force t)))
let rec filter p (Cons (h, _) as s) = if p h then Cons (h, lazy (filter p (tl s))) else filter p (tl s)
let rec sieve (Cons (p, _) as s) = Cons (p, lazy (sieve (filter (fun n -> n mod p > 0) (tl s))))
let merges = ref 0
let rec merge (Cons (a, _) as s) (Cons (b, _) as t) =
  incr merges;
  Cons (min a b, lazy (merge (if a <= b then tl s else s) (if b <= a then tl t else t)))
let rec hamming = Cons (1, lazy (merge (map (( * ) 2) hamming) (merge (map (( * ) 3) hamming) (map (( * ) 5) hamming))))
let rec pascal = Cons ([1], lazy (map (fun r -> List.map2 (+) (0 :: r) (r @ [0])) pascal))
let rec weekdays = "Mon" :: "Wed" :: "Fri" :: weekdays
let show l = print_endline (String.concat " " (List.map string_of_int l))
let collatz = Seq.unfold (function 1 -> None | n -> Some (n, if n land 1 = 0 then n / 2 else 3 * n + 1))

let () =
  show (take 15 (sieve (from 2)));
  show (take 20 hamming); show (take 20 hamming); show [!merges];
  List.iter show (take 5 pascal);
  show (List.of_seq (Seq.filter (fun n -> n > 4000) (collatz 27)));
  print_endline (List.nth weekdays 100)
