/* operators.c - the wrong operator or separator: `+` for `+.`, `::` for `@`, `=` for `:=`, commas
 * in a list, and a reference without its `!`. Each parses, and gives a type that clashes later. */
#include "minicaml/hints/repair.h"

#include "minicaml/syntax/operators.h"

#include <string.h>

static const Mistake INT_OPERATOR = {
    "`%1` works on int only; for float it is `%1.`",
    "write `%1.`, and give each number a decimal point",
    NULL,
    true,
};
static const Mistake MIXED_ARITHMETIC = {
    "`%1` works on int only, and this mixes int with float; for float it is `%1.`",
    "write `%1.`, and convert `%2` with `float_of_int`",
    NULL,
    false,
};
static const Mistake FLOAT_OPERATOR = {
    "`%1` works on float only; the operators for int have no dot",
    "remove the dot",
    NULL,
    true,
};
static const Mistake INT_LITERAL = {
    "`%1` is an int, but a float is needed here",
    "write `%1.0`",
    NULL,
    true,
};
static const Mistake PLUS_ON_STRINGS = {
    "`+` adds one int to another; `^` joins one string to another",
    "write `^`",
    NULL,
    true,
};
static const Mistake CONS_FOR_APPEND = {
    "`::` puts one element in front of a list; two lists are joined with `@`",
    "write `@` in place of `::`",
    NULL,
    true,
};
static const Mistake APPEND_FOR_CONS = {
    "`@` joins two lists; one element is put in front of a list with `::`",
    "write `::` in place of `@`",
    NULL,
    true,
};
static const Mistake ELEMENT_AT_END = {
    "`%1` needs a list on its right; one element is added at the end with `@ [...]`",
    "write `@ [%2]`",
    NULL,
    true,
};
static const Mistake LIST_COMMAS = {
    "elements are separated by semicolons; with commas, this holds one tuple",
    "write `;` in place of each `,`",
    NULL,
    true,
};
static const Mistake MISSING_BANG = {
    "`%1` is a reference; its contents are `!%1`",
    "write `!%1`",
    NULL,
    true,
};
static const Mistake EXTRA_BANG = {
    "`!%1` is the contents of a reference, but here `%1` itself is needed",
    "remove the `!`",
    NULL,
    true,
};
static const Mistake EQUAL_FOR_ASSIGN = {
    "`=` compares, and changes nothing; `%1` is assigned with `%3`",
    "write `%3` in place of `=`",
    NULL,
    false,
};
static const Mistake WRONG_ASSIGN = {
    "`:=` assigns to a reference; an element or a mutable field is assigned with `<-`",
    "write `<-` in place of `:=`",
    NULL,
    false,
};

enum { LONGEST_CHAIN = 40 };

/* An expression that is written `left symbol right`. */
typedef struct {
    const Suspect *suspect;
    const Expr *left, *right;
    Span symbol, whole;
    int distance;
} Infix;

static bool read_infix(const Scene *scene, const Expr *expr, Infix *infix) {
    const Expr *operands[2];
    const char *name = operator_infix(expr, operands);
    if (!name) return false;
    Span symbol = scene->words[scene_word_at(scene, operands[0]->span.end)].span;
    Span whole = span_join(operands[0]->span, operands[1]->span);
    *infix = (Infix){NULL, operands[0], operands[1], symbol, whole, scene_distance(scene, whole)};
    return span_spells(symbol, name);
}

static Repair *propose_symbol(const Scene *scene, Repairs *repairs, const Infix *infix,
                              const Mistake *mistake, int cost, const char *symbol) {
    Repair *repair =
        repair_propose(scene, repairs,
                       (Repair){mistake, infix->distance + cost, infix->symbol, infix->whole,
                                .named = {infix->symbol, infix->right->span}, .word = symbol});
    repair_replace(scene, repair, infix->symbol, symbol);
    return repair;
}

/* ---- Arithmetic ---- */

static bool is_arithmetic(Span symbol, int length) {
    const char *text = span_text(symbol);
    return span_length(symbol) == length && strchr("+-*/", text[0]) &&
           (length == 1 || text[1] == '.');
}

static bool is_int_literal(const Expr *expr) {
    return expr->kind == EXPR_CONSTANT && expr->constant.kind == CONSTANT_INT;
}

