/* lexer.l - chapter 5's scanner (字句解析ファイル), which serves all of the chapter's stages.
 * The longest match wins, so `<=` is one token. Between matches of one length the earlier rule
 * wins, so the keywords must stand above the rule for variables. */

%option reentrant bison-bridge bison-locations prefix="book_" extra-type="Parse *"
%option noyywrap noinput nounput nodefault warn

%{
#include "minicaml/book/parser.h"
#define YYSTYPE BOOK_STYPE
#include "common/scanner.h"
%}

space   [ \t\n\r]
digit   [0-9]
lower   [a-z]
upper   [A-Z]
alpha   {lower}|{upper}

/* The byte-order mark, with which some editors start a file. */
mark    \xEF\xBB\xBF

/* A second set of rules, in force only inside a comment (コメントの入れ子). */
%x COMMENT

%%
    /* A comment is over before a token is returned, so these can be local variables. */
    int depth = 0;
    Span opening = {0};

{space}+                    { /* skip */ }
^{mark}                     { /* skip */ }
^{mark}?"#!".*              { /* skip, so that a file can be a script */ }
"(*"                        { depth = 1; opening = *yylloc; BEGIN(COMMENT); }
"+"                         { return PLUS; }
"-"                         { return MINUS; }
"*"                         { return TIMES; }
"/"                         { return DIVIDE; }
"mod"                       { return MOD; }
"true"                      { return TRUE; }
"false"                     { return FALSE; }
"&&"                        { return AND; }
"||"                        { return OR; }
"="                         { return EQUAL; }
"<>"                        { return NOTEQUAL; }
"<"                         { return LESS; }
"<="                        { return LESSEQUAL; }
">"                         { return GREATER; }
">="                        { return GREATEREQUAL; }
"if"                        { return IF; }
"then"                      { return THEN; }
"else"                      { return ELSE; }
"let"                       { return LET; }
"rec"                       { return REC; }
"in"                        { return IN; }
"fun"                       { return FUN; }
"->"                        { return ARROW; }
"["                         { return LBRACKET; }
"]"                         { return RBRACKET; }
"match"                     { return MATCH; }
"with"                      { return WITH; }
"::"                        { return CONS; }
"|"                         { return BAR; }
";"                         { return SEMI; }
"("                         { return LPAREN; }
")"                         { return RPAREN; }
","                         { return COMMA; }
{digit}+                    { return parse_integer(yyextra, &yylval->NUMBER, NUMBER); }
{lower}({alpha}|{digit}|_)* { yylval->VAR = book_name(yyextra, *yylloc); return VAR; }
[\xC2-\xF4][\x80-\xBF]+|.   { return parse_unknown_token(yyextra); }

<COMMENT>"(*"               { depth++; }
<COMMENT>"*)"               { if (--depth == 0) BEGIN(INITIAL); }
<COMMENT>.|\n               { /* skip */ }
<COMMENT><<EOF>>            { diag_error(yyextra->diag, opening, "unterminated comment");
                              return TOKEN_CODE_ERROR; }
%%

SCANNER(book_scanner)
