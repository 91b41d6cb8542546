(* random.ml - pseudo-random numbers. They are the same at each run until `self_init` is called,
   but they are not OCaml's.

   The state is a counter, and a number is the counter scrambled. This is the idea of SplitMix,
   here on integers of 63 bits. *)

module State = struct
  type t = { mutable counter : int } [@@abstract]

  open struct
    external fresh_seed : unit -> int = "system_seed"

    let scramble n =
      let n = (n lxor (n lsr 30)) * 0x3F58476D1CE4E5B9 in
      let n = (n lxor (n lsr 27)) * 0x14D049BB133111EB in
      n lxor (n lsr 31)

    (* 62 random bits. *)
    let next state =
      state.counter <- state.counter + 0x1E3779B97F4A7C15;
      scramble state.counter lsr 1

    (* The last, incomplete run of `bound` numbers would favour small answers, so it is refused. *)
    let rec below state bound =
      let n = next state in
      let answer = n mod bound in
      if n - answer > max_int - bound + 1 then below state bound else answer
  end

  let make seeds = { counter = Array.fold_left (fun sum seed -> scramble (sum + seed) + 1) 0 seeds }
  let make_self_init () = make [|fresh_seed ()|]
  let copy state = { counter = state.counter }
  let bits state = next state lsr 32
  let bool state = next state land 1 = 1
  let float state bound = float_of_int (next state lsr 9) /. 9007199254740992. *. bound
  let full_int state bound = if bound <= 0 then invalid_arg "Random.full_int" else below state bound

  let int state bound =
    if bound <= 0 || bound >= 1 lsl 30 then invalid_arg "Random.int" else below state bound
end

open struct let current = ref (State.make [||]) end

let get_state () = State.copy !current
let set_state state = current := State.copy state
let full_init seeds = current := State.make seeds
let init seed = full_init [|seed|]
let self_init () = current := State.make_self_init ()
let bits () = State.bits !current
let bool () = State.bool !current
let float bound = State.float !current bound
let int bound = State.int !current bound
let full_int bound = State.full_int !current bound
