/* `let f x y = e` is sugar for `let f = fun x y -> e`, and likewise with rec. */
%%
expr
  : LET VAR[name] variables EQUAL expr[value] IN expr[body]
        { $$ = book_let(parse, @$, $name,
                        create_fun(parse, @variables, $variables, $value), $body); }
  | LET REC VAR[name] VAR[x] variables EQUAL expr[value] IN expr[body]
        { $$ = book_letrec(parse, @$, $name, $x,
                           create_fun(parse, @variables, $variables, $value), $body); }
  ;
