(* An assembler and a machine with a stack. The program comes on standard input. *)
type instruction = Push of int | Op of (int -> int -> int) | Dup | Swap | Over | Print | Jump of { target : string; unless_zero : bool }
exception Bad_line of int * string

let labels = Hashtbl.create 8
let code = ref [||]

let assemble number line =
  let add i = code := Array.append !code [| i |] in
  match String.split_on_char ' ' (String.trim line) with
  | [""] | "#" :: _ -> ()
  | [l] when l.[String.length l - 1] = ':' -> Hashtbl.add labels (String.sub l 0 (String.length l - 1)) (Array.length !code)
  | ["push"; n] when int_of_string_opt n <> None -> add (Push (int_of_string n))
  | ["add"] -> add (Op ( + )) | ["mul"] -> add (Op ( * )) | ["sub"] -> add (Op ( - ))
  | ["dup"] -> add Dup | ["swap"] -> add Swap | ["over"] -> add Over | ["print"] -> add Print
  | [("jmp" | "jnz") as j; target] -> add (Jump { target; unless_zero = j = "jnz" })
  | _ -> raise (Bad_line (number, line))

let run () =
  let open Stack in
  let s = create () and pc = ref 0 in
  while !pc < Array.length !code do
    incr pc;
    match !code.(!pc - 1) with
    | Push n -> push n s
    | Op f -> let b = pop s in let a = pop s in push (f a b) s
    | Dup -> push (top s) s
    | Swap -> let b = pop s and a = pop s in push b s; push a s
    | Over -> let b = pop s in let a = top s in push b s; push a s
    | Print -> Printf.printf "%d (depth %d)\n" (pop s) (length s)
    | Jump j -> if not j.unless_zero || pop s <> 0 then pc := Hashtbl.find labels j.target
  done

let () =
  (try for n = 1 to max_int do
       try assemble n (read_line ()) with Bad_line (n, s) -> Printf.printf "line %d: %S?\n" n s
     done with End_of_file -> ());
  try run () with Stack.Empty -> print_endline "stack underflow"
