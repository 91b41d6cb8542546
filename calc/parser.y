/* parser.y - the calculator's grammar (the book's parser.mly).
 * The rules alone are ambiguous: 1 - 2 - 3 has two trees. The precedence lines choose one, and
 * `./dentaku --stages` lists the steps by which chapter 3 arrives at them. */

%define api.pure full
%define api.prefix {calc_}
%define api.token.prefix {TOK_}
%define api.value.type union
%define api.location.type {Span}
%define parse.error custom
%define parse.lac full
%locations
%param {Parse *parse}

%code requires { #include "calc/syntax.h" }
%code { #include "common/parser.h" }

/* The string after a token's name is what error messages call it. */
%token LPAREN "(" RPAREN ")"
%token MINUS "-" TIMES "*"
%token <int64_t> NUMBER "a number"

%start start
%nterm <Expr *> simple_expr expr
%expect 0

/* The lower the line, the tighter it binds. */
%left MINUS
%left TIMES
%nonassoc UNARY

%%

/* The book ends this rule with a token EOF. Bison expects the end of the input by itself. */
start
  : expr                          { parse->result = $expr; }
  ;

simple_expr
  : NUMBER                        { $$ = expr_num(parse, @$, $NUMBER); }
  | LPAREN expr RPAREN            { $$ = $expr; }
  ;

expr
  : simple_expr
  | expr[left] MINUS expr[right]  { $$ = expr_op(parse, @$, $left, OP_MINUS, $right); }
  | expr[left] TIMES expr[right]  { $$ = expr_op(parse, @$, $left, OP_TIMES, $right); }
  | MINUS expr[right] %prec UNARY { $$ = expr_op(parse, @$, expr_num(parse, @MINUS, 0), OP_MINUS, $right); }
  ;

%%

REPORT_SYNTAX_ERRORS
