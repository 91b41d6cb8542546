(* Accounts as records of closures, with a journal kept in a file. *)
type account = { deposit : int -> unit; withdraw : int -> unit; balance : unit -> int; id : int }
exception Insufficient of { wanted : int; held : int }

let next_id = let n = ref 1000 in fun () -> incr n; !n
let journal = open_out "journal.txt"
let log fmt = Printf.fprintf journal (fmt ^^ "\n")

let make initial =
  let money = ref initial and id = next_id () in
  let change n = money := !money + n; log "%d,%+d" id n in
  { id; balance = (fun () -> !money);
    deposit = (fun n -> assert (n > 0); change n);
    withdraw = fun n -> if n > !money then raise (Insufficient { wanted = n; held = !money }) else change (-n) }

let transfer a b n = a.withdraw n; b.deposit n

let yen n =
  let s = string_of_int n in
  let b = Buffer.create 8 in
  String.iteri (fun i c -> if i > 0 && (String.length s - i) mod 3 = 0 then Buffer.add_char b ','; Buffer.add_char b c) s;
  Buffer.contents b ^ "円"

let () =
  let accounts = [make 1_500_000; make 300] in
  let [a; b] = accounts in
  List.iter (fun n ->
      try transfer a b n with
      | Insufficient { wanted; held } -> print_endline ("short by " ^ yen (wanted - held))
      | Assert_failure _ -> print_endline "not an amount") [250_000; 2_000_000; 0];
  List.iter (fun x -> Printf.printf "#%d %s\n" x.id (yen (x.balance ()))) accounts;
  close_out journal;
  let ic = open_in "journal.txt" in
  (try while true do Scanf.sscanf (input_line ic) "%d,%d" (Printf.printf "%d: %9d\n") done with End_of_file -> close_in ic);
  Sys.remove "journal.txt";
  try ignore (open_in "journal.txt") with Sys_error m -> print_endline m
