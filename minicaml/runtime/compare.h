/* compare.h - structural comparison: `=`, `<` and `compare`, on values of any type. */
#ifndef MINICAML_RUNTIME_COMPARE_H
#define MINICAML_RUNTIME_COMPARE_H

#include "minicaml/runtime/primitive.h"

/* One bit each, so that an operator is the set of orderings that make it true. */
typedef enum {
    ORDER_RAISED = 0,
    ORDER_LESS = 1,
    ORDER_EQUAL = 2,
    ORDER_GREATER = 4,
    ORDER_NONE = 8, /* nan is neither below, above nor equal to anything */
    ORDER_ANY = 15,
} Ordering;

static inline Ordering compare_ints(int64_t left, int64_t right) {
    return (Ordering)(1 << ((left > right) + (left >= right)));
}

static inline Ordering compare_floats(double left, double right) {
    if (left < right) return ORDER_LESS;
    if (left > right) return ORDER_GREATER;
    return left == right ? ORDER_EQUAL : ORDER_NONE;
}

/* Most strings differ in their first byte, which even the empty string has: its NUL. */
static inline Ordering compare_strings(Value left, Value right) {
    const unsigned char first = *value_bytes(left), other = *value_bytes(right);
    if (first != other) return compare_ints(first, other);
    const size_t length = value_length(left), other_length = value_length(right);
    const size_t common = length < other_length ? length : other_length;
    const int order = common > 1 ? memcmp(value_bytes(left), value_bytes(right), common) : 0;
    return order ? compare_ints(order, 0) : compare_ints((int64_t)length, (int64_t)other_length);
}

/* A `total` comparison is that of `compare`: nan equals itself and is below all other floats.
 * Meeting a function raises Invalid_argument and returns ORDER_RAISED. */
Ordering compare_values(Vm *vm, Value left, Value right, bool total);

#endif
