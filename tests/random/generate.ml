(* generate.ml - `generate full|core FIRST COUNT FOLDER` writes FOLDER/SEED.ml for COUNT seeds.

   Each is a well-typed program that ends, and prints what it computes. `trace` shows the order of
   evaluation. With `core` the programs are smaller, and keep to what the stepper covers. *)

open Types

let program seed =
  state := seed * 7919 + 1;
  names := 0;
  let source = Buffer.create 4096 and scope = ref [] in
  let size () = 3 + roll (if !core_only then 14 else 45) in
  let show ty expression =
    Printf.bprintf source "let () = (try %s %s with e -> print_exn e); print_newline ()\n" (printer ty) expression in
  Buffer.add_string source (prelude ());
  for _ = 1 to if !core_only then 3 else 10 do
    (* A definition that raises would end the program, so it is a function or has a fallback. *)
    let name = fresh "g" and ty = if one_in 2 then function_type 2 else any_type 2 in
    (match ty with
     | Function (parameters, result) when not (one_in 4) ->
       Printf.bprintf source "let %s %s\n" name (Expressions.abstraction !scope (size ()) "=" parameters result)
     | _ ->
       Printf.bprintf source "let %s = try %s with _ -> %s\n" name (Expressions.expression !scope (size ()) ty) (literal ty));
    scope := (name, ty) :: !scope;
    show ty name;
    let ty = match Expressions.familiar !scope with Function (_, result) -> result | ty -> ty in
    show ty (Expressions.expression !scope (size ()) ty)
  done;
  Buffer.contents source

let () =
  match Sys.argv with
  | [|_; "full" | "core" as mode; first; count; folder|] ->
    core_only := mode = "core";
    for i = 0 to int_of_string count - 1 do
      let seed = int_of_string first + i in
      let file = open_out (text "%s/%d.ml" folder seed) in
      output_string file (program seed);
      close_out file
    done
  | _ -> prerr_endline "usage: generate full|core FIRST COUNT FOLDER"; exit 2
