/* A conditional. Where does its else branch end? */
%%
expr
  : IF expr[test] THEN expr[yes] ELSE expr[no]
        { $$ = book_if(parse, @$, $test, $yes, $no); }
  ;
