(* `let rec` for values that are not plain functions. *)
type stream = Next of int * stream Lazy.t
type node = { id : int; mutable next : node; get : unit -> int }

let rec ones = 1 :: twos and twos = [2; List.length [0; 0; 0]]
let rec cycle = 1 :: 2 :: cycle
let () = Printf.printf "%d %d %b\n" (List.nth ones 2) (List.nth cycle 7) (List.tl (List.tl cycle) == cycle)
let rec sevens = Next (7, lazy sevens)
let () = match sevens with Next (_, lazy (Next (n, _))) -> Printf.printf "%d\n" n

let ring id = let rec a = { id; next = b; get = (fun () -> b.id) } and b = { id = id + 1; next = a; get = first }
  and first () = a.id in a
let () = let a = ring 5 in Printf.printf "%d %d %b\n" (a.get ()) (a.next.get ()) (a.next.next == a)

let rec fibonacci =
  let table = Hashtbl.create 9 in
  fun n -> match Hashtbl.find_opt table n with
    | Some known -> known
    | None -> let v = if n < 2 then n else fibonacci (n - 1) + fibonacci (n - 2) in Hashtbl.add table n v; v
let counted start = let rec down = let calls = ref start in fun n -> incr calls; if n = 0 then !calls else down (n - 1) in down 4
let rec size = 2 + 3 and twice () = 2 * size
let () = Printf.printf "%d %d %d\n" (fibonacci 80) (counted 100) (twice ())
