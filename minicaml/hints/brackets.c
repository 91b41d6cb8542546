/* brackets.c - a bracket that is never closed, or that closes nothing.
 * Counting shows which kind of bracket is missing, but not where: with one `)` lost, every pair
 * round it takes the wrong partner. So we try it at each place, and prefer the one that gives
 * pairs which agree with the indentation. */
#include "minicaml/hints/repair.h"

static const Mistake UNCLOSED = {
    "this `%1` is never closed",
    "add the closing `%3`",
    NULL,
    false,
};
static const Mistake UNCLOSED_ABOVE = {
    "a closing `%3` is missing here",
    "add `%3` here",
    "this `%1` is never closed",
    false,
};
static const Mistake WRONG_CLOSER = {
    "`%2` cannot close `%1`, which is therefore never closed",
    "write `%3` in its place",
    "it was opened here",
    false,
};
static const Mistake UNOPENED = {
    "this `%2` is unmatched: there is no bracket for it to close",
    "remove it, or add the opening bracket that is missing",
    NULL,
    false,
};

enum { DEEPEST = 64, LONGEST = 600 };
enum { MID_LINE = 3, USELESS_PAIR = 5, CUTS_BLOCK = 4, PER_LINE_OUTSIDE = 6 };

static const char *closer_spelling(int code) {
    switch (code) {
    case TOK_RPAREN: return ")";
    case TOK_RBRACKET: return "]";
    case TOK_BARRBRACKET: return "|]";
    case TOK_RBRACE: return "}";
    case TOK_DONE: return "done";
    default: return "end";
    }
}

/* The brackets that are open, as indices of words. */
typedef struct {
    int words[DEEPEST];
    int depth;
} Open;

/* Takes in word `index`. Returns false if it does not fit the brackets that are open. */
static bool pass(const Scene *scene, Open *open, int index) {
    int code = scene->words[index].code;
    if (word_closer(code)) {
        if (open->depth == DEEPEST) return false;
        open->words[open->depth++] = index;
    } else if (word_closes(code)) {
        if (open->depth == 0 ||
            word_closer(scene->words[open->words[open->depth - 1]].code) != code)
            return false;
        open->depth--;
    }
    return true;
}

/* Whether word `index` starts a line that, by its indentation, is outside the innermost pair. */
static bool is_outside(const Scene *scene, const Open *open, int index) {
    const Word *word = &scene->words[index];
    if (open->depth == 0 || !word->starts_line) return false;
    const Word *opener = &scene->words[open->words[open->depth - 1]];
    bool is_own_case =
        word->code == TOK_BAR && *span_text(scene_line(scene, open->words[open->depth - 1])) != '|';
    if (word_closes(word->code) || is_own_case) return word->column < opener->indent;
    return word->column <= opener->indent;
}

/* How badly the pairs agree with the layout, from word `first` on, if a closer is put after word
 * `last`. It is negative if they do not pair up at all. */
static int layout_cost(const Scene *scene, int first, int last) {
    Open open = {.depth = 0};
    int cost = 0;
    for (int i = first; i <= scene->last && (i <= last || open.depth > 0); i++) {
        if (is_outside(scene, &open, i)) cost += PER_LINE_OUTSIDE;
        if (!pass(scene, &open, i)) return -1;
        if (i == last) open.depth--;
    }
    return cost;
}

/* Whether an expression seems to end with word `last`, where the bracket at `opener` is open. */
static int ending_cost(const Scene *scene, int opener, int last) {
    const Word *words = scene->words, *next = &words[last + 1];
    int cost = 0;
    if (words[opener].code == TOK_LPAREN &&
        (last == opener + 1 || scene_is_enclosed(scene, scene_span(scene, opener + 1, last))))
        cost += USELESS_PAIR;
    if (next->code == TOK_SEMI && next[1].starts_line) next++;
    if (next->starts_line) return cost + (next->column > words[opener].indent ? CUTS_BLOCK : 0);
    bool is_keyword = next->code == TOK_IN || next->code == TOK_THEN || next->code == TOK_ELSE ||
                      next->code == TOK_WITH || next->code == TOK_DO || next->code == TOK_SEMISEMI;
    return cost + (is_keyword ? 1 : MID_LINE);
}

static void propose_closer(const Scene *scene, Repairs *repairs, int opener, int last, int cost) {
    const Word *words = scene->words;
    const char *closer = closer_spelling(word_closer(words[opener].code));
    Repair repair = {&UNCLOSED,
                     cost + ending_cost(scene, opener, last),
                     words[opener].span,
                     scene_line(scene, last),
                     .named = {words[opener].span},
                     .word = closer,
                     .is_certain = true};
    if (words[opener].line != words[last].line) {
        repair.mistake = &UNCLOSED_ABOVE;
        repair.place = span_end(words[last].span);
        repair.other = words[opener].span;
    }
    bool is_keyword = *closer == 'e' || *closer == 'd';
    repair_after(scene, repair_propose(scene, repairs, repair), words[last].span,
                 is_keyword ? arena_printf(scene->arena, " %s", closer) : closer);
}

/* The bracket at word `first` is open at the error. The closer that is missing is of its kind. */
static void propose_closers(const Scene *scene, Repairs *repairs, int first) {
    Open open = {.depth = 0};
    int kind = word_closer(scene->words[first].code);
    for (int i = first; i < scene->at && i < first + LONGEST && pass(scene, &open, i); i++) {
        int opener = open.words[open.depth - 1], code = scene->words[i].code;
        if (word_closer(scene->words[opener].code) != kind) continue;
        bool may_end = word_ends_expr(code) || code == TOK_UNDERSCORE || code == TOK_TYPE_VAR ||
                       i <= opener + 1;
        const Word *next = &scene->words[i + 1]; /* `x))` is one text, whichever `)` is new */
        if (!may_end || (next->code == kind && !next->starts_line)) continue;
        int cost = layout_cost(scene, first, i);
        if (cost >= 0) propose_closer(scene, repairs, opener, i, cost);
    }
}

/* Word `index` is a closer, and either no bracket is open or another kind is. */
static void propose_for_misfit(const Scene *scene, Repairs *repairs, const Open *open, int index) {
    Span place = scene->words[index].span;
    Repair repair = {&UNOPENED, 2, place, .named = {place, place}};
    repair_replace(scene, repair_propose(scene, repairs, repair), place, "");
    if (open->depth == 0) return;

    const Word *opener = &scene->words[open->words[open->depth - 1]];
    repair.mistake = &WRONG_CLOSER;
    repair.named[0] = repair.other = opener->span;
    repair.word = closer_spelling(word_closer(opener->code));
    repair_replace(scene, repair_propose(scene, repairs, repair), place, repair.word);
}

void propose_brackets(const Scene *scene, Repairs *repairs) {
    if (scene->verdict.fault != FAULT_SYNTAX) return;
    Open open = {.depth = 0};
    for (int i = 0; i < scene->at; i++)
        if (!pass(scene, &open, i)) return;
    for (int i = 0; i < open.depth; i++) propose_closers(scene, repairs, open.words[i]);
    Open after = open;
    if (word_closes(scene->words[scene->at].code) && !pass(scene, &after, scene->at))
        propose_for_misfit(scene, repairs, &open, scene->at);
}
