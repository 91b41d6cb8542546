/* calls.c - mistakes in applying a function.
 * Application is written with spaces alone and binds tighter than any operator. Those who know
 * other languages write `f (x, y)`, `f g x`, `f n - 1` and `f -1`, and all of these parse. */
#include "minicaml/hints/repair.h"

#include "minicaml/syntax/operators.h"

#include <string.h>

static const Mistake NEEDS_PARENTHESES = {
    "the argument `%2` needs parentheses; without them, `%1` is given only its first part",
    "put `(` and `)` round the argument",
    NULL,
    true,
};
static const Mistake NEGATIVE_ARGUMENT = {
    "a negative argument needs parentheses; without them, `%2` is read as a subtraction",
    "write `(%2)`",
    NULL,
    false,
};
static const Mistake UNENCLOSED = {
    "`%2` needs parentheses to be one argument",
    "put `(` and `)` round it",
    NULL,
    false,
};
static const Mistake TUPLE_FOR_ARGUMENTS = {
    "`%1` takes its arguments separated by spaces; with commas they are one tuple",
    "remove the commas, and the parentheses round all the arguments",
    NULL,
    true,
};
static const Mistake ARGUMENTS_FOR_TUPLE = {
    "`%1` takes its arguments as one tuple, in parentheses and with commas",
    "write them as `(first, second)`",
    NULL,
    true,
};
static const Mistake MISSING_ARGUMENT = {
    "`%1` is missing an argument here, so the result is still a function",
    "give `%1` all of its arguments",
    NULL,
    true,
};
static const Mistake SKIPPED_ARGUMENT = {
    "`%1` is missing an argument before `%2`",
    "give `%1` all of its arguments",
    NULL,
    true,
};

enum { MOST_ARGUMENTS = 8, MOST_ENDS = 60, LONGEST = 400 };

/* Further from the error than this, regrouping a formula would be a wild guess. */
enum { FAR = 10 };

/* A function or a constructor, and what it is given. */
typedef struct {
    const Suspect *suspect;
    Span head;
    Exprs arguments;
    int distance;
    bool is_argument; /* a name alone, given to another function */
} Call;

static bool is_infix(const Expr *expr) {
    const Expr *operands[2];
    if (expr->kind == EXPR_TUPLE) return false;
    return operator_infix(expr, operands) && operands[0]->span.begin >= expr->span.begin &&
           (expr->kind != EXPR_APPLY || expr->apply.function->span.begin > operands[0]->span.begin);
}

/* Whether `expr` may be an argument as it stands. */
static bool is_simple(const Scene *scene, const Expr *expr) {
    if (scene_is_enclosed(scene, expr->span) || operator_index(expr)) return true;
    if (strchr("+-", *span_text(expr->span))) return false;
    if (expr->kind == EXPR_CONSTRUCT) return !expr->construct.argument;
    return expr->kind == EXPR_CONSTANT || expr->kind == EXPR_VARIABLE || expr->kind == EXPR_LIST ||
           expr->kind == EXPR_ARRAY || expr->kind == EXPR_RECORD || expr->kind == EXPR_FIELD ||
           operator_prefix(expr);
}

/* The whole chain of operators in which the call is an operand. */
static Span chain_round(const Scene *scene, const Suspect *suspect) {
    for (int i = 0; i < MOST_ENDS && !scene_is_enclosed(scene, suspect->expr->span); i++) {
        const Suspect *outer = suspect->parent;
        if (outer && outer->expr->kind == EXPR_TUPLE && outer->parent &&
            outer->parent->expr->kind == EXPR_CONSTRUCT)
            outer = outer->parent; /* the pair under a `::` */
        if (!outer || !is_infix(outer->expr)) break;
        suspect = outer;
    }
    return suspect->expr->span;
}

static bool touches(const Word *word) { return word[-1].span.end == word->span.begin; }

/* Finds the words up to `limit` with which an argument from word `first` may end. */
static int argument_ends(const Scene *scene, int first, int limit, int ends[MOST_ENDS]) {
    int count = 0;
    for (int i = first, depth = 0; i <= limit && i < first + LONGEST && count < MOST_ENDS; i++) {
        int code = scene->words[i].code;
        depth += (word_closer(code) != 0) - word_closes(code);
        if (depth < 0) break;
        if (depth == 0 && word_ends_expr(code) && scene->words[i + 1].code != TOK_DOT)
            ends[count++] = i;
    }
    return count;
}

