/* syntax.c - making the calculator's tree, and showing it. */
#include "calc/syntax.h"

#include "calc/parser.h"

#include <inttypes.h>

/* Each operator's constructor in the book, and its sign. */
static const struct {
    const char *name, *sign;
} OPERATORS[] = {
    [OP_MINUS] = {"Minus", "-"},
    [OP_TIMES] = {"Times", "*"},
};

static Expr *expr_new(Parse *parse, Expr expr) {
    parse_check_height(parse, expr.span, expr.height);
    return arena_copy(parse->arena, &expr, sizeof expr);
}

Expr *expr_num(Parse *parse, Span span, int64_t number) {
    return expr_new(parse, (Expr){EXPR_NUM, span, 1, .number = number});
}

Expr *expr_op(Parse *parse, Span span, const Expr *left, Operator op, const Expr *right) {
    int height = 1 + (left->height > right->height ? left->height : right->height);
    return expr_new(parse, (Expr){EXPR_OP, span, height, .left = left, .op = op, .right = right});
}

static Tree *operator_to_tree(Arena *arena, const Expr *expr) {
    Tree *tree = tree_new(arena, expr->span, OPERATORS[expr->op].name);
    tree->notation = OPERATORS[expr->op].sign;
    return tree;
}

Tree *expr_to_tree(Arena *arena, const void *root) {
    const Expr *expr = root;
    switch (expr->kind) {
    case EXPR_NUM:
        return tree_leaf(arena, expr->span, "Num", arena_printf(arena, "%" PRId64, expr->number));
    case EXPR_OP:
        return tree_node(
            arena, expr->span, "Op", "(%[])", {"left", expr_to_tree(arena, expr->left)},
            {"op", operator_to_tree(arena, expr)}, {"right", expr_to_tree(arena, expr->right)});
    }
    return NULL;
}

extern const Scanner calc_scanner;            /* from lexer.l */
extern const Automaton calc_parser_automaton; /* from bison's report on parser.y */

const FrontEnd calc_front_end = {
    .scanner = &calc_scanner,
    .parser = {calc_parse, &calc_parser_automaton},
    .to_tree = expr_to_tree,
};
