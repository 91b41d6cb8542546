%{
#include <stdlib.h>
#include "calc.tab.h"
%}
DIGIT [0-9]
%%
{DIGIT}+   { yylval.number = atoi(yytext);
             return NUM; }
[-+*()\n]  return *yytext;
[ \t]      ;
.          { printf("bad character\n"); exit(1); }
%%
int yywrap(void) { return 1; }
