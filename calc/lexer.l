/* lexer.l - the calculator's tokens (the book's lexer.mll).
 * At each point flex takes the rule that matches the longest text, and of two equally long the
 * first. It matches bytes, so a Japanese character is a quoted string, never part of a [class]. */

%option reentrant bison-bridge bison-locations prefix="calc_" extra-type="Parse *"
%option noyywrap noinput nounput nodefault warn

%{
#include "calc/parser.h"
#define YYSTYPE CALC_STYPE
#include "common/scanner.h"

static void check_comment(Parse *parse, const char *comment);
%}

/* Beside each ASCII form stand those that a Japanese input method types. */
space            [ \t\n\r]|"　"
digit            [0-9]|"０"|"１"|"２"|"３"|"４"|"５"|"６"|"７"|"８"|"９"
open             "("|"（"
close            ")"|"）"
star             "*"|"＊"
byte_order_mark  \xEF\xBB\xBF

%%

{space}+                { /* skip */ }
{open}{star}[^\n]*      { check_comment(yyextra, yytext); /* it ends with the line */ }
{open}                  { return TOK_LPAREN; }
{close}                 { return TOK_RPAREN; }
"-"|"－"|"−"|"ー"       { return TOK_MINUS; }
{star}|"×"              { return TOK_TIMES; }
{digit}+                { return parse_integer(yyextra, &yylval->TOK_NUMBER, TOK_NUMBER); }
{byte_order_mark}       { /* some editors start a file with this */ }
^{byte_order_mark}?"#!".*  { if (yylloc->begin > 0) return parse_stray_character(yyextra); }
[\xC2-\xF4][\x80-\xBF]+|.  { return parse_unknown_token(yyextra); }

%%

SCANNER(calc_scanner)

static const char *const SPACES[] = {" ", "\t", "\r", "　", NULL};
static const char *const OPENERS[] = {"(*", "（＊", "（*", "(＊", NULL};
static const char *const CLOSERS[] = {"*)", "＊）", "*）", "＊)", NULL};

/* The length of the one of `words` that `text` starts with, or 0. */
static size_t match(const char *text, const char *const *words) {
    for (; *words; words++)
        if (strncmp(text, *words, strlen(*words)) == 0) return strlen(*words);
    return 0;
}

/* In OCaml a comment ends at its closing mark, so a reader may expect what follows that to count. */
static void check_comment(Parse *parse, const char *comment) {
    const char *at = comment;
    for (int depth = 0; *at && (depth > 0 || match(at, OPENERS) || match(at, SPACES));) {
        size_t opens = match(at, OPENERS), closes = match(at, CLOSERS), space = match(at, SPACES);
        depth += (opens > 0) - (closes > 0);
        at += opens + closes + space > 0 ? opens + closes + space : 1;
    }
    if (!*at) return;
    Span dropped = parse->cursor;
    dropped.begin += (uint32_t)(at - comment);
    diag_warning(parse->diag, dropped, "this is ignored: a comment runs to the end of its line");
    diag_hint(parse->diag, "move it to the next line");
}