static void add_decimal_point(const Scene *scene, Repair *repair, const Expr *literal) {
    int last = scene_word_at(scene, literal->span.end - 1);
    while (word_closes(scene->words[last].code)) last--;
    repair_after(scene, repair, scene->words[last].span, ".0");
}

/* Makes floats of a whole formula, down to its variables and calls. */
static void make_float(const Scene *scene, Repair *repair, const Expr *expr, int depth) {
    Infix infix;
    if (is_int_literal(expr)) add_decimal_point(scene, repair, expr);
    if (depth > LONGEST_CHAIN || repair->edits.count > LONGEST_CHAIN) return;
    if (operator_prefix(expr) && span_spells(expr->apply.function->span, "-")) {
        repair_replace(scene, repair, expr->apply.function->span, "-.");
        make_float(scene, repair, expr->apply.arguments.items[0], depth + 1);
    }
    if (!read_infix(scene, expr, &infix)) return;
    if (!is_arithmetic(infix.symbol, 1) && !is_arithmetic(infix.symbol, 2)) return;
    if (is_arithmetic(infix.symbol, 1))
        repair_replace(scene, repair, infix.symbol,
                       arena_printf(scene->arena, "%c.", *span_text(infix.symbol)));
    make_float(scene, repair, infix.left, depth + 1);
    make_float(scene, repair, infix.right, depth + 1);
}

/* The formula may go on above this operator, so each larger one is tried too. */
static void propose_float_formula(const Scene *scene, Repairs *repairs, const Suspect *suspect,
                                  Span symbol) {
    int cost = 1 + scene_distance(scene, suspect->expr->span);
    for (int i = 0; suspect && i < LONGEST_CHAIN; i++, suspect = suspect->parent) {
        Infix outer;
        if (i > 0 && !(read_infix(scene, suspect->expr, &outer) &&
                       (is_arithmetic(outer.symbol, 1) || is_arithmetic(outer.symbol, 2))))
            break;
        Repair repair = {&INT_OPERATOR, cost + (i > 0), symbol, suspect->expr->span,
                         .named = {symbol}};
        make_float(scene, &repair, suspect->expr, 0);
        if (repair.edits.count) repair_propose(scene, repairs, repair);
    }
}

/* `List.fold_left (+) 0.0` */
static void propose_float_function(const Scene *scene, Repairs *repairs, const Expr *name) {
    const Word *word = &scene->words[scene_word_at(scene, name->span.begin)];
    if (word->code != TOK_LPAREN || !is_arithmetic(word[1].span, 1)) return;
    Repair repair = {&INT_OPERATOR, 1 + scene_distance(scene, name->span), word[1].span, name->span,
                     .named = {word[1].span}};
    repair_replace(scene, repair_propose(scene, repairs, repair), word[1].span,
                   arena_printf(scene->arena, "%c.", *span_text(word[1].span)));
}

static void propose_arithmetic(const Scene *scene, Repairs *repairs, const Infix *infix) {
    char symbol = *span_text(infix->symbol);
    if (is_arithmetic(infix->symbol, 2))
        propose_symbol(scene, repairs, infix, &FLOAT_OPERATOR, 8,
                       arena_printf(scene->arena, "%c", symbol));
    if (!is_arithmetic(infix->symbol, 1)) return;
    propose_float_formula(scene, repairs, infix->suspect, infix->symbol);
    if (symbol == '+') propose_symbol(scene, repairs, infix, &PLUS_ON_STRINGS, 4, "^");
    for (int side = 0; side < 2 && infix->distance == 0; side++) {
        const Expr *operand = side ? infix->right : infix->left;
        bool is_bare = operand->kind == EXPR_VARIABLE || scene_is_enclosed(scene, operand->span);
        Repair *repair = propose_symbol(scene, repairs, infix, &MIXED_ARITHMETIC, 16,
                                        arena_printf(scene->arena, "%c.", symbol));
        repair->named[1] = operand->span;
        repair_wrap(scene, repair, operand->span, is_bare ? "float_of_int " : "float_of_int (",
                    is_bare ? "" : ")");
    }
}

/* ---- Lists ---- */

