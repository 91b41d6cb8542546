/* diag.h - errors and warnings that point at the source.
 *
 *     expr.txt:1:6: error: found `*`, expected a number, `-` or `(`
 *        1 | 12 - * 5
 *          |      ^
 *     hint: ...
 *
 * Every function returns: only main picks the exit status. Standard output is flushed first, so
 * that results and messages appear in the order in which they happened. */
#ifndef COMMON_DIAG_H
#define COMMON_DIAG_H

#include "common/source.h"

#include <stdbool.h>

/* `Diag diag = {.out = stderr}` prints; `Diag diag = {0}` only counts. */
typedef struct {
    FILE *out;
    int errors, warnings;
    Span first_error;   /* meaningful once errors > 0 */
    bool always_colour; /* `out` is no terminal, but what it collects will go to one */
} Diag;

/* A span with no source gives a message with no place. */
void diag_error(Diag *diag, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_warning(Diag *diag, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_note(Diag *diag, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void diag_hint(Diag *diag, const char *format, ...) PRINTF_LIKE(2, 3);

/* The start of a span's text, for a message: one line, cut short with "..." if it is long.
 *     diag_error(diag, span, "`%s` is not defined", diag_excerpt(span).text); */
typedef struct {
    char text[64];
} Excerpt;
Excerpt diag_excerpt(Span span);

/* Reports that the input is nested more deeply than NESTING_LIMIT allows. */
void diag_too_deep(Diag *diag, Span span);

/* Reports a character that no rule of the scanner takes. It knows the usual causes: a file that
 * is not UTF-8, curly quotes, and the full-width forms that a Japanese input method types. */
void diag_stray_character(Diag *diag, Span span);

/* The two halves of that, for a scanner that leaves the error to its parser. The first reports a
 * character only if it could not be quoted, and says whether it did. The second adds a hint to the
 * parser's error, if the character only looks like an ASCII one. */
bool diag_unreadable_character(Diag *diag, Span span);
void diag_hint_lookalike(Diag *diag, Span span);

/* Reports "found X, expected A, B or C". X is the text at `found`, or the end of the input if that
 * span is empty. A name with a space ("a number") or a capital first (NUMBER) is shown as it is;
 * any other is a token's spelling, and is put in backquotes. */
void diag_syntax_error(Diag *diag, Span found, const char *const *expected, int count);

/* The body of bison's error reporter, which needs names that exist only inside the parser:
 *     static int yyreport_syntax_error(const yypcontext_t *context, ...) {
 *         DIAG_SYNTAX_ERROR(diag, context);
 *         return 0;
 *     } */
#define DIAG_SYNTAX_ERROR(diag, context)                                                           \
    do {                                                                                           \
        yysymbol_kind_t kinds[YYNTOKENS];                                                          \
        const char *names[YYNTOKENS];                                                              \
        int count = yypcontext_expected_tokens(context, kinds, YYNTOKENS);                         \
        for (int i = 0; i < count; i++) names[i] = yysymbol_name(kinds[i]);                        \
        diag_syntax_error(diag, *yypcontext_location(context), names, count);                      \
    } while (0)

#endif
