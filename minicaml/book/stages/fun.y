/* A function of exactly one argument. */
%%
expr
  : FUN VAR ARROW expr[body]              { $$ = book_fun(parse, @$, $VAR, $body); }
  ;
