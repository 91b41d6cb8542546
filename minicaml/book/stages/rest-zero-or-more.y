/* The rest of a tuple: `, expr` any number of times, even none, and then `)`. */
%nterm <BookExprs *> comma_expr_list_rest
%%
comma_expr_list_rest
  : RPAREN                                { $$ = NULL; }
  | COMMA expr comma_expr_list_rest[rest] { $$ = book_exprs(parse, $expr, $rest); }
  ;
