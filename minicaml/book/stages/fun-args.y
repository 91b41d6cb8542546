/* `fun x y -> e` is sugar for `fun x -> fun y -> e`. */
%%
expr
  : FUN variables ARROW expr[body]        { $$ = create_fun(parse, @$, $variables, $body); }
  ;
