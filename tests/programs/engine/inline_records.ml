(* An inline record shares its constructor's block. *)
type t = Nil | One of int | Link of { id : int; mutable next : t } | Cell of { mutable n : int }
type alone = Alone of { a : int; b : int }
exception Bad of { code : int; mutable seen : bool }
module Copy = struct include struct type u = P of int | Q of { q : int; r : int } end end

let number = function
  | Link ({ id = 1; _ } | { next = One _; _ }) -> -1
  | Link ({ next = Link { id; _ }; _ } as link) -> 10 * link.id + id
  | Link _ -> -2
  | Cell cell -> cell.n <- cell.n + 1; cell.n
  | One n -> n
  | Nil -> 0
let renumber = function Link link -> Link { link with id = 7 } | Cell cell -> Cell cell | other -> other
let values = [Nil; One 5; Link { id = 1; next = Nil }; Link { id = 2; next = One 0 }; Cell { n = 3 };
              Link { id = 3; next = Link { id = 4; next = Nil } }; Link { id = 5; next = Nil }]
let show values = List.iter (fun v -> Printf.printf "%d " (number v)) values; print_newline ()
let () = show values; show (List.map renumber values); show (List.sort compare values)
let () = List.iter (fun v -> Printf.printf "%d " (Hashtbl.hash v)) values; print_newline ()

let rec ring = Link { id = 8; next = ring }
let Alone { a; b } = Alone { a = 1; b = 2 }
let sum = let (Alone r) = Alone { a = 3; b = 4 } in r.a + r.b
let code = try raise (Bad { code = 9; seen = false }) with Bad bad -> bad.seen <- true; bad.code
let copied = match Copy.Q { q = 1; r = 2 } with Copy.P _ -> 0 | Copy.Q { r; _ } -> r
let () = Printf.printf "%d %d %d %d %d %d\n" (number ring) a b sum code copied
