/* lexer.l - the tokens of ruby-if. The keywords stand above the rule for names, and so win. */

%option reentrant bison-bridge bison-locations extra-type="Parse *"
%option noyywrap noinput nounput nodefault warn

%{
#include "docs/examples/ruby-if/parser.h"
#include "common/scanner.h"
%}

%%

[ \t\r]+|"#".*|\xEF\xBB\xBF  { /* skip blanks, comments and a byte-order mark */ }
"if"                         { return IF; }
"then"                       { return THEN; }
"elsif"                      { return ELSIF; }
"else"                       { return ELSE; }
"end"                        { return END; }
\n|";"                       { return NEWLINE; }
[0-9]+                       { *yylval = parse_leaf(yyextra, "Number"); return NUMBER; }
[a-zA-Z_][a-zA-Z0-9_]*       { *yylval = parse_leaf(yyextra, "Name"); return IDENT; }
'[^'\n]*'|\"[^"\n]*\"        { *yylval = parse_leaf(yyextra, "String"); return STRING; }
['"]                         { diag_error(yyextra->diag, *yylloc, "this string is not closed on its line");
                               return TOKEN_CODE_ERROR; }
[\xC2-\xF4][\x80-\xBF]+|.    { return parse_unknown_token(yyextra); }

%%

SCANNER(scanner)
