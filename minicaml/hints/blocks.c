/* blocks.c - blocks that end sooner or later than their indentation says.
 * A branch of an `if` ends at the first `;`. A `match` never ends by itself, and takes every case
 * and statement after it. The cure for both is a pair of brackets round what was indented. */
#include "minicaml/hints/repair.h"

static const Mistake TWO_STATEMENTS = {
    "`%1` takes one expression, so only the first of these statements belongs to it",
    "put `begin` after `%1`, and `end` after the last statement of the branch",
    "the branch ends at this semicolon",
    false,
};
static const Mistake NESTED_MATCH = {
    "this inner `%1` also takes the cases that were meant for the match round it",
    "put the inner `%1` and its own cases in parentheses, or between `begin` and `end`",
    "this case is read as one of the inner `%1`",
    false,
};
static const Mistake MATCH_TAKES_STATEMENT = {
    "the last case of this `%1` also takes the statements after it",
    "put the `%1` and its cases in parentheses, or between `begin` and `end`",
    "this is read as part of the last case",
    false,
};

enum { BY_LAYOUT = 0, AGAINST_LAYOUT = 9 };

/* The first `;` from word `first` to before word `last` that is outside all brackets, or -1. */
static int first_semicolon(const Scene *scene, int first, int last) {
    for (int i = first, depth = 0; i < last && depth >= 0; i++) {
        int code = scene->words[i].code;
        depth += (word_closer(code) != 0) - word_closes(code);
        if (depth == 0 && code == TOK_SEMI) return i;
    }
    return -1;
}

static void propose_branch(const Scene *scene, Repairs *repairs, int keyword, int last, int cost) {
    int semicolon = first_semicolon(scene, keyword + 1, last);
    if (semicolon < 0) return;
    Span place = scene->words[keyword].span;
    Repair repair = {&TWO_STATEMENTS, cost, place, .other = scene->words[semicolon].span,
                     .named = {place}};
    repair_wrap(scene, repair_propose(scene, repairs, repair), scene_span(scene, keyword + 1, last),
                " begin ", " end ");
}

/* The column of the line on which the `if` of this `then` or `else` stands. */
static int branch_indent(const Scene *scene, int keyword) {
    int i = keyword;
    if (scene->words[i].code == TOK_THEN && !scene->words[i].starts_line)
        while (i > scene->first && scene->words[i].code != TOK_IF) i--;
    return scene->words[i].indent;
}

/* The parser has stopped at an `else`. It may belong to any `then` above it in the definition. */
static void propose_before_else(const Scene *scene, Repairs *repairs) {
    const Word *words = scene->words, *otherwise = &words[scene->at];
    for (int i = scene->at - 1, passed = 0; i >= scene->first; i--) {
        if (words[i].code == TOK_LET && words[i].column == 0) break;
        if (words[i].code != TOK_THEN) continue;
        int end = scene_block_end(scene, i, branch_indent(scene, i));
        bool lines_up = otherwise->starts_line ? end == scene->at - 1 : end >= scene->at;
        propose_branch(scene, repairs, i, scene->at - 1,
                       (lines_up ? BY_LAYOUT : AGAINST_LAYOUT) + passed++);
    }
}

static void propose_indented_branch(const Scene *scene, Repairs *repairs, int keyword) {
    int last = scene_block_end(scene, keyword, branch_indent(scene, keyword));
    while (scene->words[last].code == TOK_SEMI || scene->words[last].code == TOK_IN) last--;
    propose_branch(scene, repairs, keyword, last,
                   2 + scene_distance(scene, scene_span(scene, keyword, last)));
}

static const Word *word_of(const Scene *scene, Span span) {
    return &scene->words[scene_word_at(scene, span.begin)];
}

static void propose_closed_match(const Scene *scene, Repairs *repairs, const Mistake *mistake,
                                 const Expr *match, Span last_inside, Span first_outside,
                                 int cost) {
    Span keyword = word_of(scene, match->span)->span;
    Repair repair = {mistake, cost + scene_distance(scene, first_outside) / 2, keyword,
                     .other = first_outside, .named = {keyword}};
    repair_wrap(scene, repair_propose(scene, repairs, repair), span_join(keyword, last_inside), "(",
                ")");
}

/* Whether `suspect` is inside some other match. */
static bool is_in_a_case(const Suspect *suspect) {
    for (const Suspect *outer = suspect->parent; outer; outer = outer->parent) {
        const Expr *expr = outer->expr;
        if (expr->kind == EXPR_MATCH || expr->kind == EXPR_TRY || expr->kind == EXPR_FUNCTION)
            return true;
    }
    return false;
}

static void propose_fewer_cases(const Scene *scene, Repairs *repairs, const Expr *match) {
    Cases cases = match->match.cases;
    const Word *first = word_of(scene, cases.items[0].pattern->span);
    int keyword = word_of(scene, match->span)->column;
    for (size_t i = 1; i < cases.count; i++) {
        const Word *pattern = word_of(scene, cases.items[i].pattern->span);
        const Word *above = word_of(scene, cases.items[i - 1].pattern->span);
        bool is_dedented = pattern[-1].starts_line && pattern->column < above->column &&
                           (above->line != first->line || pattern[-1].column < keyword);
        if (!is_dedented && scene_distance(scene, cases.items[i].pattern->span) > 2) continue;
        propose_closed_match(scene, repairs, &NESTED_MATCH, match, cases.items[i - 1].body->span,
                             cases.items[i].pattern->span,
                             is_dedented ? BY_LAYOUT : AGAINST_LAYOUT);
    }
}

static void propose_fewer_statements(const Scene *scene, Repairs *repairs, const Expr *match) {
    const Expr *body = match->match.cases.items[match->match.cases.count - 1].body;
    for (size_t i = 1; body->kind == EXPR_SEQUENCE && i < body->elements.count; i++) {
        const Word *start = word_of(scene, body->elements.items[i]->span);
        if (!start->starts_line || start->column > word_of(scene, match->span)->indent) continue;
        propose_closed_match(scene, repairs, &MATCH_TAKES_STATEMENT, match,
                             body->elements.items[i - 1]->span, start->span, 2);
        return;
    }
}

void propose_blocks(const Scene *scene, Repairs *repairs) {
    if (scene->verdict.fault == FAULT_SYNTAX) {
        if (scene->words[scene->at].code == TOK_ELSE) propose_before_else(scene, repairs);
        return;
    }
    for (size_t i = 0; i < scene->suspects.count; i++) {
        const Suspect *suspect = scene->suspects.items[i];
        const Expr *expr = suspect->expr;
        if (!expr) continue;
        if (expr->kind == EXPR_IF) {
            const Expr *last = expr->if_.no ? expr->if_.no : expr->if_.yes;
            propose_indented_branch(scene, repairs, scene_word_at(scene, last->span.begin) - 1);
        }
        int code = word_of(scene, expr->span)->code;
        if (expr->kind != EXPR_MATCH && expr->kind != EXPR_TRY && expr->kind != EXPR_FUNCTION)
            continue;
        if (code != TOK_MATCH && code != TOK_TRY && code != TOK_FUNCTION) continue;
        if (is_in_a_case(suspect)) propose_fewer_cases(scene, repairs, expr);
        propose_fewer_statements(scene, repairs, expr);
    }
}
