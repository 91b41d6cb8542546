/* Numbers, booleans and operators. `a > b` is built as `b < a`, and `-a` as `0 - a`. */
%nterm <BookExpr *> simple_expr expr
%%
start
  : expr                                  { parse->result = $expr; }
  ;

simple_expr
  : NUMBER                                { $$ = book_number(parse, @$, $NUMBER); }
  | TRUE                                  { $$ = book_bool(parse, @$, true); }
  | FALSE                                 { $$ = book_bool(parse, @$, false); }
  | LPAREN expr RPAREN                    { $$ = $expr; }
  ;

expr
  : simple_expr
  | expr[left] PLUS expr[right]           { $$ = book_op(parse, @$, $left, Plus, $right); }
  | expr[left] MINUS expr[right]          { $$ = book_op(parse, @$, $left, Minus, $right); }
  | expr[left] TIMES expr[right]          { $$ = book_op(parse, @$, $left, Times, $right); }
  | expr[left] DIVIDE expr[right]         { $$ = book_op(parse, @$, $left, Divide, $right); }
  | expr[left] MOD expr[right]            { $$ = book_op(parse, @$, $left, Mod, $right); }
  | expr[left] AND expr[right]            { $$ = book_op(parse, @$, $left, And, $right); }
  | expr[left] OR expr[right]             { $$ = book_op(parse, @$, $left, Or, $right); }
  | expr[left] EQUAL expr[right]          { $$ = book_op(parse, @$, $left, Equal, $right); }
  | expr[left] NOTEQUAL expr[right]       { $$ = book_op(parse, @$, $left, NotEqual, $right); }
  | expr[left] LESS expr[right]           { $$ = book_op(parse, @$, $left, Less, $right); }
  | expr[left] LESSEQUAL expr[right]      { $$ = book_op(parse, @$, $left, LessEqual, $right); }
  | expr[left] GREATER expr[right]        { $$ = book_op(parse, @$, $right, Less, $left); }
  | expr[left] GREATEREQUAL expr[right]   { $$ = book_op(parse, @$, $right, LessEqual, $left); }
  | MINUS expr[right] %prec UNARY
        { $$ = book_op(parse, @$, book_number(parse, @MINUS, 0), Minus, $right); }
  ;
