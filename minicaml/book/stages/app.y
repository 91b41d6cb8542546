/* A call. Its argument is simple, and its function is simple or another call. */
%nterm <BookExpr *> app
%%
expr
  : app
  ;

app
  : simple_expr[f] simple_expr[x]         { $$ = book_app(parse, @$, $f, $x); }
  | app[f] simple_expr[x]                 { $$ = book_app(parse, @$, $f, $x); }
  ;
