/* Negation. %prec lends the rule the precedence of UNARY, a token that no input holds. */
%nonassoc UNARY
%%
expr
  : MINUS expr[right] %prec UNARY { $$ = expr_op(parse, @$, expr_num(parse, @MINUS, 0), OP_MINUS, $right); }
  ;
