%{
#define YYSTYPE double
#include "symbols.h"
#define YY_USER_ACTION yylloc.first_line = yylineno;
%}
%option outfile="scanner.c" yylineno
%%
[0-9]+(\.[0-9]*)?  { yylval = atof(yytext); return number; }
[ \n]              ;
.                  return yytext[0];
