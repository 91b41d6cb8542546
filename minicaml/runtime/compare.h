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

/* Eight bytes as a number that sorts as they do. Compilers make this one instruction. */
static inline uint64_t compare_key(const Value *word) {
    const unsigned char *const bytes = (const unsigned char *)word;
    return (uint64_t)bytes[0] << 56 | (uint64_t)bytes[1] << 48 | (uint64_t)bytes[2] << 40 |
           (uint64_t)bytes[3] << 32 | (uint64_t)bytes[4] << 24 | (uint64_t)bytes[5] << 16 |
           (uint64_t)bytes[6] << 8 | bytes[7];
}

/* A word at a time. That is right even at the end, because NULs fill a string's last word. */
static inline Ordering compare_strings(Value left, Value right) {
    const size_t length = value_length(left), other_length = value_length(right);
    const Value *word = value_fields(left) + 1, *other = value_fields(right) + 1;
    for (size_t done = sizeof(Value); *word == *other; word++, other++, done += sizeof(Value))
        if (done > length || done > other_length)
            return compare_ints((int64_t)length, (int64_t)other_length);
    return compare_key(word) < compare_key(other) ? ORDER_LESS : ORDER_GREATER;
}

/* A `total` comparison is that of `compare`: nan equals itself and is below all other floats.
 * Meeting a function raises Invalid_argument and returns ORDER_RAISED. */
Ordering compare_values(Vm *vm, Value left, Value right, bool total);

#endif
