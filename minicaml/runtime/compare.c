/* compare.c - comparing two values field by field.
 *
 * The fields that still wait for their turn are kept in an array rather than in C's own stack, so
 * the depth of a value does not matter. A list needs only one entry, however long it is. */
#include "minicaml/runtime/compare.h"

#include <math.h>
#include <stdlib.h>

#include "minicaml/runtime/machine.h"

enum { FIRST_CAPACITY = 32, MOST_PENDING = 1 << 24 };

typedef struct {
    const Value *left, *right;
    size_t count;
} Pending;

typedef struct {
    Pending *items;
    size_t count, capacity;
} Agenda;

/* The first few entries are in the caller's frame, so small values need no malloc. */
static bool agenda_grow(Agenda *agenda) {
    Pending *const items =
        agenda->capacity < MOST_PENDING ? malloc(2 * agenda->capacity * sizeof *items) : NULL;
    if (!items) return false;
    memcpy(items, agenda->items, agenda->count * sizeof *items);
    if (agenda->capacity > FIRST_CAPACITY) free(agenda->items);
    agenda->items = items;
    agenda->capacity *= 2;
    return true;
}

static Ordering fail(Vm *vm, StandardException exception, const char *message) {
    vm_raise(vm, exception, message);
    return ORDER_RAISED;
}

/* Compares what two values are on the outside, and puts their fields on the agenda. */
static Ordering compare_outside(Vm *vm, Agenda *agenda, Value left, Value right, bool total) {
    if (value_is_int(left))
        return value_is_int(right) ? compare_ints((int64_t)left, (int64_t)right) : ORDER_LESS;
    if (value_is_int(right)) return ORDER_GREATER;
    if (total && left == right) return ORDER_EQUAL;
    if (value_tag(left) != value_tag(right)) return compare_ints(value_tag(left), value_tag(right));

    switch (value_tag(left)) {
    case TAG_STRING: return compare_strings(left, right);
    case TAG_CLOSURE: return fail(vm, EXCEPTION_INVALID_ARGUMENT, "compare: functional value");
    case TAG_IDENTITY:
        return compare_ints(value_int(value_fields(left)[IDENTITY_SERIAL]),
                            value_int(value_fields(right)[IDENTITY_SERIAL]));
    case TAG_FLOAT: {
        const Ordering order = compare_floats(value_float(left), value_float(right));
        if (order != ORDER_NONE || !total) return order;
        return compare_ints(!isnan(value_float(left)), !isnan(value_float(right)));
    }
    default: break;
    }

    const size_t size = value_size(left);
    if (size != value_size(right)) return compare_ints((int64_t)size, (int64_t)value_size(right));
    if (vm->interrupted) return ORDER_RAISED; /* the way out of comparing cyclic values */
    if (agenda->count == agenda->capacity && !agenda_grow(agenda))
        return fail(vm, EXCEPTION_OUT_OF_MEMORY, NULL);
    if (size > 0)
        agenda->items[agenda->count++] = (Pending){value_fields(left), value_fields(right), size};
    return ORDER_EQUAL;
}

Ordering compare_values(Vm *vm, Value left, Value right, bool total) {
    Pending first[FIRST_CAPACITY];
    Agenda agenda = {first, 0, FIRST_CAPACITY};
    Ordering order = ORDER_EQUAL;
    for (;;) {
        order = compare_outside(vm, &agenda, left, right, total);
        if (order != ORDER_EQUAL || agenda.count == 0) break;
        Pending *const next = &agenda.items[agenda.count - 1];
        left = *next->left++;
        right = *next->right++;
        if (--next->count == 0) agenda.count--;
    }
    if (agenda.items != first) free(agenda.items);
    return order;
}
