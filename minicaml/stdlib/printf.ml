(* printf.ml - formatted output.

   The type checker reads a format to find the types of its arguments, so here they need none. We
   collect as many as the format asks for, and runtime/primitives/format.c turns them into text.
   Nothing is printed until the last has come. *)

open struct
  type any

  (* format.c knows these fields by their places. *)
  type job = {
    format : string;
    arguments : any array;
    mutable position : int;  (* in the format *)
    mutable used : int;  (* how many arguments *)
    mutable pause : char;  (* 'a', 't' or '!' after that conversion, and '.' at the end *)
  }

  external magic : 'a -> 'b = "%identity"
  external get : 'a array -> int -> 'a = "%array_get"
  external concat : 'a array list -> 'a array = "array_concat"
  external arity : string -> int = "format_arity"
  external next_text : job -> string = "format_text"

  let job format arguments = { format; arguments; position = 0; used = 0; pause = '.' }

  let rec gather missing arguments finish =
    if missing = 0 then finish arguments
    else magic (fun x -> gather (missing - 1) (concat [arguments; [|x|]]) finish)

  (* The function that takes the format's arguments and then calls `finish target job`. *)
  let collect finish target format =
    let format = magic format in
    match arity format with
    | 1 -> magic (fun a -> finish target (job format [|a|]))
    | 2 -> magic (fun a b -> finish target (job format [|a; b|]))
    | 3 -> magic (fun a b c -> finish target (job format [|a; b; c|]))
    | 4 -> magic (fun a b c d -> finish target (job format [|a; b; c; d|]))
    | count -> magic (gather count [||] (fun arguments -> finish target (job format arguments)))

  (* Calls the program's own printer, for the %a or %t that the job has just passed. *)
  let call_printer target job =
    let last = get job.arguments (job.used - 1) in
    if job.pause = 't' then magic last target
    else magic (get job.arguments (job.used - 2)) target last

  let rec to_channel channel job =
    output_string channel (next_text job);
    if job.pause <> '.' then begin
      if job.pause = '!' then flush channel else call_printer channel job;
      to_channel channel job
    end

  let rec to_buffer buffer job =
    Buffer.add_string buffer (next_text job);
    if job.pause <> '.' then begin
      if job.pause <> '!' then call_printer buffer job;
      to_buffer buffer job
    end

  let rec to_string () job =
    let text = next_text job in
    if job.pause = '.' then text
    else
      let printed = if job.pause = '!' then "" else call_printer () job in
      text ^ printed ^ to_string () job
end

let fprintf channel (format : ('a, out_channel, unit) format) : 'a =
  collect to_channel channel format

let printf format = fprintf stdout format
let eprintf format = fprintf stderr format
let sprintf (format : ('a, unit, string) format) : 'a = collect to_string () format
let bprintf buffer (format : ('a, Buffer.t, unit) format) : 'a = collect to_buffer buffer format

(* The k functions pass the result on to `next`; the i functions print nothing. *)

let kfprintf (next : out_channel -> 'd) channel
    (format : ('a, out_channel, unit, 'd) format4) : 'a =
  collect (fun channel job -> to_channel channel job; next channel) channel format

let kbprintf (next : Buffer.t -> 'd) buffer (format : ('a, Buffer.t, unit, 'd) format4) : 'a =
  collect (fun buffer job -> to_buffer buffer job; next buffer) buffer format

let ksprintf (next : string -> 'd) (format : ('a, unit, string, 'd) format4) : 'a =
  collect (fun () job -> next (to_string () job)) () format

let ikfprintf (next : 'b -> 'd) target (format : ('a, 'b, 'c, 'd) format4) : 'a =
  collect (fun target _ -> next target) target format

let kprintf = ksprintf
let ifprintf target format = ikfprintf ignore target format
let ikbprintf : (Buffer.t -> 'd) -> Buffer.t -> ('a, Buffer.t, unit, 'd) format4 -> 'a = ikfprintf
let ibprintf buffer (format : ('a, Buffer.t, unit) format) = ikbprintf ignore buffer format
