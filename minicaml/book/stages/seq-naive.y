/* A first try at sequences: `;` as one more operator. Is `[1; 2]` two elements or one? */
%%
expr
  : expr[left] SEMI expr[right]
        { $$ = book_seq(parse, @$, $left, book_exprs(parse, $right, NULL)); }
  ;
