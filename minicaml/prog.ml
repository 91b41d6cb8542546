(* A first program. Run it with `./minicaml prog.ml`, then try --ast, --step and --code on it. *)
let rec factorial n =
  if n = 0 then 1 else n * factorial (n - 1)
in
factorial 5
