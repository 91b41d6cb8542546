/* parser.y - chapter 5's final grammar (構文解析ファイル), with the book's tokens and rules.
 * Where the book writes $1 and $3, symbols here have names: $left is a value, and @left its place
 * in the source. stages/ holds this grammar cut into the book's sections, with the wrong turns. */

%define api.pure full
%define api.prefix {book_}
%define api.value.type union
%define api.location.type {Span}
%define parse.error custom
%define parse.lac full
%locations
%param {Parse *parse}
%code requires { #include "minicaml/book/syntax.h" }
%code { #include "common/parser.h" }

/* The quoted text is how a message names the token. */
%token <int64_t> NUMBER "a number"
%token PLUS "+" MINUS "-" TIMES "*" DIVIDE "/" MOD "mod"
%token TRUE "true" FALSE "false" AND "&&" OR "||"
%token EQUAL "=" NOTEQUAL "<>" LESS "<" LESSEQUAL "<=" GREATER ">" GREATEREQUAL ">="
%token IF "if" THEN "then" ELSE "else"
%token <BookName> VAR "a variable"
%token LET "let" REC "rec" IN "in" FUN "fun" ARROW "->"
%token LBRACKET "[" RBRACKET "]" MATCH "match" WITH "with" CONS "::" BAR "|"
%token LPAREN "(" RPAREN ")" COMMA ","
%token SEMI ";"

%nterm <BookExpr *> simple_expr expr app
%nterm <BookExprs *> expr_semi_list comma_expr_list seq_expr
%nterm <BookNames *> variables

/* A later line binds more tightly. */
%nonassoc IN
%nonassoc below_SEMI
%nonassoc SEMI
%nonassoc THEN
%nonassoc ELSE
%nonassoc ARROW
%right OR
%right AND
%nonassoc EQUAL NOTEQUAL LESS LESSEQUAL GREATER GREATEREQUAL
%right CONS
%left PLUS MINUS
%left TIMES DIVIDE MOD
%nonassoc UNARY

%expect 0

%%

start
  : expr                                  { parse->result = $expr; }
  ;

/* What can be a function's argument as it stands. */
simple_expr
  : NUMBER                                { $$ = book_number(parse, @$, $NUMBER); }
  | TRUE                                  { $$ = book_bool(parse, @$, true); }
  | FALSE                                 { $$ = book_bool(parse, @$, false); }
  | LPAREN expr RPAREN                    { $$ = $expr; }
  | VAR                                   { $$ = book_var(parse, $VAR); }
  | LBRACKET RBRACKET                     { $$ = book_nil(parse, @$); }
  | LBRACKET expr_semi_list[elements] RBRACKET
        { $$ = create_list(parse, @$, $elements); }
  | LPAREN expr comma_expr_list[rest] RPAREN
        { $$ = book_tuple(parse, @$, $expr, $rest); }
  ;

expr
  : simple_expr
  | expr[left] PLUS expr[right]           { $$ = book_op(parse, @$, $left, Plus, $right); }
  | expr[left] MINUS expr[right]          { $$ = book_op(parse, @$, $left, Minus, $right); }
  | expr[left] TIMES expr[right]          { $$ = book_op(parse, @$, $left, Times, $right); }
  | expr[left] DIVIDE expr[right]         { $$ = book_op(parse, @$, $left, Divide, $right); }
  | expr[left] MOD expr[right]            { $$ = book_op(parse, @$, $left, Mod, $right); }
  | expr[left] AND expr[right]            { $$ = book_op(parse, @$, $left, And, $right); }
  | expr[left] OR expr[right]             { $$ = book_op(parse, @$, $left, Or, $right); }
  | expr[left] EQUAL expr[right]          { $$ = book_op(parse, @$, $left, Equal, $right); }
  | expr[left] NOTEQUAL expr[right]       { $$ = book_op(parse, @$, $left, NotEqual, $right); }
  | expr[left] LESS expr[right]           { $$ = book_op(parse, @$, $left, Less, $right); }
  | expr[left] LESSEQUAL expr[right]      { $$ = book_op(parse, @$, $left, LessEqual, $right); }
  | expr[left] GREATER expr[right]        { $$ = book_op(parse, @$, $right, Less, $left); }
  | expr[left] GREATEREQUAL expr[right]   { $$ = book_op(parse, @$, $right, LessEqual, $left); }
  | MINUS expr[right] %prec UNARY
        { $$ = book_op(parse, @$, book_number(parse, @MINUS, 0), Minus, $right); }
  | IF expr[test] THEN expr[yes] ELSE expr[no]
        { $$ = book_if(parse, @$, $test, $yes, $no); }
  | IF expr[test] THEN expr[yes]          { $$ = book_if_then(parse, @$, $test, $yes); }
  | app
  | expr[left] CONS expr[right]           { $$ = book_cons(parse, @$, $left, $right); }
  | FUN variables ARROW seq_expr[body]
        { $$ = create_fun(parse, @$, $variables, create_seq(parse, $body)); }
  | LET VAR[name] EQUAL expr[value] IN seq_expr[body]
        { $$ = book_let(parse, @$, $name, $value, create_seq(parse, $body)); }
  | LET REC VAR[name] VAR[x] EQUAL expr[value] IN seq_expr[body]
        { $$ = book_letrec(parse, @$, $name, $x, $value, create_seq(parse, $body)); }
  | LET VAR[name] variables EQUAL expr[value] IN seq_expr[body]
        { $$ = book_let(parse, @$, $name, create_fun(parse, @variables, $variables, $value),
                        create_seq(parse, $body)); }
  | LET REC VAR[name] VAR[x] variables EQUAL expr[value] IN seq_expr[body]
        { $$ = book_letrec(parse, @$, $name, $x,
                           create_fun(parse, @variables, $variables, $value),
                           create_seq(parse, $body)); }
  | MATCH expr[list] WITH LBRACKET RBRACKET ARROW seq_expr[if_nil]
                          BAR VAR[head] CONS VAR[tail] ARROW seq_expr[if_cons]
        { $$ = book_match(parse, @$, $list, create_seq(parse, $if_nil), $head, $tail,
                          create_seq(parse, $if_cons)); }
  ;

variables
  : VAR                                   { $$ = book_names(parse, $VAR, NULL); }
  | VAR variables[rest]                   { $$ = book_names(parse, $VAR, $rest); }
  ;

app
  : simple_expr[f] simple_expr[x]         { $$ = book_app(parse, @$, $f, $x); }
  | app[f] simple_expr[x]                 { $$ = book_app(parse, @$, $f, $x); }
  ;

expr_semi_list
  : expr opt_semi                         { $$ = book_exprs(parse, $expr, NULL); }
  | expr SEMI expr_semi_list[rest]        { $$ = book_exprs(parse, $expr, $rest); }
  ;

opt_semi
  : %empty
  | SEMI
  ;

comma_expr_list
  : COMMA expr                            { $$ = book_exprs(parse, $expr, NULL); }
  | COMMA expr comma_expr_list[rest]      { $$ = book_exprs(parse, $expr, $rest); }
  ;

seq_expr
  : expr %prec below_SEMI                 { $$ = book_exprs(parse, $expr, NULL); }
  | expr SEMI seq_expr[rest]              { $$ = book_exprs(parse, $expr, $rest); }
  ;

%%

REPORT_SYNTAX_ERRORS
