/* quotes.c - a string or a comment that is never closed.
 * The tokens are no help here: after a lost `"`, strings are read as code and code as strings. So
 * this file works on the text, a line at a time. */
#include "minicaml/hints/repair.h"

#include <ctype.h>
#include <string.h>

static const Mistake UNCLOSED_STRING = {
    "this string is never closed",
    "add the closing `\"`",
    NULL,
    false,
};
static const Mistake UNOPENED_STRING = {
    "this `\"` is unmatched: its string is missing the opening one",
    "add the opening `\"`",
    NULL,
    false,
};
static const Mistake QUOTE_IN_COMMENT = {
    "this `\"` is never closed; it starts a string even inside a comment",
    "remove it, or add a closing `\"`",
    NULL,
    false,
};
static const Mistake UNCLOSED_COMMENT = {
    "this comment is never closed",
    "add the closing `*)`",
    "it seems to end here",
    false,
};
static const Mistake TIMES_AS_COMMENT = {
    "`(*` starts a comment, and this one is never closed",
    "for the operator, put a space on each side: `( * )` or `( *. )`",
    NULL,
    false,
};
static const Mistake WIDE_CLOSER = {
    "`%1` is typed with a full-width or curly character, so what it should close is never closed",
    "write the plain ASCII `%3`",
    NULL,
    false,
};
static const Mistake SINGLE_QUOTES = {
    "single quotes hold one character; a string takes double quotes",
    "write `\"` in place of each `'`",
    NULL,
    false,
};

enum { MOST_LINES = 60, LONGEST_LINE = 400 };

/* The line that holds `offset`, from there on, without the space at its end. */
static Span rest_of_line(const Source *source, uint32_t offset) {
    Span line = {source, offset, offset};
    while (line.end < source->length && source->text[line.end] != '\n') line.end++;
    while (line.end > offset && isspace((unsigned char)source->text[line.end - 1])) line.end--;
    return line;
}

static Span next_line(Span line) {
    const Source *source = line.source;
    uint32_t offset = line.end;
    while (offset < source->length && source->text[offset] != '\n') offset++;
    while (offset < source->length && isspace((unsigned char)source->text[offset])) offset++;
    return rest_of_line(source, offset);
}

/* The first `text` in `line`, or nowhere. */
static Span find(Span line, const char *text) {
    uint32_t length = (uint32_t)strlen(text);
    for (Span at = {line.source, line.begin, line.begin + length}; at.end <= line.end;
         at.begin++, at.end++)
        if (span_spells(at, text)) return at;
    return (Span){0};
}

/* `closer` may be there, but typed as one of `lookalikes`. */
static void propose_plain(const Scene *scene, Repairs *repairs, Span line, const char *closer,
                          const char *const *lookalikes) {
    for (; *lookalikes; lookalikes++) {
        Span place = find(line, *lookalikes);
        if (!place.source) continue;
        Repair repair = {&WIDE_CLOSER, 0, place, .named = {place}, .word = closer};
        repair_replace(scene, repair_propose(scene, repairs, repair), place, closer);
    }
}

/* How unlikely it is that the string which `quote` opens ends just before `offset`. */
static int ending_cost(Span quote, uint32_t offset, Span line) {
    const char *text = line.source->text, *rest = text + offset;
    int cost = strchr(";)]", rest[-1]) ? 4 : rest[-1] == ' ' || offset == quote.end ? 3 : 1;
    if (offset - quote.end >= 2 && rest[-2] == '\\' && rest[-1] == 'n') return 0;
    return cost + (offset == line.end || strchr(";)]", *rest) ? 0 : 1);
}

static bool is_in_word(const char *at) {
    return (isalnum((unsigned char)at[-1]) && isalnum((unsigned char)at[0])) ||
           (*at & 0xC0) == 0x80;
}

