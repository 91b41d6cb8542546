/* diag.c - printing a message, the source line that it is about, and carets under the place.
 * Carets are placed by display width, since a kanji is three bytes, one character and two
 * columns. Of a long line, only a window round the place is quoted. */
#include "common/diag.h"

#include "common/text.h"

#include <string.h>

enum { WINDOW_BEFORE = 90, WINDOW_AFTER = 110, TAB_WIDTH = 4 };

#define ELLIPSIS "..."
#define PLAIN "\033[0m"

typedef struct {
    const char *word, *colour;
} Severity;

static const Severity ERROR = {"error", "\033[1;31m"};
static const Severity WARNING = {"warning", "\033[1;35m"};
static const Severity NOTE = {"note", "\033[1;36m"};
static const Severity HINT = {"hint", "\033[1;32m"};

/* The part of a line that is quoted, and whether the line goes on at either side. */
typedef struct {
    uint32_t begin, end;
    bool cut_before, cut_after;
} Window;

static Window window_round(Span span) {
    const char *text = span.source->text;
    uint32_t length = span.source->length, begin = span.begin, end = span.begin;
    while (begin > 0 && text[begin - 1] != '\n' && span.begin - begin < WINDOW_BEFORE) begin--;
    while (end < length && text[end] != '\n' && end - span.begin < WINDOW_AFTER) end++;

    Window window = {begin, end, begin > 0 && text[begin - 1] != '\n',
                     end < length && text[end] != '\n'};
    while (window.cut_before && window.begin < span.begin && text_continues(text[window.begin]))
        window.begin++;
    if (window.cut_after) window.end = (uint32_t)text_cut(text, length, end);
    if (window.end > span.begin && text[window.end - 1] == '\r') window.end--;
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (begin == 0 && span.begin >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0)
        window.begin = (uint32_t)mark;
    return window;
}

/* Writes text[from, to) with spaces for its tabs, and returns the columns that it takes. */
static size_t quote(FILE *out, const char *text, uint32_t from, uint32_t to) {
    size_t width = 0;
    while (from < to) {
        const char *tab = memchr(text + from, '\t', to - from);
        uint32_t stop = tab ? (uint32_t)(tab - text) : to;
        width += text_write_visible(out, text + from, stop - from);
        if (tab) width += (size_t)fprintf(out, "%*s", TAB_WIDTH, "");
        from = stop + 1;
    }
    return width;
}

static void quote_line(FILE *out, Span span, const char *colour) {
    const char *text = span.source->text;
    Window window = window_round(span);
    uint32_t marked_end = span.end < window.end ? span.end : window.end;
    if (marked_end < span.begin) marked_end = span.begin;

    int margin = fprintf(out, "%4u ", (unsigned)span_position(span).line);
    fputs("| ", out);
    size_t indent = window.cut_before ? (size_t)fprintf(out, ELLIPSIS) : 0;
    indent += quote(out, text, window.begin, span.begin);
    size_t marked = quote(out, text, span.begin, marked_end);
    quote(out, text, marked_end, window.end);
    fputs(window.cut_after ? ELLIPSIS "\n" : "\n", out);

    fprintf(out, "%*s| %*s%s^", margin, "", (int)indent, "", colour);
    for (size_t i = 1; i < marked; i++) putc('^', out);
    fputs(*colour ? PLAIN "\n" : "\n", out);
}

PRINTF_LIKE(4, 0)
static void report(const Diag *diag, const Severity *severity, Span span, const char *format,
                   va_list arguments) {
    FILE *out = diag->out;
    if (!out) return;
    fflush(stdout);
    const char *colour = diag->always_colour || text_wants_colour(out) ? severity->colour : "";
    if (span.source) {
        Position at = span_position(span);
        fprintf(out, "%s:%u:%u: ", span.source->name, (unsigned)at.line, (unsigned)at.column);
    }
    fprintf(out, "%s%s:%s ", colour, severity->word, *colour ? PLAIN : "");
    vfprintf(out, format, arguments);
    putc('\n', out);
    if (span.source) quote_line(out, span, colour);
    fflush(out);
}

/* Passes the `...` of the function that it stands in on to report. */
#define REPORT(diag, severity, span, format)                                                       \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    report(diag, &(severity), span, format, arguments);                                            \
    va_end(arguments)

void diag_error(Diag *diag, Span span, const char *format, ...) {
    if (diag->errors++ == 0) diag->first_error = span;
    REPORT(diag, ERROR, span, format);
}

void diag_warning(Diag *diag, Span span, const char *format, ...) {
    diag->warnings++;
    REPORT(diag, WARNING, span, format);
}

void diag_note(Diag *diag, Span span, const char *format, ...) { REPORT(diag, NOTE, span, format); }

void diag_hint(Diag *diag, const char *format, ...) { REPORT(diag, HINT, (Span){0}, format); }

Excerpt diag_excerpt(Span span) {
    Excerpt excerpt = {{0}};
    const char *text = span_text(span);
    size_t length = (size_t)span_length(span), used = 0;
    while (used < length) {
        Character next = text_character(text + used, length - used);
        if (next.width < 0 || used + (size_t)next.size + sizeof ELLIPSIS > sizeof excerpt.text)
            break;
        used += (size_t)next.size;
    }
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)used, text,
             used < length ? ELLIPSIS : "");
    return excerpt;
}
