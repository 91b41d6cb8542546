/* `[a; b]` is sugar for `a :: b :: []`. A `;` may follow the last element. */
%nterm <BookExprs *> expr_semi_list
%%
simple_expr
  : LBRACKET expr_semi_list[elements] RBRACKET
        { $$ = create_list(parse, @$, $elements); }
  ;

expr_semi_list
  : expr opt_semi                         { $$ = book_exprs(parse, $expr, NULL); }
  | expr SEMI expr_semi_list[rest]        { $$ = book_exprs(parse, $expr, $rest); }
  ;

opt_semi
  : %empty
  | SEMI
  ;
