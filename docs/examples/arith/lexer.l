/* lexer.l - the tokens of arith. A token of one character is just that character. */

%option reentrant bison-bridge bison-locations extra-type="Parse *"
%option noyywrap noinput nounput nodefault warn

%{
#include "docs/examples/arith/parser.h"
#include "common/scanner.h"
%}

%%

[ \t\r\n]+|\xEF\xBB\xBF    { /* skip blanks, and a byte-order mark */ }
[0-9]+                     { *yylval = parse_leaf(yyextra, "Number"); return NUMBER; }
[-+*/()]                   { return yytext[0]; }
[\xC2-\xF4][\x80-\xBF]+|.  { return parse_unknown_token(yyextra); }

%%

SCANNER(scanner)
