/* separators.c - a missing `in`, `;` or `;;`, and one too many.
 * Without its separator, a phrase runs on into the next, and the error may come pages later.
 * But the indentation shows where the writer thought that it ended. */
#include "minicaml/hints/repair.h"

static const Mistake MISSING_IN = {
    "the local definition of `%1` is missing its `in`",
    "add `in` here, at the end of the definition",
    "the `let` is here",
    false,
};
static const Mistake SEMICOLON_FOR_IN = {
    "a local `let` ends with `in`, not with a semicolon",
    "write `in` in place of this `%1`",
    NULL,
    false,
};
static const Mistake STRAY_IN = {
    "this `in` makes the next definition a part of this one; a top-level `let` has no `in`",
    "remove the `in`",
    NULL,
    false,
};
static const Mistake MISSING_TERMINATOR = {
    "this is read as part of the phrase above it, since no `;;` ends that one",
    "put `;;` before it; a statement can also start with `let () =`",
    NULL,
    false,
};
static const Mistake SEMICOLON_FOR_TERMINATOR = {
    "a single semicolon does not end a definition, so the next line becomes a part of it",
    "write `;;` in place of this `;`",
    NULL,
    false,
};
static const Mistake MISSING_SEMICOLON = {
    "a semicolon is missing here, so the next line is read as part of this one",
    "add `;` at the end of this line",
    NULL,
    false,
};
static const Mistake SEMICOLON_BEFORE_DEFINITION = {
    "this semicolon makes the `%1` after it a part of the definition above",
    "remove the `;`: it stands between statements, not after the last",
    "this was meant to start a new definition",
    false,
};
static const Mistake SEMICOLON_BEFORE_ELSE = {
    "this semicolon ends the `if`, so the `else` after it belongs to nothing",
    "remove the `;`",
    NULL,
    false,
};
static const Mistake STRAY_SEMICOLON = {
    "this semicolon ends the expression too early",
    "remove the `%1`",
    NULL,
    false,
};
static const Mistake TERMINATOR_INSIDE = {
    "`;;` ends the whole definition; between its statements goes a single semicolon",
    "write `;` in place of this `;;`",
    NULL,
    false,
};

enum { BY_LAYOUT = 0, PLAUSIBLE = 8, AGAINST_LAYOUT = 20 };

/* Whether word `index` starts a line at the margin of the file, or of its `struct`. */
static bool is_at_margin(const Scene *scene, int index) {
    const Word *word = &scene->words[index];
    if (!word->starts_line || word->column <= scene->words[0].column) return word->starts_line;
    for (int i = index; i-- > scene->first;) {
        if (scene->words[i].code == TOK_STRUCT && scene->words[i].indent < word->column)
            return scene->words[i + 1].column == word->column;
        if (scene->words[i].indent < word->column && scene->words[i].starts_line &&
            scene->words[i].code != TOK_STRUCT)
            return false;
    }
    return false;
}

/* Proposes to put `text` in the place of word `index`. */
static Repair *propose_swap(const Scene *scene, Repairs *repairs, const Mistake *mistake, int cost,
                            int index, const char *text) {
    Span place = scene->words[index].span;
    cost += scene_distance(scene, place) / 2;
    Repair *repair =
        repair_propose(scene, repairs, (Repair){mistake, cost, place, .named = {place}});
    repair_replace(scene, repair, place, text);
    return repair;
}

static void propose_in_after(const Scene *scene, Repairs *repairs, int let, int last, int cost) {
    const Word *words = scene->words;
    if (words[last].code == TOK_SEMI || words[last].code == TOK_SEMISEMI) {
        propose_swap(scene, repairs, &SEMICOLON_FOR_IN, cost, last, " in ");
        return;
    }
    if (!word_ends_expr(words[last].code) || !word_starts_expr(words[last + 1].code)) return;
    int name = let + 1;
    if (words[name].code == TOK_REC || words[name].code == TOK_OPEN) name++;
    int name_end = name;
    while (words[name].code != TOK_VAR && name_end < last && words[name_end + 1].code != TOK_EQUAL)
        name_end++;

    Repair repair = {&MISSING_IN, cost + scene_distance(scene, words[last].span) / 2,
                     span_end(words[last].span), .named = {scene_span(scene, name, name_end)}};
    if (words[let].line == words[last].line)
        repair.shown = scene_span(scene, let, last);
    else
        repair.other = words[let].span;
    repair_after(scene, repair_propose(scene, repairs, repair), words[last].span, " in");
}

/* An `and`, or a case of its own `match`, may stand right under a `let` and yet belong to it. */
static int definition_end(const Scene *scene, int let) {
    const Word *words = scene->words;
    int end = scene_block_end(scene, let, words[let].column);
    while (end < scene->last &&
           (words[end + 1].code == TOK_ALSO ||
            (words[end + 1].code == TOK_BAR && words[end + 1].column == words[let].column)))
        end = scene_block_end(scene, end + 1, words[let].column);
    return end;
}