static void propose_wrapped(const Scene *scene, Repairs *repairs, const Mistake *mistake, int cost,
                            Span head, Span argument, Span whole) {
    Repair repair = {mistake, cost, argument, whole, .named = {head, argument}};
    repair_wrap(scene, repair_propose(scene, repairs, repair), argument, "(", ")");
}

/* From `head` to the argument that ends at ends[0], and on over any that follow it. */
static Span whole_call(const Scene *scene, Span head, const int *ends, int count) {
    int last = 0;
    while (last + 1 < count && word_starts_atom(scene->words[ends[last] + 1].code)) last++;
    return span_join(head, scene->words[ends[last]].span);
}

/* `f g x`, `f n - 1` and `f -1`. Words that touch, as in `f n-1`, were meant to stay together. */
static void propose_parentheses(const Scene *scene, Repairs *repairs, const Call *call) {
    Span chain = chain_round(scene, call->suspect);
    int limit = scene_word_at(scene, chain.end - 1), ends[MOST_ENDS];
    uint32_t call_end = call->arguments.count
                            ? call->arguments.items[call->arguments.count - 1]->span.end
                            : call->head.end;
    for (size_t i = 0; i < call->arguments.count; i++) {
        Span start = call->arguments.items[i]->span;
        int count = argument_ends(scene, scene_word_at(scene, start.begin), limit, ends);
        for (int j = 1; j < count && (j < MOST_ARGUMENTS || call->distance == 0); j++) {
            const Word *last = &scene->words[ends[j]];
            if (last->span.end > call_end && call->distance > FAR) break;
            int cost = call->distance + 3 + (last->span.end > call_end) +
                       (ends[j] < limit && touches(last + 1) && !word_closes(last[1].code) ? 3 : 0);
            Span argument = span_join(start, last->span);
            propose_wrapped(scene, repairs, &NEEDS_PARENTHESES, cost, call->head, argument,
                            whole_call(scene, call->head, ends + j, count - j));
        }
    }

    int sign = scene_word_at(scene, call_end), code = scene->words[sign].code;
    if ((code != TOK_MINUS && code != TOK_MINUSDOT) || sign >= limit) return;

    bool looks_negative = !touches(&scene->words[sign]) && touches(&scene->words[sign + 1]);
    int count = argument_ends(scene, sign + 1, limit, ends);
    for (int i = 0; i < count && i < MOST_ARGUMENTS; i++) {
        Span argument = scene_span(scene, sign, ends[i]);
        propose_wrapped(scene, repairs, &NEGATIVE_ARGUMENT,
                        call->distance + (looks_negative ? 0 : 7) + 3 * i, call->head, argument,
                        whole_call(scene, call->head, ends + i, count - i));
    }
}

/* `f (x, y + 1)` becomes `f x (y + 1)`. */
static void propose_spread(const Scene *scene, Repairs *repairs, const Call *call,
                           const Expr *tuple) {
    Repair *repair =
        repair_propose(scene, repairs,
                       (Repair){&TUPLE_FOR_ARGUMENTS, call->distance + 1, tuple->span,
                                span_join(call->head, tuple->span), .named = {call->head}});
    for (size_t i = 0; i <= tuple->elements.count; i++) {
        const Expr *before = i > 0 ? tuple->elements.items[i - 1] : NULL;
        const Expr *after = i < tuple->elements.count ? tuple->elements.items[i] : NULL;
        const Word *mark =
            &scene->words[scene_word_at(scene, before ? before->span.end : tuple->span.begin)];
        bool needs_space = after && (before ? touches(mark + 1) : touches(mark));
        const char *text =
            arena_printf(scene->arena, "%s%s", before && !is_simple(scene, before) ? ")" : "",
                         needs_space ? " " : "");
        repair_replace(scene, repair, mark->span, text);
        if (after && !is_simple(scene, after)) repair_before(scene, repair, after->span, "(");
    }
}

