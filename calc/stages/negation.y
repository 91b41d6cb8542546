/* Negation. A rule has the precedence of its last token, which here is MINUS. */
%%
expr
  : MINUS expr[right]             { $$ = expr_op(parse, @$, expr_num(parse, @MINUS, 0), OP_MINUS, $right); }
  ;
