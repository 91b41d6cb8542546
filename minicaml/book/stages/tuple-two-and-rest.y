/* Two elements come before the rest, so `(e)` is no longer a tuple. */
%%
simple_expr
  : LPAREN expr[first] COMMA expr[second] comma_expr_list_rest[rest]
        { $$ = book_tuple(parse, @$, $first, book_exprs(parse, $second, $rest)); }
  ;
