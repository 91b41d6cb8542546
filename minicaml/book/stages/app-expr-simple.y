/* A second try: an argument must be simple, but the function may be anything. */
%%
expr
  : expr[f] simple_expr[x]                { $$ = book_app(parse, @$, $f, $x); }
  ;