/* The definition that starts at word `let` should have its `in` by the end of its block. */
static void propose_in(const Scene *scene, Repairs *repairs, int let) {
    const Word *words = scene->words;
    int end = definition_end(scene, let);
    int open = 0;
    for (int i = let; i <= end + 1; i++) {
        open += (i <= end && words[i].code == TOK_LET) - (words[i].code == TOK_IN);
        if (open == 0) return;
    }
    int cost = is_at_margin(scene, let) ? PLAUSIBLE : BY_LAYOUT;
    if (words[end + 1].code == TOK_SEMISEMI) end++;
    propose_in_after(scene, repairs, let, end, cost);
    if (cost != BY_LAYOUT && end < scene->at - 1 && words[end + 1].starts_line) return;

    /* The body may also be on the same line, or indented like the definition. */
    for (int i = let + 2; i < end && i < scene->at; i++) {
        bool is_break = words[i + 1].starts_line || !word_starts_atom(words[i + 1].code);
        if (is_break || (cost == BY_LAYOUT && words[i].line == words[let].line))
            propose_in_after(scene, repairs, let, i,
                             cost + (is_break ? PLAUSIBLE : AGAINST_LAYOUT));
    }
}

static bool starts_definition(int code) {
    return code == TOK_LET || code == TOK_TYPE || code == TOK_EXCEPTION || code == TOK_MODULE ||
           code == TOK_OPEN;
}

static void propose_without_semicolon(const Scene *scene, Repairs *repairs, int index) {
    const Word *next = &scene->words[index + 1];
    if (starts_definition(next->code) && is_at_margin(scene, index + 1)) {
        Repair *repair = propose_swap(scene, repairs, &SEMICOLON_BEFORE_DEFINITION, 0, index, "");
        repair->named[0] = repair->other = next->span;
    } else if (next->code == TOK_ELSE) {
        propose_swap(scene, repairs, &SEMICOLON_BEFORE_ELSE, BY_LAYOUT, index, "");
    } else if (word_starts_expr(next->code) && is_at_margin(scene, index + 1)) {
        propose_swap(scene, repairs, &SEMICOLON_FOR_TERMINATOR, BY_LAYOUT, index, ";;");
    } else if (scene->verdict.fault == FAULT_SYNTAX && index >= scene->at - 1) {
        propose_swap(scene, repairs, &STRAY_SEMICOLON, PLAUSIBLE, index, "");
    }
}

/* Word `index` starts a line, and the line above ends with a whole expression. */
static void propose_between_lines(const Scene *scene, Repairs *repairs, int index) {
    const Word *word = &scene->words[index], *above = word - 1;
    int distance = scene_distance(scene, word->span);
    if (is_at_margin(scene, index)) {
        /* A `let` needs no `;;` before it, unless it has an `in`. */
        int cost = word->code == TOK_LET ? PLAUSIBLE - 2 + distance : BY_LAYOUT + distance / 2;
        Repair repair = {&MISSING_TERMINATOR, cost, .place = scene_line(scene, index)};
        if (word->code != TOK_LET || scene->verdict.fault == FAULT_SYNTAX)
            repair_after(scene, repair_propose(scene, repairs, repair), above->span, " ;;");
    } else {
        int cost = (word->column <= above->indent ? 2 : AGAINST_LAYOUT) + distance;
        Repair repair = {&MISSING_SEMICOLON, cost, span_end(above->span),
                         .must_drop_nothing = true};
        repair_after(scene, repair_propose(scene, repairs, repair), above->span, ";");
    }
}

void propose_separators(const Scene *scene, Repairs *repairs) {
    bool is_syntax = scene->verdict.fault == FAULT_SYNTAX;
    uint32_t error_end = scene->verdict.failure.span.end;
    for (int i = scene->first; i <= scene->last; i++) {
        const Word *word = &scene->words[i];
        if (i > scene->at && is_syntax) break;
        if (word->code == TOK_LET && is_syntax) propose_in(scene, repairs, i);
        if (word->code == TOK_SEMI) propose_without_semicolon(scene, repairs, i);
        if (word->code == TOK_SEMISEMI && word[1].column > 0 && word[1].starts_line)
            propose_swap(scene, repairs, &TERMINATOR_INSIDE, BY_LAYOUT + 2, i, ";");
        if (word->code == TOK_IN && is_syntax && is_at_margin(scene, i + 1))
            propose_swap(scene, repairs, &STRAY_IN, PLAUSIBLE / 2, i, "");
        if (i == 0 || !word->starts_line || !word_starts_expr(word->code)) continue;
        if (word_ends_expr(word[-1].code)) propose_between_lines(scene, repairs, i);
        if (word->span.begin > error_end && word->code == TOK_LET && is_at_margin(scene, i)) break;
    }
}
