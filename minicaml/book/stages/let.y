/* A variable, and a recursive function of one argument. */
%%
expr
  : LET VAR[name] EQUAL expr[value] IN expr[body]
        { $$ = book_let(parse, @$, $name, $value, $body); }
  | LET REC VAR[name] VAR[x] EQUAL expr[value] IN expr[body]
        { $$ = book_letrec(parse, @$, $name, $x, $value, $body); }
  ;
