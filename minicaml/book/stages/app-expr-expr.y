/* A first try at calls: anything may be applied to anything. */
%%
expr
  : expr[f] expr[x]                       { $$ = book_app(parse, @$, $f, $x); }
  ;
