/* parser.y - ruby-if: if ... [then] ... [elsif ...] [else ...] end.
 * What may be left out is a nonterminal with an empty rule. Each action says that it has run, so
 * the output is the order of the reductions: from the leaves up, and from left to right. */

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

%code {
/* A view takes the place of the output. */
#define SAY(rule) ((void)(parse->for_view || puts(rule)))
}

%token IF "if" THEN "then" ELSIF "elsif" ELSE "else" END "end" NEWLINE "a new line"
%token NUMBER "a number" IDENT "a name" STRING "a string"

%%

program
  : body                       { SAY("program: body"); parse->result = $1; }
  ;

/* The last statement needs no new line after it. */
body
  : lines                      { SAY("body: lines"); }
  | lines stmt                 { SAY("body: lines stmt"); $$ = parse_append(parse, $1, $2); }
  ;

/* After a mistake, the parser drops tokens up to the next new line and goes on from there.
 * yyerrok lets it report the next mistake at once. */
lines
  : %empty                     { SAY("lines: %empty"); $$ = tree_list(parse->arena, @$, "Body"); }
  | lines NEWLINE              { SAY("lines: lines NEWLINE"); }
  | lines stmt NEWLINE         { SAY("lines: lines stmt NEWLINE"); $$ = parse_append(parse, $1, $2); }
  | lines error NEWLINE        { SAY("lines: lines error NEWLINE"); yyerrok; }
  ;

stmt
  : if_stmt                    { SAY("stmt: if_stmt"); }
  | expr                       { SAY("stmt: expr"); }
  | IDENT expr                 { SAY("stmt: IDENT expr");
                                 $$ = parse_node(parse, @$, "Call", {"method", $1}, {"argument", $2}); }
  ;

if_stmt
  : IF test then body elsif else END
                               { SAY("if_stmt: IF test then body elsif else END");
                                 $$ = parse_node(parse, @$, "If", {"test", $test}, {"then", $body},
                                                 {"elsif", $elsif}, {"else", $else}); }
  ;

/* Recovering here, and not in `lines`, keeps the `if` open, so its `end` is no second mistake. */
test
  : expr                       { SAY("test: expr"); }
  | error                      { SAY("test: error"); $$ = NULL; }
  ;

then
  : %empty                     { SAY("then: %empty"); $$ = NULL; }
  | THEN                       { SAY("then: THEN"); }
  ;

elsif
  : %empty                     { SAY("elsif: %empty"); $$ = tree_list(parse->arena, @$, "Elsifs"); }
  | elsif ELSIF test then body { SAY("elsif: elsif ELSIF test then body");
                                 $$ = parse_append(parse, $1, parse_node(parse, span_join(@2, @5), "Elsif",
                                                                         {"test", $3}, {"then", $5})); }
  ;

else
  : %empty                     { SAY("else: %empty"); $$ = NULL; }
  | ELSE body                  { SAY("else: ELSE body"); $$ = $2; }
  ;

expr
  : NUMBER                     { SAY("expr: NUMBER"); }
  | IDENT                      { SAY("expr: IDENT"); }
  | STRING                     { SAY("expr: STRING"); }
  ;

%%

REPORT_SYNTAX_ERRORS
