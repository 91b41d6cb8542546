/* order.h - the exception to the rule that a tuple is evaluated from the right. */
#ifndef MINICAML_SYNTAX_ORDER_H
#define MINICAML_SYNTAX_ORDER_H

#include "minicaml/syntax/syntax.h"

/* Is this a `match (a, b) with`, or a `let` that OCaml reads as one? Then `a` comes before `b`. */
bool takes_tuple_from_left(const Expr *expr);

/* A `match` with an `exception` case evaluates its subject like any other expression. */
bool has_exception_case(const Expr *match);

#endif
