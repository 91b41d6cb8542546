/* A desk calculator as courses write it: %union, character tokens, an error rule and a main. */
%{
#include <stdio.h>
int yylex(void);
void yyerror(const char *message) { printf("oops: %s\n", message); }
%}
%union { int number; }
%token <number> NUM
%type <number> expr
%%
lines: /* empty */
     | lines expr '\n'   { printf("= %d\n", $2); }
     | lines error '\n'  { yyerrok; }
     ;
expr: NUM
    | expr '+' expr      { $$ = $1 + $3; }
    | expr '*' expr      { $$ = $1 * $3; }
    | '(' expr ')'       { $$ = $2; }
    ;
%%
int main() { puts("ready"); yyparse(); }
