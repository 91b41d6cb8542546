(* internal_scanner.ml - the lexer under Scanf, written by hand.

   It looks one character ahead. A token is collected in `token`, and `room` counts down the
   characters that the conversion's width still allows. *)

exception Mismatch of string  (* Scanf turns it into Scan_failure *)

let mismatch format = Printf.ksprintf (fun reason -> raise (Mismatch reason)) format

type t = {
  name : string;
  read : unit -> char;  (* raises End_of_file *)
  close : unit -> unit;
  token : Buffer.t;
  mutable ahead : int;  (* a character's code, `at_end` or `unread` *)
  mutable room : int;
  mutable characters : int;
  mutable lines : int;
  mutable tokens : int;
}

let at_end = -1
let unread = -2

let make name read close =
  { name; read; close; token = Buffer.create 64; ahead = unread; room = max_int;
    characters = 0; lines = 0; tokens = 0 }

(* ---- Characters ---- *)

let has_more input =
  if input.ahead = unread then
    input.ahead <- (try Char.code (input.read ()) with End_of_file -> at_end);
  input.ahead <> at_end

let peek input = if has_more input then Char.unsafe_chr input.ahead else raise End_of_file
let sees input test = input.room > 0 && has_more input && test (Char.unsafe_chr input.ahead)

let skip input =
  if input.ahead = Char.code '\n' then input.lines <- input.lines + 1;
  input.characters <- input.characters + 1;
  input.room <- input.room - 1;
  input.ahead <- unread

let next input = let c = peek input in skip input; c
let keep input = Buffer.add_char input.token (next input)
let keep_if input test = sees input test && (keep input; true)
let keep_while input test = while sees input test do keep input done
let one_of characters c = String.contains characters c
let is_blank = function ' ' | '\t' | '\n' | '\r' -> true | _ -> false

let exactly input wanted =
  if peek input = wanted then skip input
  else mismatch "looking for %C, found %C" wanted (peek input)

(* In a format, a space stands for any number of blanks, and a newline also for CR LF. *)
let expect input = function
  | ' ' -> while sees input is_blank do skip input done
  | '\n' when peek input = '\r' -> skip input; exactly input '\n'
  | wanted -> exactly input wanted

(* ---- Tokens ---- *)

let start input width = Buffer.clear input.token; input.room <- width

let finish input =
  input.tokens <- input.tokens + 1;
  input.room <- max_int;
  Buffer.contents input.token

let is_decimal c = c >= '0' && c <= '9'
let is_octal c = c >= '0' && c <= '7'
let is_binary c = c = '0' || c = '1'
let is_hexadecimal = function '0' .. '9' | 'a' .. 'f' | 'A' .. 'F' -> true | _ -> false

let rec any_digits input is_digit =
  keep_while input is_digit;
  if input.room > 0 && input.ahead = Char.code '_' then (skip input; any_digits input is_digit)

let digits input base is_digit =
  if input.room = 0 then
    mismatch "scanning of %s failed: the specified length was too short for token"
      (if base = "decimal" then "decimal digits" else "digits");
  if not (is_digit (peek input)) then
    mismatch "character %C is not a %s digit" (peek input) base;
  any_digits input is_digit

let sign input = match peek input with '+' | '-' -> keep input | _ -> ()

let rec integer input = function
  | 'd' -> sign input; integer input 'u'
  | 'u' -> digits input "decimal" is_decimal
  | 'x' | 'X' -> digits input "valid hexadecimal" is_hexadecimal
  | 'o' -> digits input "valid octal" is_octal
  | 'b' -> digits input "valid binary" is_binary
  | _ (* %i takes the base from a prefix *) ->
    sign input;
    if not (keep_if input (( = ) '0')) then integer input 'u'
    else if sees input (one_of "xXob") then
      (let base = peek input in keep input; integer input base)
    else any_digits input is_decimal

let int input letter =
  Buffer.add_string input.token
    (match letter with 'x' | 'X' -> "0x" | 'o' -> "0o" | 'u' -> "0u" | _ -> "");
  integer input letter;
  int_of_string (finish input)

(* %f takes decimal digits, %h hexadecimal ones, and %F either, as they stand in a program. *)
let float input letter precision =
  let is_literal = letter = 'F' and is_hex = letter = 'h' || letter = 'H' in
  let no_point () = mismatch "no dot or exponent part found in float token" in
  if not (is_literal || is_hex) || has_more input then sign input;
  if is_literal && not (sees input is_decimal) then no_point ();
  let hexadecimal =
    (is_literal || is_hex) && keep_if input (( = ) '0') && keep_if input (one_of "xX") in
  if is_hex && not hexadecimal then mismatch "not a valid float in hexadecimal notation";
  let is_digit = if hexadecimal then is_hexadecimal else is_decimal in
  any_digits input is_digit;
  let has_point = keep_if input (( = ) '.') in
  if has_point then begin
    let beyond = max 0 (input.room - precision) in
    input.room <- input.room - beyond;
    any_digits input is_digit;
    input.room <- input.room + beyond
  end;
  if keep_if input (one_of (if hexadecimal then "pP" else "eE")) then integer input 'd'
  else if is_literal && not (has_point || hexadecimal) then no_point ();
  float_of_string (finish input)

(* For %s: up to a blank, or up to `stop`, which is skipped. *)
let word input stop =
  (match stop with
   | None -> keep_while input (fun c -> not (is_blank c))
   | Some stop ->
     keep_while input (fun c -> c <> stop);
     if sees input (( = ) stop) then skip input);
  finish input

(* For %[...]: `stop`, if there is one, must come next unless the input ends. *)
let members input test stop =
  keep_while input (fun c -> test c && stop <> Some c);
  (match stop with Some stop when has_more input -> exactly input stop | _ -> ());
  finish input

let bool input =
  (match peek input with
   | 't' -> input.room <- 4
   | 'f' -> input.room <- 5
   | c -> mismatch "the character %C cannot start a boolean" c);
  let word = word input None in
  match bool_of_string_opt word with
  | Some truth -> truth
  | None -> mismatch "invalid boolean '%s'" word

(* ---- Literals ---- *)

let next_in what input =
  if has_more input then next input
  else mismatch "scanning of %s failed: premature end of file occurred before end of token" what

(* What follows a backslash. *)
let escape input =
  let illegal c = mismatch "illegal escape character %C" c in
  let digit test =
    if has_more input && not (test (peek input)) then illegal (peek input)
    else next_in "a Char" input in
  let code prefix test count =
    let digits = String.init count (fun _ -> digit test) in
    let n = int_of_string (prefix ^ digits) in
    if n > 255 then mismatch "bad character decimal encoding \\%s" digits else Char.chr n in
  if sees input is_decimal then code "" is_decimal 3
  else
    match digit (one_of "ntbrx\\'\"") with
    | 'n' -> '\n'
    | 't' -> '\t'
    | 'b' -> '\b'
    | 'r' -> '\r'
    | 'x' -> code "0x" is_hexadecimal 2
    | c -> c

let char_literal input =
  expect input '\'';
  let c = match next_in "a Char" input with '\\' -> escape input | c -> c in
  if has_more input then expect input '\'' else ignore (next_in "a Char" input);
  ignore (finish input);
  c

let string_literal input =
  let rec rest () =
    match next_in "a String" input with
    | '"' -> finish input
    | '\\' when sees input (one_of "\r\n") ->
      expect input '\n';
      while sees input (( = ) ' ') do skip input done;
      rest ()
    | c -> Buffer.add_char input.token (if c = '\\' then escape input else c); rest () in
  expect input '"';
  rest ()
