/* repair.c - making a repair's edits, and telling the user of it. */
#include "minicaml/hints/repair.h"

#include "common/text.h"
#include "minicaml/syntax/operators.h"

#include <string.h>

enum { LONGEST_SHOWN = 72, MOST_FURTHER_SHOWN = 2 };

typedef ARRAY(char) Text;

static void append(Arena *arena, Text *text, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) ARRAY_PUSH(arena, text, bytes[i]);
}

Repair *repair_propose(const Scene *scene, Repairs *repairs, Repair repair) {
    Repair *kept = arena_copy(scene->arena, &repair, sizeof repair);
    ARRAY_PUSH(scene->arena, repairs, kept);
    return kept;
}

void repair_replace(const Scene *scene, Repair *repair, Span span, const char *text) {
    /* `a+x` must not become `a+!x`, in which `+!` is one operator. */
    if (span.begin > 0 && operator_is_symbol(span_text(span)[-1]) && operator_is_symbol(*text))
        text = arena_printf(scene->arena, " %s", text);
    Edit edit = {span, text};
    ARRAY_PUSH(scene->arena, &repair->edits, edit);
    Edit *edits = repair->edits.items;
    size_t i = repair->edits.count - 1;
    for (; i > 0 && edits[i - 1].span.begin + edits[i - 1].span.end > span.begin + span.end; i--)
        edits[i] = edits[i - 1];
    edits[i] = edit;
}

void repair_before(const Scene *scene, Repair *repair, Span span, const char *text) {
    repair_replace(scene, repair, (Span){span.source, span.begin, span.begin}, text);
}

void repair_after(const Scene *scene, Repair *repair, Span span, const char *text) {
    repair_replace(scene, repair, span_end(span), text);
}

void repair_wrap(const Scene *scene, Repair *repair, Span span, const char *open,
                 const char *close) {
    repair_before(scene, repair, span, open);
    repair_after(scene, repair, span, close);
}

Source *repair_apply(Arena *arena, const Repair *repair, Span span) {
    const Source *old = span.source;
    Text text = {.capacity = (size_t)span_length(span) + LONGEST_SHOWN};
    text.items = arena_alloc(arena, text.capacity);
    uint32_t done = span.begin;
    for (size_t i = 0; i < repair->edits.count; i++) {
        Edit edit = repair->edits.items[i];
        if (edit.span.begin < done || edit.span.end > span.end) continue;
        append(arena, &text, old->text + done, edit.span.begin - done);
        append(arena, &text, edit.text, strlen(edit.text));
        done = edit.span.end;
    }
    append(arena, &text, old->text + done, span.end - done);
    Source *source = source_from_string(arena, old->name, text.items, text.count);
    source->lines_before = old->lines_before;
    return source;
}

/* One of a mistake's texts, with the source put in for %1, %2 and %3. */
static const char *worded(Arena *arena, const Repair *repair, const char *form) {
    Text text = {0};
    for (; *form; form++) {
        if (form[0] == '%' && (form[1] == '1' || form[1] == '2')) {
            Excerpt excerpt = diag_excerpt(repair->named[*++form - '1']);
            append(arena, &text, excerpt.text, strlen(excerpt.text));
        } else if (form[0] == '%' && form[1] == '3') {
            append(arena, &text, repair->word, strlen(repair->word));
            form++;
        } else {
            append(arena, &text, form, 1);
        }
    }
    return arena_string(arena, text.items, text.count);
}

/* The repaired text, if it is one short line that a terminal can show. */
static const char *shown_text(Arena *arena, const Repair *repair) {
    if (!repair->shown.source) return NULL;
    const Source *shown = repair_apply(arena, repair, repair->shown);
    if (shown->length > LONGEST_SHOWN) return NULL;
    for (size_t i = 0; i < shown->length;) {
        Character next = text_character(shown->text + i, shown->length - i);
        if (next.width < 0) return NULL;
        i += (size_t)next.size;
    }
    const char *text = shown->text + strspn(shown->text, " "), *hole;
    while (strstr(repair->edits.items[repair->edits.count - 1].text, ANY_VALUE) &&
           (hole = strstr(text, ANY_VALUE)))
        text = arena_printf(arena, "%.*s<argument>%s", (int)(hole - text), text,
                            hole + strlen(ANY_VALUE));
    return text;
}

/* The type error that gave the mistake away. A line that is quoted already is not quoted again. */
static void report_clash(const TypeFailure *failure, Span quoted, Diag *diag) {
    static const char SUBJECT[] = "this expression";
    if (!*failure->message || failure->is_unbound) return;
    if (span_position(failure->span).line != span_position(quoted).line)
        diag_note(diag, failure->span, "%s", failure->message);
    else if (strncmp(failure->message, SUBJECT, strlen(SUBJECT)) == 0)
        diag_note(diag, (Span){0}, "`%s`%s", diag_excerpt(failure->span).text,
                  failure->message + strlen(SUBJECT));
    else
        diag_note(diag, (Span){0}, "%s", failure->message);
}

static void report_further(Repairs further, Diag *diag) {
    for (size_t i = 0; i < further.count && i < MOST_FURTHER_SHOWN; i++) {
        if (i + 1 == MOST_FURTHER_SHOWN && further.count > MOST_FURTHER_SHOWN)
            diag_note(diag, further.items[i]->place, "the same is needed here, and %zu more times",
                      further.count - MOST_FURTHER_SHOWN);
        else
            diag_note(diag, further.items[i]->place, "the same is needed here");
    }
}

void repair_report(const Scene *scene, const Repair *repair, Repairs further, bool is_sure,
                   Diag *diag) {
    Arena *arena = scene->arena;
    const Mistake *mistake = repair->mistake;

    diag_error(diag, repair->place, "%s", worded(arena, repair, mistake->cause));
    if (repair->other.source)
        diag_note(diag, repair->other, "%s", worded(arena, repair, mistake->note));
    else if (mistake->shows_clash && further.count == 0)
        report_clash(&scene->verdict.failure, repair->place, diag);
    report_further(further, diag);

    const char *shown = shown_text(arena, repair), *doubt = is_sure ? "" : "perhaps ";
    if (shown)
        diag_hint(diag, "%swrite `%s`", doubt, shown);
    else
        diag_hint(diag, "%s%s", doubt, worded(arena, repair, mistake->advice));
}