/* `line` has an odd number of quotes, so any of those that open a string may lack its partner. */
static void propose_partners(const Scene *scene, Repairs *repairs, Span line,
                             const uint32_t *quotes, int count) {
    static const char *const LOOKALIKES[] = {"”", "＂", "“", NULL};
    propose_plain(scene, repairs, line, "\"", LOOKALIKES);
    Span comment = find(line, "(*");
    for (int i = 0; i < count; i += 2) {
        Span quote = {line.source, quotes[i], quotes[i] + 1};
        if (comment.source && comment.begin < quote.begin)
            repair_replace(
                scene,
                repair_propose(scene, repairs, (Repair){&QUOTE_IN_COMMENT, 0, .place = quote}),
                quote, "");
        uint32_t from = i > 0 ? quotes[i - 1] + 1 : line.begin + 1;
        uint32_t to = i + 1 < count ? quotes[i + 1] : line.end;
        for (uint32_t offset = from; offset <= to; offset++) {
            if (is_in_word(line.source->text + offset) || offset == quote.begin) continue;
            Repair repair = {&UNOPENED_STRING, 8, quote, .shown = line};
            if (offset > quote.begin) {
                repair.mistake = &UNCLOSED_STRING;
                repair.cost = 1 + ending_cost(quote, offset, line);
            }
            repair_before(scene, repair_propose(scene, repairs, repair),
                          (Span){line.source, offset, offset}, "\"");
        }
    }
}

static void propose_strings(const Scene *scene, Repairs *repairs) {
    const char *text = scene->source->text;
    uint32_t quotes[LONGEST_LINE], error = scene->verdict.failure.span.end;
    int tried = 0;
    for (Span line = rest_of_line(scene->source, 0); line.begin < error && tried < MOST_LINES;
         line = next_line(line)) {
        int count = 0;
        for (uint32_t i = line.begin; i < line.end && span_length(line) < LONGEST_LINE; i++) {
            bool is_character = text[i] == '\'' && text[i + 1] == '"' && text[i + 2] == '\'';
            if (text[i] == '"') quotes[count++] = i;
            if (text[i] == '\\' || is_character) i++;
        }
        if (count % 2 == 0) continue;
        propose_partners(scene, repairs, line, quotes, count);
        tried++;
    }
}

/* The comment is likeliest to end at the first line after which the rest is a program. */
static void propose_comment_end(const Scene *scene, Repairs *repairs, Span opening) {
    static const char *const LOOKALIKES[] = {"*）", "＊)", "＊）", NULL};
    Span line = rest_of_line(scene->source, opening.begin);
    for (int i = 0; i < MOST_LINES && line.begin < line.end; i++, line = next_line(line)) {
        propose_plain(scene, repairs, line, "*)", LOOKALIKES);
        Repair repair = {&UNCLOSED_COMMENT, 2 + 3 * i, .place = opening};
        *(i == 0 ? &repair.shown : &repair.other) = i == 0 ? line : span_end(line);
        repair_after(scene, repair_propose(scene, repairs, repair), line, " *)");
    }
}

static void propose_comments(const Scene *scene, Repairs *repairs, Span opening) {
    propose_comment_end(scene, repairs, opening);
    Span line = rest_of_line(scene->source, opening.begin), times = find(line, "(*)");
    if (times.begin != opening.begin || !times.source) times = find(line, "(*.)");
    if (times.begin != opening.begin || !times.source) return;
    Repair *repair =
        repair_propose(scene, repairs, (Repair){&TIMES_AS_COMMENT, 0, times, .shown = times});
    repair_wrap(scene, repair, (Span){times.source, times.begin + 1, times.end - 1}, " ", " ");
}

/* 'hello' is read as a type variable, and then a stray quote or a wrong character. */
static void propose_double_quotes(const Scene *scene, Repairs *repairs, Span error) {
    Span opening = {error.source, error.begin, error.begin + 1};
    Span closing = find(rest_of_line(error.source, opening.end), "'");
    if (!closing.source) return;
    Span text = span_join(opening, closing);
    Repair *repair =
        repair_propose(scene, repairs, (Repair){&SINGLE_QUOTES, 0, text, .shown = text});
    repair_replace(scene, repair, opening, "\"");
    repair_replace(scene, repair, closing, "\"");
}

void propose_quotes(const Scene *scene, Repairs *repairs) {
    if (scene->verdict.fault != FAULT_SYNTAX) return;
    Span error = scene->verdict.failure.span;
    propose_strings(scene, repairs);
    if (span_spells(error, "(*")) propose_comments(scene, repairs, error);
    if (*span_text(error) == '\'') propose_double_quotes(scene, repairs, error);
}