static void propose_joining(const Scene *scene, Repairs *repairs, const Infix *infix) {
    bool is_cons = span_spells(infix->symbol, "::");
    if (!is_cons && !span_spells(infix->symbol, "@")) return;
    propose_symbol(scene, repairs, infix, is_cons ? &CONS_FOR_APPEND : &APPEND_FOR_CONS, 2,
                   is_cons ? "@" : "::");
    Repair *repair = propose_symbol(scene, repairs, infix, &ELEMENT_AT_END, 5, "@");
    repair_wrap(scene, repair, infix->right->span, "[", "]");
}

/* Replaces the commas of `list`, and of the lists within it down to `deepest`. In a list of pairs
 * without parentheses, only every second comma is meant: that is the `stride`. */
static void propose_semicolons(const Scene *scene, Repairs *repairs, Span list, int deepest,
                               int stride) {
    int first = scene_word_at(scene, list.begin), brackets[LONGEST_CHAIN], depth = 0, commas = 0;
    Repair repair = {&LIST_COMMAS, scene_distance(scene, list) / 4 + 3 * (stride - 1),
                     .shown = list};
    for (const Word *word = &scene->words[first]; word->span.begin < list.end; word++) {
        if (word_closer(word->code) && depth == LONGEST_CHAIN) return;
        if (word_closer(word->code)) brackets[depth++] = word->code;
        if (word_closes(word->code) && depth > 0) depth--;
        if (word->code != TOK_COMMA || depth == 0 || depth > deepest) continue;
        if (brackets[depth - 1] != TOK_LBRACKET && brackets[depth - 1] != TOK_LBRACKETBAR) continue;
        if (++commas % stride != 0) continue;
        if (repair.edits.count == 0) repair.place = word->span;
        repair_replace(scene, &repair, word->span, ";");
    }
    if (repair.edits.count) repair_propose(scene, repairs, repair);
}

static void propose_lists(const Scene *scene, Repairs *repairs, Span list) {
    bool is_nested = memchr(span_text(list) + 1, '[', (size_t)span_length(list) - 1) != NULL;
    if (is_nested) propose_semicolons(scene, repairs, list, LONGEST_CHAIN, 1);
    for (int stride = 1; stride <= 3; stride++) propose_semicolons(scene, repairs, list, 1, stride);
}

/* Whether the suspect is a list or an array that has a tuple without parentheses in it. */
static bool has_bare_tuple(const Scene *scene, const Suspect *suspect) {
    const Expr *expr = suspect->expr;
    const Pattern *pattern = suspect->pattern;
    if (pattern)
        return (pattern->kind == PATTERN_LIST || pattern->kind == PATTERN_ARRAY) &&
               pattern->elements.count == 1 && pattern->elements.items[0]->kind == PATTERN_TUPLE &&
               !scene_is_enclosed(scene, pattern->elements.items[0]->span);
    if (expr->kind != EXPR_LIST && expr->kind != EXPR_ARRAY) return false;
    for (size_t i = 0; i < expr->elements.count; i++) {
        const Expr *element = expr->elements.items[i];
        if (element->kind == EXPR_TUPLE && !scene_is_enclosed(scene, element->span)) return true;
    }
    return false;
}

/* ---- References ---- */

/* Whether the value of `suspect` is thrown away, as that of an assignment is. */
static bool is_statement(const Suspect *suspect) {
    const Expr *expr = suspect->expr, *outer = suspect->parent ? suspect->parent->expr : NULL;
    if (!outer) return true;
    if (outer->kind == EXPR_IF) return expr != outer->if_.test;
    if (outer->kind == EXPR_WHILE) return expr != outer->while_.test;
    return outer->kind != EXPR_APPLY;
}

