/* The rest of a tuple: `, expr` once or more, and then `)`. */
%nterm <BookExprs *> comma_expr_list_rest
%%
comma_expr_list_rest
  : COMMA expr RPAREN                     { $$ = book_exprs(parse, $expr, NULL); }
  | COMMA expr comma_expr_list_rest[rest] { $$ = book_exprs(parse, $expr, $rest); }
  ;
