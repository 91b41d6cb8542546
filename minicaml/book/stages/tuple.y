/* A tuple, always in parentheses: one expression, then `, expr` once or more. */
%nterm <BookExprs *> comma_expr_list
%%
simple_expr
  : LPAREN expr comma_expr_list[rest] RPAREN
        { $$ = book_tuple(parse, @$, $expr, $rest); }
  ;

comma_expr_list
  : COMMA expr                            { $$ = book_exprs(parse, $expr, NULL); }
  | COMMA expr comma_expr_list[rest]      { $$ = book_exprs(parse, $expr, $rest); }
  ;