static void propose_assignment(const Scene *scene, Repairs *repairs, const Infix *infix) {
    bool is_cell = infix->left->kind == EXPR_FIELD || operator_index(infix->left);
    if (is_cell && span_spells(infix->symbol, ":="))
        propose_symbol(scene, repairs, infix, &WRONG_ASSIGN, 2, "<-");
    if (!span_spells(infix->symbol, "=")) return;
    int cost = is_statement(infix->suspect) ? 0 : 8;
    Span target = infix->left->span;
    if (is_cell)
        propose_symbol(scene, repairs, infix, &EQUAL_FOR_ASSIGN, cost, "<-")->named[0] = target;
    Repair *repair = propose_symbol(scene, repairs, infix, &EQUAL_FOR_ASSIGN, cost, ":=");
    if (*span_text(target) == '!') {
        repair_replace(scene, repair, (Span){target.source, target.begin, target.begin + 1}, "");
        target.begin++;
    }
    repair->named[0] = target;
    if (infix->left->kind != EXPR_VARIABLE) return;

    /* Whoever writes `n = n + 1` is thinking of a variable, and so leaves out the `!` too. */
    for (int i = scene_word_at(scene, infix->right->span.begin);
         scene->words[i].span.begin < infix->whole.end && repair->edits.count < LONGEST_CHAIN; i++)
        if (spans_spell_alike(scene->words[i].span, target) &&
            scene->words[i - 1].code != TOK_BANG && scene->words[i - 1].code != TOK_DOT)
            repair_before(scene, repair, scene->words[i].span, "!");
}

/* Whether the program has `name = ref`, `name :=` or `!name`, as it would for a reference. */
static bool seems_reference(const Scene *scene, Span name) {
    for (int i = scene->first + 1; i < scene->last; i++) {
        const Word *word = &scene->words[i];
        if (word->code != TOK_VAR || !spans_spell_alike(word->span, name)) continue;
        if (word[-1].code == TOK_BANG || word[1].code == TOK_COLONEQUAL) return true;
        if (word[1].code == TOK_EQUAL && span_spells(word[2].span, "ref")) return true;
    }
    return false;
}

static void propose_bang(const Scene *scene, Repairs *repairs, const Suspect *suspect) {
    const Expr *expr = suspect->expr;
    Span span = expr->span;
    int distance = scene_distance(scene, span);
    if (operator_prefix(expr) && span_spells(expr->apply.function->span, "!")) {
        Repair repair = {&EXTRA_BANG, 6 + distance, span,
                         .named = {expr->apply.arguments.items[0]->span}};
        repair_replace(scene, repair_propose(scene, repairs, repair), expr->apply.function->span,
                       "");
    }
    if (expr->kind == EXPR_VARIABLE) {
        span = expr->variable.path->span;
        if (!word_ends_expr(scene->words[scene_word_at(scene, span.begin)].code)) return;
        bool is_likely =
            seems_reference(scene, scene->words[scene_word_at(scene, span.end - 1)].span);
        if (!is_likely && distance > 2) return;
        Repair repair = {&MISSING_BANG, (is_likely ? 1 : 16) + distance, span, .named = {span}};
        repair_before(scene, repair_propose(scene, repairs, repair), span, "!");
    } else if (distance == 0 && (expr->kind == EXPR_FIELD || operator_index(expr))) {
        Repair repair = {&MISSING_BANG, 10, span, span, .named = {span}};
        repair_wrap(scene, repair_propose(scene, repairs, repair), span, "!(", ")");
    }
}

void propose_operators(const Scene *scene, Repairs *repairs) {
    for (size_t i = 0; i < scene->suspects.count; i++) {
        const Suspect *suspect = scene->suspects.items[i];
        const Expr *expr = suspect->expr;
        if (has_bare_tuple(scene, suspect))
            propose_lists(scene, repairs, expr ? expr->span : suspect->pattern->span);
        if (!expr) continue;
        propose_bang(scene, repairs, suspect);
        if (expr->kind == EXPR_VARIABLE) propose_float_function(scene, repairs, expr);
        if (operator_prefix(expr) && span_spells(expr->apply.function->span, "-"))
            propose_float_formula(scene, repairs, suspect, expr->apply.function->span);
        int distance = scene_distance(scene, expr->span);
        if (is_int_literal(expr) && distance <= 3) {
            Repair repair = {&INT_LITERAL, 5 + 4 * distance, expr->span, .named = {expr->span}};
            add_decimal_point(scene, repair_propose(scene, repairs, repair), expr);
        }
        Infix infix;
        if (!read_infix(scene, expr, &infix)) continue;
        infix.suspect = suspect;
        propose_arithmetic(scene, repairs, &infix);
        propose_joining(scene, repairs, &infix);
        propose_assignment(scene, repairs, &infix);
    }
}