/* The words from `first` to the last of `ends` become a tuple, with a part for each end. */
static void propose_tuple(const Scene *scene, Repairs *repairs, int cost, Span head, int first,
                          const int *ends, int count) {
    Span tuple = scene_span(scene, first, ends[count - 1]);
    Repair *repair = repair_propose(
        scene, repairs,
        (Repair){&ARGUMENTS_FOR_TUPLE, cost, tuple, span_join(head, tuple), .named = {head}});
    repair_wrap(scene, repair, tuple, "(", ")");
    for (int i = 0; i + 1 < count; i++)
        repair_after(scene, repair, scene->words[ends[i]].span, ",");
}

/* How many parameters the nearest definition of `name` above it has; -1 if there is none. */
static int parameter_count(const Scene *scene, Span name) {
    const Word *words = scene->words;
    for (int i = scene_word_at(scene, name.begin) - 1; i > scene->first; i--) {
        int before = words[i - 1].code, count = 0;
        if (before != TOK_LET && before != TOK_REC && before != TOK_ALSO) continue;
        if (!spans_spell_alike(words[i].span, name)) continue;
        for (i++; i < scene->last && words[i].code != TOK_EQUAL && words[i].code != TOK_COLON;
             i++) {
            if (word_closer(words[i].code)) i = scene_block_end(scene, i, -1) + 1;
            count++;
        }
        return count + (i < scene->last && words[i + 1].code == TOK_FUNCTION);
    }
    return -1;
}

/* Given one argument of any type, `printf` and `failwith` accept whatever follows. To notice that,
 * this adds the argument and also gives the last one a type that nobody would want. */
static const Repair *with_odd_last(const Scene *scene, const Call *call, Span before) {
    Repair *control = arena_alloc(scene->arena, sizeof *control);
    repair_after(scene, control, before, " " ANY_VALUE);
    repair_wrap(scene, control, call->arguments.items[call->arguments.count - 1]->span, " (lazy ",
                ")");
    return control;
}

/* Puts `value` after the last argument. A name that is itself an argument needs parentheses. */
static Repair *with_last(const Scene *scene, const Call *call, Repair repair, const char *value) {
    Repair *made = arena_copy(scene->arena, &repair, sizeof repair);
    if (call->is_argument) repair_before(scene, made, repair.place, "(");
    repair_after(scene, made, repair.place,
                 arena_printf(scene->arena, call->is_argument ? " %s)" : " %s", value));
    return made;
}

static void propose_argument(const Scene *scene, Repairs *repairs, const Call *call) {
    Exprs given = call->arguments;
    int wanted = parameter_count(scene, call->head), lacking = wanted - (int)given.count;
    int cost = call->distance + (lacking > 0 ? 4 : wanted < 0 ? 9 : 14);
    if (given.count == 0 && (wanted <= 0 || call->is_argument)) {
        if (call->distance > 0) return;
        cost += 5;
    }
    Span whole =
        given.count ? span_join(call->head, given.items[given.count - 1]->span) : call->head;
    Repair repair = {&MISSING_ARGUMENT, cost, whole, whole, .named = {call->head}};
    if (given.count > 0 || wanted > 0)
        ARRAY_PUSH(scene->arena, repairs, with_last(scene, call, repair, ANY_VALUE));
    if (lacking == 2)
        ARRAY_PUSH(scene->arena, repairs, with_last(scene, call, repair, ANY_VALUE " " ANY_VALUE));

    /* If `()` fits and a number does not, we know just what to write. */
    Repair *unit = with_last(scene, call, repair, "()");
    unit->cost -= 3;
    unit->control = with_last(scene, call, repair, "0");
    if (given.count <= 1) ARRAY_PUSH(scene->arena, repairs, unit);

    repair.mistake = &SKIPPED_ARGUMENT;
    repair.cost++;
    for (size_t i = 0; i < given.count; i++) {
        Span before = i > 0 ? given.items[i - 1]->span : call->head;
        repair.named[1] = given.items[i]->span;
        repair.control = lacking > 0 ? NULL : with_odd_last(scene, call, before);
        repair_after(scene, repair_propose(scene, repairs, repair), before, " " ANY_VALUE);
    }
}

