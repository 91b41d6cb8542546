/* Not ambiguous, but it needs two tokens of lookahead. It includes its scanner, in the old style. */
%token A B C END
%%
top: first B B END  { puts("first"); return 0; }
   | second B C END { puts("second"); return 0; }
   ;
first: A ;
second: A ;
%%
#include "lex.yy.c"
yyerror(s) char *s; { puts(s); }
main() { return yyparse(); }
