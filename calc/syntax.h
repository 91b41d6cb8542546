/* syntax.h - the calculator's abstract syntax tree (the book's syntax.ml).
 * It is smaller than the grammar: parentheses are only in the tree's shape, and -x is 0 - x. */
#ifndef CALC_SYNTAX_H
#define CALC_SYNTAX_H

#include "common/front_end.h"

typedef enum { OP_MINUS, OP_TIMES } Operator;
typedef enum { EXPR_NUM, EXPR_OP } ExprKind;

typedef struct Expr Expr;
struct Expr {
    ExprKind kind;
    Span span;
    int height;
    union {
        int64_t number; /* EXPR_NUM */
        struct {        /* EXPR_OP */
            const Expr *left;
            Operator op;
            const Expr *right;
        };
    };
};

/* Nodes live in the parse's arena. A tree that is too deep makes the parse fail. */
Expr *expr_num(Parse *parse, Span span, int64_t number);
Expr *expr_op(Parse *parse, Span span, const Expr *left, Operator op, const Expr *right);

/* Turns an Expr into the neutral tree, from which it is printed and drawn. */
Tree *expr_to_tree(Arena *arena, const void *root);

/* lexer.l and parser.y together: they make an Expr. */
extern const FrontEnd calc_front_end;

#endif
