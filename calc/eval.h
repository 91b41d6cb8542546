/* eval.h - the value of an expression. */
#ifndef CALC_EVAL_H
#define CALC_EVAL_H

#include "calc/syntax.h"

/* Sets `value` and returns true. If a result does not fit in 64 bits, reports the operation to
 * `diag` and returns false. */
bool eval(const Expr *expr, Diag *diag, int64_t *value);

#endif
