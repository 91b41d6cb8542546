/* operators.h - recognising operators in a tree, where they are ordinary applications. */
#ifndef MINICAML_SYNTAX_OPERATORS_H
#define MINICAML_SYNTAX_OPERATORS_H

#include "minicaml/syntax/syntax.h"

/* How tightly a form holds together, from the loosest. The order is that of parser.y's table. */
typedef enum {
    LEVEL_SEQUENCE, /* also `as` in a pattern, and `->` in a type */
    LEVEL_ASSIGN,   /* also `|` in a pattern */
    LEVEL_COMMA,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_COMPARE,
    LEVEL_CONCAT,
    LEVEL_CONS,
    LEVEL_ADD,
    LEVEL_MULTIPLY, /* also `*` in a type */
    LEVEL_POWER,
    LEVEL_SIGN,
    LEVEL_APPLY,
    LEVEL_DOT,
    LEVEL_PREFIX,
    LEVEL_ATOM,
} Level;

/* The level of the operator `name`; LEVEL_ATOM if it is an ordinary name. */
Level operator_level(const char *name);
bool operator_groups_right(Level level);
bool operator_is_symbol(char character);

/* If `expr` is `left op right` (`::` too), returns op and sets `operands`; otherwise NULL. */
const char *operator_infix(const Expr *expr, const Expr *operands[2]);

/* If `expr` is `op operand`, returns op, which for `-x` is "~-"; otherwise NULL. */
const char *operator_prefix(const Expr *expr);

/* If `expr` is `a.(i)` or `s.[i]`, with or without `<- value`, returns "()" or "[]". */
const char *operator_index(const Expr *expr);

/* Whether `pattern` is `head :: tail`. */
bool operator_is_cons_pattern(const Pattern *pattern);

#endif
