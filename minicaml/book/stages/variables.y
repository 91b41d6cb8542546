/* One variable or more. A grammar has no "...": it repeats by recursion. */
%nterm <BookNames *> variables
%%
variables
  : VAR                                   { $$ = book_names(parse, $VAR, NULL); }
  | VAR variables[rest]                   { $$ = book_names(parse, $VAR, $rest); }
  ;
