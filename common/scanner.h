/* scanner.h - connects a lexer.l to a Parse. The lexer has this shape:
 *
 *     %option reentrant bison-bridge bison-locations prefix="calc_" extra-type="Parse *"
 *     %option noyywrap noinput nounput nodefault warn
 *     %{
 *     #include "calc/parser.h"
 *     #define YYSTYPE CALC_STYPE
 *     #include "common/scanner.h"
 *     %}
 *     %%
 *     ...rules...
 *     %%
 *     SCANNER(calc_scanner)
 *
 * In a rule, yyextra is the Parse, and *yylloc is the span just matched. */
#ifndef COMMON_SCANNER_H
#define COMMON_SCANNER_H

#include "common/parse.h"

#define YYLTYPE Span
#define YY_DECL static int scan(YYSTYPE *yylval_param, Span *yylloc_param, yyscan_t yyscanner)

/* Flex runs this before each rule's action... */
#define YY_USER_ACTION *yylloc = span_advance(&yyextra->cursor, (size_t)yyleng);

/* ...and this at the end of the input, unless there is an <<EOF>> rule. */
#define yyterminate() return (*yylloc = span_advance(&yyextra->cursor, 0), TOKEN_CODE_END)

/* Defines `const Scanner name`. It scans the source in memory: on a stream, flex takes quadratic
 * time over a long token. */
#define SCANNER(name)                                                                              \
    static void *open_scanner(Parse *parse) {                                                      \
        yyscan_t state;                                                                            \
        if (yylex_init_extra(parse, &state) != 0) out_of_memory();                                 \
        yy_scan_bytes(parse->source->text, (int)parse->source->length, state);                     \
        return state;                                                                              \
    }                                                                                              \
    static int next_token(void *state, void *value, Span *span) {                                  \
        return scan(value, span, state);                                                           \
    }                                                                                              \
    static void close_scanner(void *state) { yylex_destroy(state); }                               \
    const Scanner name = {open_scanner, next_token, close_scanner, sizeof(YYSTYPE)};

#endif
