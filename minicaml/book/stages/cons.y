/* The empty list can be an argument as it stands, but `a :: b` cannot. */
%%
simple_expr
  : LBRACKET RBRACKET                     { $$ = book_nil(parse, @$); }
  ;

expr
  : expr[left] CONS expr[right]           { $$ = book_cons(parse, @$, $left, $right); }
  ;
