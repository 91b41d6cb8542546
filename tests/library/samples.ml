(* samples.ml - calls a function on every combination of sample arguments, and prints what happens.

   `test "nth" List.nth (ints @> index @-> int)` prints a line for each call: the arguments, the
   calls made to any argument that is a function, the result or exception, and the arguments again
   if they changed. behaviour_test.sh compares all that with what `ocaml` prints. *)

let text = Printf.sprintf

(* A sample is made afresh for each call, since the call may change it. *)
type 'a kind = { samples : (unit -> 'a) list; show : 'a -> string }

let kind show values = { samples = List.map (fun value () -> value) values; show }
let only values other = kind other.show values
let made_by make show source = { samples = List.map (fun sample () -> make (sample ())) source.samples; show }

let describe problem =
  match problem with
  | Queue.Empty -> "Queue.Empty"
  | Stack.Empty -> "Stack.Empty"
  | Lazy.Undefined -> "Lazy.Undefined"
  | Scanf.Scan_failure reason -> "Scan_failure " ^ reason
  | _ -> Printexc.to_string problem

let attempt show compute = try show (compute ()) with problem -> "raises " ^ describe problem
let case name show compute = Printf.printf "%s: " name; print_string (attempt show compute ^ "\n")

(* `prepare` makes the arguments so far, and returns the call and a way to show them. *)
let returns result prepare =
  let call, arguments = prepare () in
  let before = arguments () in
  print_string (before ^ ": ");
  print_string (attempt result.show call);
  print_string (if arguments () = before then "\n" else ", leaving " ^ arguments () ^ "\n")

let ( @> ) argument rest prepare =
  argument.samples |> List.iter (fun sample ->
      rest (fun () ->
          let call, earlier = prepare () and x = sample () in
          ((fun () -> call () x), fun () -> earlier () ^ " " ^ argument.show x)))

let ( @-> ) argument result = argument @> returns result
let test name f calls = calls (fun () -> ((fun () -> f), fun () -> name))

(* ---- Data ---- *)

let sequence show items = "[" ^ String.concat "; " (List.map show items) ^ "]"
let unit = kind (fun () -> "()") [()]
let bool = kind string_of_bool [false; true]
let int = kind string_of_int [0; 1; -1; 2; 7; -7; 255; 256; max_int; min_int]
let index = only [-2; -1; 0; 1; 2; 3; 5; 6] int
let span = only [-1; 0; 2; 5; max_int] int
let item = only [1; 4; 9] int
let char = kind (text "%C") ['a'; 'Z'; ','; '\000'; '\233']
let every_char = only (List.init 256 Char.chr) char
let string = kind (text "%S") [""; "a"; "ab,Za"; ",a,,"; " \t\012x y\r\n"; "\"\\'\b\000\233\201"]
let word = only [""; "abcde"] string
let as_bytes source = made_by Bytes.of_string (fun bytes -> string.show (Bytes.to_string bytes)) source
let bytes = as_bytes string
let five_bytes = as_bytes (only ["12\2004\255"] string)

let float =
  kind (fun x -> if x <> x then "nan" else text "%h" x)
    [0.; -0.; 1.; -1.; 0.5; 2.5; -3.5; 1e-310; 1e15; 1e300; infinity; neg_infinity; nan]

let list element = kind (sequence element.show) []
let option element = kind (function None -> "None" | Some x -> "Some " ^ element.show x) []
let pair a b = kind (fun (x, y) -> text "(%s, %s)" (a.show x) (b.show y)) []
let as_array element source = made_by Array.of_list (fun a -> sequence element.show (Array.to_list a)) source
let array element = as_array element (list element)
let as_seq element source = made_by List.to_seq (fun seq -> sequence element.show (List.of_seq seq)) source
let seq element = as_seq element (list element)
let ints = only [[]; [1]; [2; 1]; [1; 4]; [3; 1; 4; 1; 6]] (list int)
let pairs = only [[]; [(1, 2)]; [(4, 0); (1, 5); (4, 7)]] (list (pair int int))
let chars = only [[]; ['a'; '\000'; 'b']] (list char)

(* Lists of many lengths, with keys that tie: only the tens are compared. *)
let unsorted =
  let numbers size step = List.init size (fun i -> 10 * (i * i * step mod 11 mod (size + 1)) + i mod 10) in
  only (List.concat_map (fun size -> List.map (numbers size) [0; 1; 2; 3; 5; 7; 10]) [0; 1; 2; 3; 4; 5; 6; 7; 12; 33]) ints

let by_tens a b = compare (a / 10) (b / 10)

(* ---- Functions that print their arguments ---- *)

let functions fs = kind (fun _ -> "<fun>") fs
let spy a f = functions [fun x -> print_string ("<" ^ a.show x ^ ">"); f x]
let spy2 a b f = functions [fun x y -> print_string (text "<%s %s>" (a.show x) (b.show y)); f x y]
let spy3 f = functions [fun x y z -> print_string (text "<%d %d %d>" x y z); f x y z]
let action = spy int ignore
let action2 = spy2 int int (fun _ _ -> ())
let change = spy int succ
let combine = spy2 int int (fun a b -> 2 * a - b)
let even = spy int (fun n -> n mod 2 = 0)
let less = spy2 int int ( < )
let order = spy2 int int compare
let half = spy int (fun n -> if n mod 2 = 0 then Some (n / 2) else None)
let running = spy2 int int (fun sum n -> (sum + n, sum))
