/* A sequence may stand after `in` and `->`, and nowhere else. */
%%
expr
  : FUN variables ARROW seq_expr[body]
        { $$ = create_fun(parse, @$, $variables, create_seq(parse, $body)); }
  | LET VAR[name] EQUAL expr[value] IN seq_expr[body]
        { $$ = book_let(parse, @$, $name, $value, create_seq(parse, $body)); }
  | LET REC VAR[name] VAR[x] EQUAL expr[value] IN seq_expr[body]
        { $$ = book_letrec(parse, @$, $name, $x, $value, create_seq(parse, $body)); }
  | LET VAR[name] variables EQUAL expr[value] IN seq_expr[body]
        { $$ = book_let(parse, @$, $name, create_fun(parse, @variables, $variables, $value),
                        create_seq(parse, $body)); }
  | LET REC VAR[name] VAR[x] variables EQUAL expr[value] IN seq_expr[body]
        { $$ = book_letrec(parse, @$, $name, $x,
                           create_fun(parse, @variables, $variables, $value),
                           create_seq(parse, $body)); }
  | MATCH expr[list] WITH LBRACKET RBRACKET ARROW seq_expr[if_nil]
                          BAR VAR[head] CONS VAR[tail] ARROW seq_expr[if_cons]
        { $$ = book_match(parse, @$, $list, create_seq(parse, $if_nil), $head, $tail,
                          create_seq(parse, $if_cons)); }
  ;
