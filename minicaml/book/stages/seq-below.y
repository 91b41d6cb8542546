/* A sequence, whose first rule is given a precedence below every operator. */
%nterm <BookExprs *> seq_expr
%nonassoc below_SEMI
%%
seq_expr
  : expr %prec below_SEMI                 { $$ = book_exprs(parse, $expr, NULL); }
  | expr SEMI seq_expr[rest]              { $$ = book_exprs(parse, $expr, $rest); }
  ;
