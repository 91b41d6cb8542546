(* int.ml - integers of 63 bits, with a name for each operator. *)

type t = int

let zero = 0
let one = 1
let minus_one = -1
let max_int = max_int
let min_int = min_int
let abs = abs
let lognot = lnot
let min (a : int) b = if a <= b then a else b
let max (a : int) b = if a >= b then a else b

external neg : int -> int = "%neg"
external succ : int -> int = "%succ"
external pred : int -> int = "%pred"
external add : int -> int -> int = "%add"
external sub : int -> int -> int = "%sub"
external mul : int -> int -> int = "%mul"
external div : int -> int -> int = "%div"
external rem : int -> int -> int = "%mod"
external logand : int -> int -> int = "%land"
external logor : int -> int -> int = "%lor"
external logxor : int -> int -> int = "%lxor"
external shift_left : int -> int -> int = "%lsl"
external shift_right : int -> int -> int = "%asr"
external shift_right_logical : int -> int -> int = "%lsr"
external compare : int -> int -> int = "%compare"
external equal : int -> int -> bool = "%equal"
external to_float : int -> float = "%float_of_int"
external of_float : float -> int = "int_of_float"
external to_string : int -> string = "string_of_int"
