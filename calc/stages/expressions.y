/* Numbers, parentheses and the two operators. Nothing here says how 1 - 2 - 3 groups. */
%start start
%nterm <Expr *> simple_expr expr
%%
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
  ;
