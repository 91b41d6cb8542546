/* A conditional with no else. In `if a then if b then c else d`, whose is the else? */
%%
expr
  : IF expr[test] THEN expr[yes]          { $$ = book_if_then(parse, @$, $test, $yes); }
  ;
