/* diag_syntax.c - the messages that every scanner and parser needs, worded once. */
#include "common/diag.h"

#include "common/limits.h"
#include "common/text.h"

#include <ctype.h>
#include <string.h>

#define END_OF_INPUT "the end of the input"
#define END_OF_LINE "the end of the line"

/* A longer list of what was expected helps nobody. */
enum { MOST_EXPECTED = 12 };

/* U+FF01 to U+FF5E are ASCII's ! to ~ again, twice as wide. */
enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
enum { FULL_WIDTH_SPACE = 0x3000, NO_BREAK_SPACE = 0xA0 };

/* What a word processor or an input method puts in the place of an ASCII character. */
typedef struct {
    int32_t code;
    char meant;
    const char *description;
} Lookalike;

static const Lookalike LOOKALIKES[] = {
    {0x2018, '\'', "a curly quote"},
    {0x2019, '\'', "a curly quote"},
    {0x201C, '"', "a curly quote"},
    {0x201D, '"', "a curly quote"},
    {0x2010, '-', "a typographic hyphen"},
    {0x2013, '-', "a dash"},
    {0x2014, '-', "a dash"},
    {0x2212, '-', "a typographic minus sign"},
    {0x00D7, '*', "a multiplication sign"},
    {0x00F7, '/', "a division sign"},
    {0x30FC, '-', "a full-width character"},
    {0x3001, ',', "a full-width character"},
    {0x3002, '.', "a full-width character"},
    {0x300C, '[', "a full-width character"},
    {0x300D, ']', "a full-width character"},
    {0xFFE5, '\\', "a full-width character"},
    {0x00A5, '\\', "a yen sign"},
};

void diag_too_deep(Diag *diag, Span span) {
    diag_error(diag, span, "this is nested too deeply: the limit is %d levels", NESTING_LIMIT);
}

static Character first_character(Span span) {
    return text_character(span_text(span), span.source->length - span.begin);
}

static Lookalike find_lookalike(int32_t code) {
    if (code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST)
        return (Lookalike){code, (char)('!' + code - FULL_WIDTH_FIRST), "a full-width character"};
    for (size_t i = 0; i < sizeof LOOKALIKES / sizeof *LOOKALIKES; i++)
        if (LOOKALIKES[i].code == code) return LOOKALIKES[i];
    return (Lookalike){0};
}

void diag_hint_lookalike(Diag *diag, Span span) {
    Lookalike lookalike = find_lookalike(first_character(span).code);
    if (!lookalike.description) return;
    diag_hint(diag, "`%s` is %s; its plain ASCII form is `%c`", diag_excerpt(span).text,
              lookalike.description, lookalike.meant);
}

bool diag_unreadable_character(Diag *diag, Span span) {
    Character stray = first_character(span);
    span.end = span.begin + (uint32_t)stray.size;
    if (stray.code == NOT_UTF8) {
        diag_error(diag, span, "the byte 0x%02X is not UTF-8 text; save the file as UTF-8",
                   (unsigned char)*span_text(span));
    } else if (stray.code == FULL_WIDTH_SPACE || stray.code == NO_BREAK_SPACE) {
        diag_error(diag, span, "this is a %s space (U+%04X), which means nothing here",
                   stray.code == FULL_WIDTH_SPACE ? "full-width" : "no-break",
                   (unsigned)stray.code);
        diag_hint(diag, "write an ordinary space");
    } else if (stray.width <= 0) {
        diag_error(diag, span, "found the invisible character U+%04X, which means nothing here",
                   (unsigned)stray.code);
        diag_hint(diag, "delete it, and make sure that the file is plain text saved as UTF-8");
    } else {
        return false;
    }
    return true;
}

void diag_stray_character(Diag *diag, Span span) {
    if (diag_unreadable_character(diag, span)) return;
    Character stray = first_character(span);
    span.end = span.begin + (uint32_t)stray.size;
    Lookalike lookalike = find_lookalike(stray.code);
    if (!lookalike.description) {
        diag_error(diag, span, "found `%s`, which starts no token of this language",
                   diag_excerpt(span).text);
        return;
    }
    diag_error(diag, span, "`%s` is %s, which means nothing here", diag_excerpt(span).text,
               lookalike.description);
    diag_hint(diag, "its plain ASCII form is `%c`", lookalike.meant);
}

static const char *token_in_words(Arena *arena, const char *name) {
    if (strcmp(name, "end of file") == 0) return END_OF_INPUT;
    if (strcmp(name, "'\\n'") == 0) return END_OF_LINE;
    if (strchr(name, ' ') || isupper((unsigned char)name[0])) return name;
    int length = (int)strlen(name);
    if (length >= 3 && name[0] == '\'') return arena_printf(arena, "`%.*s`", length - 2, name + 1);
    return arena_printf(arena, "`%s`", name);
}

/* ", expected A, B or C". Bison lists the end of the input first, but it reads best last. */
static const char *expected_in_words(Arena *arena, const char *const *names, int count) {
    int first = count > 0 && strcmp(token_in_words(arena, names[0]), END_OF_INPUT) == 0 ? 1 : 0;
    const char *list = "";
    for (int i = 0; i < count; i++) {
        if (i == MOST_EXPECTED && count > MOST_EXPECTED + 1)
            return arena_printf(arena, "%s or one of %d others", list, count - i);
        const char *separator = i == 0 ? ", expected " : i == count - 1 ? " or " : ", ";
        const char *name = token_in_words(arena, names[(first + i) % count]);
        list = arena_printf(arena, "%s%s%s", list, separator, name);
    }
    return list;
}

void diag_syntax_error(Diag *diag, Span found, const char *const *expected, int count) {
    Arena arena = {0};
    const char *what = END_OF_INPUT;
    if (found.begin == found.end) {
        /* Point just past what was written, not at the empty line below it. */
        while (found.begin > 0 && isspace((unsigned char)found.source->text[found.begin - 1]))
            found.end = --found.begin;
    } else if (*span_text(found) == '\n' || *span_text(found) == '\r') {
        what = END_OF_LINE;
    } else {
        what = arena_printf(&arena, "`%s`", diag_excerpt(found).text);
    }
    diag_error(diag, found, "found %s%s", what, expected_in_words(&arena, expected, count));
    arena_free(&arena);
}
