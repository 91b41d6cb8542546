/* parser.y - var-if: variables, IF and blocks.
 * Nothing separates two statements. That works because no statement starts with a token that could
 * continue the one before: with a unary minus, `a - b` could be one statement or two. */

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

%token VAR IF ELSE EQ "==" NE "!="
%token INT "a number" IDENTIFIER "a name"

%nonassoc '<' '>' EQ NE
%left '+' '-'
%left '*' '/'

%%

program
  : statements               { parse->result = $1; }
  ;

statements
  : %empty                   { $$ = tree_list(parse->arena, @$, "Block"); }
  | statements statement     { $$ = parse_append(parse, $1, $2); }
  ;

statement
  : VAR IDENTIFIER '=' expr  { $$ = parse_node(parse, @$, "Var", {"name", $2}, {"value", $4}); }
  | if
  | block
  | expr
  ;

/* The branches are blocks, so an ELSE can belong to only one IF. */
if
  : IF expr block else       { $$ = parse_node(parse, @$, "If", {"test", $2}, {"then", $3}, {"else", $4}); }
  ;

else
  : %empty                   { $$ = NULL; }
  | ELSE block               { $$ = $2; }
  | ELSE if                  { $$ = $2; }
  ;

block
  : '{' statements '}'       { $$ = $2; }
  ;

expr
  : INT
  | IDENTIFIER
  | '(' expr ')'             { $$ = $2; }
  | expr '+' expr            { $$ = parse_binary(parse, @$, "Add", $1, @2, $3); }
  | expr '-' expr            { $$ = parse_binary(parse, @$, "Subtract", $1, @2, $3); }
  | expr '*' expr            { $$ = parse_binary(parse, @$, "Multiply", $1, @2, $3); }
  | expr '/' expr            { $$ = parse_binary(parse, @$, "Divide", $1, @2, $3); }
  | expr '<' expr            { $$ = parse_binary(parse, @$, "Less", $1, @2, $3); }
  | expr '>' expr            { $$ = parse_binary(parse, @$, "Greater", $1, @2, $3); }
  | expr EQ expr             { $$ = parse_binary(parse, @$, "Equal", $1, @2, $3); }
  | expr NE expr             { $$ = parse_binary(parse, @$, "NotEqual", $1, @2, $3); }
  ;

%%

REPORT_SYNTAX_ERRORS
