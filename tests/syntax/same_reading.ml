(* Holds what readings.c prints to OCaml's own parser: it must accept the same phrases, and read
   each as it reads our two rewritings of it. *)
open Parsetree

(* Differences that our tree does not keep. *)
let plain =
  let open Ast_mapper in
  let rec append first rest =
    match first.ppat_desc with
    | Ppat_or (left, right) -> Ast_helper.Pat.or_ left (append right rest)
    | _ -> Ast_helper.Pat.or_ first rest
  in
  let expr self e =
    let e = default_mapper.expr self e in
    match e.pexp_desc with
    | (Pexp_function cases | Pexp_try (_, cases))
      when List.exists (fun c -> match c.pc_lhs.ppat_desc with Ppat_exception _ -> true | _ -> false) cases ->
      failwith "OCaml refuses this after parsing"
    | Pexp_fun (_, _, p, body) -> Ast_helper.(Exp.function_ [ Exp.case p body ])
    | Pexp_construct ({ txt = Lident ("()" | "[]" | "true" | "false"); _ } as name, Some argument) ->
      Ast_helper.(Exp.apply (Exp.construct name None) [ (Nolabel, argument) ])
    | _ -> e
  in
  let pat self p =
    let p = default_mapper.pat self p in
    match p.ppat_desc with Ppat_or (left, right) -> append left right | _ -> p
  in
  let value_binding self b =
    match (b.pvb_pat.ppat_desc, b.pvb_expr.pexp_desc) with
    | Ppat_constraint (p, { ptyp_desc = Ptyp_poly ([], t); _ }), Pexp_constraint (e, _) ->
      default_mapper.value_binding self Ast_helper.(Vb.mk (Pat.constraint_ p t) e)
    | _ -> default_mapper.value_binding self b
  in
  { default_mapper with expr; pat; value_binding;
    location = (fun _ _ -> Location.none) }

let reading text =
  match plain.structure plain (Parse.implementation (Lexing.from_string text)) with
  | tree -> Some (Format.asprintf "%a" Printast.implementation tree)
  | exception _ -> None

(* OCaml parses `() x` and `[] x` as a constructor with an argument, and so refuses `() x y` and
   accepts the pattern `[] x`; we do the opposite. Neither can be well typed. *)
let is_moot text =
  let rec scan before buffer =
    match Lexer.token buffer with
    | Parser.EOF -> false
    | token ->
      (match (before, token) with
       | ( (Parser.RPAREN :: LPAREN :: _ | RBRACKET :: LBRACKET :: _ | (TRUE | FALSE) :: _),
           ( LIDENT _ | UIDENT _ | INT _ | FLOAT _ | CHAR _ | STRING _ | LPAREN | LBRACKET | LBRACE
           | LBRACKETBAR | BEGIN | BANG | PREFIXOP _ | TRUE | FALSE | UNDERSCORE | LAZY | MINUS ) ) -> true
       | _ -> scan (token :: before) buffer)
  in
  try scan [] (Lexing.from_string text) with _ -> false

let () =
  ignore (Warnings.parse_options false "-a");
  let accepted = ref 0 and refused = ref 0 and wrong = ref 0 in
  (try
     while true do
       let text = read_line () in
       let parenthesised = read_line () in
       let printed = read_line () in
       let theirs = reading text in
       let agrees =
         match parenthesised with
         | "unsupported" -> true
         | "error" -> incr refused; theirs = None
         | _ -> incr accepted; theirs <> None && reading parenthesised = theirs && reading printed = theirs
       in
       if not (agrees || is_moot text || is_moot printed) then begin
         incr wrong;
         Printf.printf "%s\n  %s\n  %s\n" text parenthesised printed
       end
     done
   with End_of_file -> ());
  Printf.printf "%d accepted, %d refused, %d read differently\n" !accepted !refused !wrong;
  exit (if !wrong = 0 && !accepted > 0 && !refused > 0 then 0 else 1)
