/* eval.c - computing with the tree (the book's eval.ml): first both operands, then the operator.
 * Nothing here knows about precedence or parentheses. The parser has put them into the shape. */
#include "calc/eval.h"

#include "common/integer.h"

static int64_t eval_op(const Expr *expr, Diag *diag) {
    int64_t left = eval(expr->left, diag);
    int64_t right = eval(expr->right, diag);
    if (diag->errors > 0) return 0;
    switch (expr->op) {
    case OP_MINUS: return integer_subtract(diag, expr->span, left, right);
    case OP_TIMES: return integer_multiply(diag, expr->span, left, right);
    }
    return 0;
}

int64_t eval(const Expr *expr, Diag *diag) {
    switch (expr->kind) {
    case EXPR_NUM: return expr->number;
    case EXPR_OP: return eval_op(expr, diag);
    }
    return 0;
}