static void propose_for_call(const Scene *scene, Repairs *repairs, const Call *call) {
    Exprs arguments = call->arguments;
    if (!call->is_argument) propose_parentheses(scene, repairs, call);
    if (call->suspect->expr->kind == EXPR_CONSTRUCT) return;
    propose_argument(scene, repairs, call);
    int ends[MOST_ARGUMENTS];
    for (size_t i = 0; i < arguments.count; i++) {
        const Expr *argument = arguments.items[i];
        if (argument->kind == EXPR_TUPLE && argument->elements.count <= MOST_ARGUMENTS)
            propose_spread(scene, repairs, call, argument);
        ends[i] = scene_word_at(scene, argument->span.end - 1);
    }
    if (arguments.count > 1)
        propose_tuple(scene, repairs, call->distance + 5, call->head,
                      scene_word_at(scene, arguments.items[0]->span.begin), ends,
                      (int)arguments.count);
}

/* Fills in `call`, if the suspect is written as one. A name alone is a call with no arguments. */
static bool read_call(const Scene *scene, const Suspect *suspect, Call *call) {
    const Expr *expr = suspect->expr, *outer = suspect->parent ? suspect->parent->expr : NULL;
    if (!expr || is_infix(expr) || operator_prefix(expr) || operator_index(expr)) return false;
    *call = (Call){.suspect = suspect, .distance = scene_distance(scene, expr->span)};
    if (expr->kind == EXPR_APPLY) {
        call->head = expr->apply.function->span;
        call->arguments = expr->apply.arguments;
    } else if (expr->kind == EXPR_CONSTRUCT && !strchr("([tf", expr->construct.path->name[0])) {
        call->head = expr->construct.path->span;
        if (expr->construct.argument)
            call->arguments = (Exprs){(Expr **)&expr->construct.argument, 1, 1};
    } else if (expr->kind == EXPR_VARIABLE) {
        call->head = expr->span;
        call->is_argument = outer && outer->kind == EXPR_APPLY && !is_infix(outer);
        if (call->is_argument && (outer->apply.function == expr || call->distance > 0))
            return false;
        if (operator_level(expr->variable.path->name) != LEVEL_ATOM) return false;
    }
    return call->head.source && call->arguments.count <= MOST_ARGUMENTS;
}

/* The first word of the simple expression that ends with word `last`. */
static int atom_start(const Scene *scene, int last) {
    int first = last;
    for (int depth = 0; first > scene->first; first--) {
        int code = scene->words[first].code, before = scene->words[first - 1].code;
        depth += word_closes(code) - (word_closer(code) != 0);
        if (depth <= 0 && code != TOK_DOT && before != TOK_DOT && before != TOK_BANG) break;
    }
    return first;
}

/* Some arguments do not even parse without parentheses: `Some f x`, `map fun x -> x l`,
 * `let first x :: rest =`, `Node left x right`. */
static void propose_for_syntax(const Scene *scene, Repairs *repairs) {
    const Word *error = &scene->words[scene->at];
    bool is_function = error->code == TOK_FUN || error->code == TOK_FUNCTION;
    if (scene->at < 1 || (error->starts_line && !is_function) || !word_ends_expr(error[-1].code))
        return;
    bool starts_here = word_starts_expr(error->code) && !word_starts_atom(error->code);
    int first = starts_here ? scene->at : atom_start(scene, scene->at - 1), ends[MOST_ENDS];
    if (first == 0 || !word_ends_expr(scene->words[first - 1].code) || error->code == TOK_LET)
        return;
    Span head = scene->words[first - 1].span;
    int count = argument_ends(
        scene, first, scene_block_end(scene, first, error->indent - error->starts_line), ends);
    for (int i = 0; i < count; i++) {
        if (ends[i] < scene->at) continue;
        Span argument = scene_span(scene, first, ends[i]);
        propose_wrapped(scene, repairs, &UNENCLOSED, 6, head, argument, span_join(head, argument));
        if (!starts_here && i < MOST_ARGUMENTS)
            propose_tuple(scene, repairs, 7, head, first, ends, i + 1);
    }
}

void propose_calls(const Scene *scene, Repairs *repairs) {
    if (scene->verdict.fault == FAULT_SYNTAX) propose_for_syntax(scene, repairs);
    for (size_t i = 0; i < scene->suspects.count; i++) {
        Call call;
        if (read_call(scene, scene->suspects.items[i], &call))
            propose_for_call(scene, repairs, &call);
    }
}
