/* It names its own output files, has doubles for values, and its main opens FILE itself. */
%{
#define YYSTYPE double
#include <math.h>
#include <stdio.h>
extern FILE *yyin;
%}
%defines "symbols.h"
%output "generated.c"
%locations
%token number
%right '^'
%%
top: power { printf("%g\n", $1); } ;
power: number | power '^' power { $$ = pow($1, $3); } ;
%%
int main(int argc, char **argv) {
    if (argc > 1) yyin = fopen(argv[1], "r");
    return yyparse();
}
