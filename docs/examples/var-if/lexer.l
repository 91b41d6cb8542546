/* lexer.l - the tokens of var-if. The longest match wins, so == is one token, and IFFY a name. */

%option reentrant bison-bridge bison-locations extra-type="Parse *"
%option noyywrap noinput nounput nodefault warn

%{
#include "docs/examples/var-if/parser.h"
#include "common/scanner.h"
%}

%%

[ \t\r\n]+|\xEF\xBB\xBF    { /* skip blanks, and a byte-order mark */ }
"VAR"                      { return VAR; }
"IF"                       { return IF; }
"ELSE"                     { return ELSE; }
"=="                       { return EQ; }
"!="                       { return NE; }
[-+*/<>=(){}]              { return yytext[0]; }
[0-9]+                     { *yylval = parse_leaf(yyextra, "Integer"); return INT; }
[a-zA-Z_][a-zA-Z0-9_]*     { *yylval = parse_leaf(yyextra, "Name"); return IDENTIFIER; }
[\xC2-\xF4][\x80-\xBF]+|.  { return parse_unknown_token(yyextra); }

%%

SCANNER(scanner)
