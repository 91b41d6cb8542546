/* parser.y - arith: four operators and parentheses.
 * It needs no precedence lines. Each level of binding has a nonterminal of its own, and a rule
 * that starts with its own nonterminal groups to the left. */

%define api.pure full
%define api.value.type {Tree *}
%define api.location.type {Span}
%define parse.error custom
%define parse.lac full
%locations
%param {Parse *parse}
%expect 0

%code requires { #include "common/parse_tree.h" }
%code { #include "common/parser.h" }

%token NUMBER "a number"

%%

start
  : sum                 { parse->result = $1; }
  ;

sum
  : product
  | sum '+' product     { $$ = parse_binary(parse, @$, "Add", $1, @2, $3); }
  | sum '-' product     { $$ = parse_binary(parse, @$, "Subtract", $1, @2, $3); }
  ;

product
  : factor
  | product '*' factor  { $$ = parse_binary(parse, @$, "Multiply", $1, @2, $3); }
  | product '/' factor  { $$ = parse_binary(parse, @$, "Divide", $1, @2, $3); }
  ;

factor
  : NUMBER
  | '(' sum ')'         { $$ = $2; }
  ;

%%

REPORT_SYNTAX_ERRORS
