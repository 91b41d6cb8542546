/* eval.c - computing with the tree (the book's eval.ml): first both operands, then the operator.
 * Nothing here knows about precedence or parentheses. The parser has put them into the shape. */
#include "calc/eval.h"

#include <inttypes.h>

/* In C an overflow is undefined, so the compiler's checked arithmetic is used. */
static bool apply(Operator op, int64_t left, int64_t right, int64_t *result) {
    switch (op) {
    case OP_MINUS: return !__builtin_sub_overflow(left, right, result);
    case OP_TIMES: return !__builtin_mul_overflow(left, right, result);
    }
    return false;
}

static bool eval_op(const Expr *expr, Diag *diag, int64_t *value) {
    int64_t left = 0, right = 0;
    if (!eval(expr->left, diag, &left) || !eval(expr->right, diag, &right)) return false;
    if (apply(expr->op, left, right, value)) return true;
    diag_error(diag, expr->span, "overflow: this result does not fit in 64 bits");
    diag_hint(diag, "integers go from %" PRId64 " to %" PRId64, INT64_MIN, INT64_MAX);
    return false;
}

bool eval(const Expr *expr, Diag *diag, int64_t *value) {
    switch (expr->kind) {
    case EXPR_NUM: *value = expr->number; return true;
    case EXPR_OP: return eval_op(expr, diag, value);
    }
    return false;
}
