/* A sequence. Its first rule has no token, so it has no precedence. */
%nterm <BookExprs *> seq_expr
%%
seq_expr
  : expr                                  { $$ = book_exprs(parse, $expr, NULL); }
  | expr SEMI seq_expr[rest]              { $$ = book_exprs(parse, $expr, $rest); }
  ;
