/* builtin.c - the `external`s that need no call.
 *
 * The library says `external ( + ) : int -> int -> int = "%add"`. A name that starts with % is in
 * the table below and turns into a piece of Core; any other is a function in C. */
#include <assert.h>
#include <stdlib.h>

#include "minicaml/compile/lower.h"

typedef enum {
    BUILTIN_OPERATION, /* the instruction `detail` */
    BUILTIN_COMPARE,   /* true for the orderings in `detail` */
    BUILTIN_SAME,      /* likewise, but of the values' own bits: == and != */
    BUILTIN_FIELD,     /* field `detail` */
    BUILTIN_PLUS,      /* the argument plus `detail` */
    BUILTIN_INCREASE,  /* adds `detail` to a reference */
    BUILTIN_APPLY,     /* argument `detail` is the function, and the other is its argument */
    BUILTIN_IDENTITY,
    BUILTIN_IGNORE,
    BUILTIN_NEGATE,
    BUILTIN_AND,
    BUILTIN_OR,
    BUILTIN_NOT,
    BUILTIN_REF,
    BUILTIN_ASSIGN,
    BUILTIN_RAISE,
} BuiltinKind;

typedef struct {
    const char *name;
    BuiltinKind kind;
    int detail;
} Builtin;

/* In alphabetical order, for bsearch. */
static const Builtin builtins[] = {
    {"%add", BUILTIN_OPERATION, OP_ADD},
    {"%and", BUILTIN_AND, 0},
    {"%apply", BUILTIN_APPLY, 0},
    {"%array_get", BUILTIN_OPERATION, OP_ARRAY_GET},
    {"%array_length", BUILTIN_OPERATION, OP_ARRAY_LENGTH},
    {"%array_set", BUILTIN_OPERATION, OP_ARRAY_SET},
    {"%asr", BUILTIN_OPERATION, OP_ASR},
    {"%assign", BUILTIN_ASSIGN, 0},
    {"%bytes_set", BUILTIN_OPERATION, OP_BYTES_SET},
    {"%compare", BUILTIN_OPERATION, OP_COMPARE},
    {"%decr", BUILTIN_INCREASE, -1},
    {"%deref", BUILTIN_FIELD, 0},
    {"%div", BUILTIN_OPERATION, OP_DIV},
    {"%equal", BUILTIN_COMPARE, ORDER_EQUAL},
    {"%fadd", BUILTIN_OPERATION, OP_FADD},
    {"%fdiv", BUILTIN_OPERATION, OP_FDIV},
    {"%float_of_int", BUILTIN_OPERATION, OP_FLOAT},
    {"%fmul", BUILTIN_OPERATION, OP_FMUL},
    {"%fneg", BUILTIN_OPERATION, OP_FNEG},
    {"%fst", BUILTIN_FIELD, 0},
    {"%fsub", BUILTIN_OPERATION, OP_FSUB},
    {"%greater", BUILTIN_COMPARE, ORDER_GREATER},
    {"%greaterequal", BUILTIN_COMPARE, ORDER_GREATER | ORDER_EQUAL},
    {"%identity", BUILTIN_IDENTITY, 0},
    {"%ignore", BUILTIN_IGNORE, 0},
    {"%incr", BUILTIN_INCREASE, 1},
    {"%land", BUILTIN_OPERATION, OP_AND},
    {"%less", BUILTIN_COMPARE, ORDER_LESS},
    {"%lessequal", BUILTIN_COMPARE, ORDER_LESS | ORDER_EQUAL},
    {"%lor", BUILTIN_OPERATION, OP_OR},
    {"%lsl", BUILTIN_OPERATION, OP_LSL},
    {"%lsr", BUILTIN_OPERATION, OP_LSR},
    {"%lxor", BUILTIN_OPERATION, OP_XOR},
    {"%mod", BUILTIN_OPERATION, OP_MOD},
    {"%mul", BUILTIN_OPERATION, OP_MUL},
    {"%neg", BUILTIN_NEGATE, 0},
    {"%not", BUILTIN_NOT, 0},
    {"%notequal", BUILTIN_COMPARE, ORDER_ANY - ORDER_EQUAL},
    {"%notsame", BUILTIN_SAME, ORDER_ANY - ORDER_EQUAL},
    {"%or", BUILTIN_OR, 0},
    {"%pred", BUILTIN_PLUS, -1},
    {"%raise", BUILTIN_RAISE, 0},
    {"%ref", BUILTIN_REF, 0},
    {"%revapply", BUILTIN_APPLY, 1},
    {"%same", BUILTIN_SAME, ORDER_EQUAL},
    {"%snd", BUILTIN_FIELD, 1},
    {"%sqrt", BUILTIN_OPERATION, OP_SQRT},
    {"%string_get", BUILTIN_OPERATION, OP_STRING_GET},
    {"%string_length", BUILTIN_OPERATION, OP_STRING_LENGTH},
    {"%sub", BUILTIN_OPERATION, OP_SUB},
    {"%succ", BUILTIN_PLUS, 1},
};

static int by_name(const void *name, const void *builtin) {
    return strcmp(name, ((const Builtin *)builtin)->name);
}

static Core *number(Arena *arena, int n) { return core_constant(arena, value_of_int(n)); }

static Core *arithmetic(Arena *arena, Opcode opcode, Core *left, Core *right) {
    return core_new(arena, (Core){CORE_OPERATION, .opcode = opcode}, 2, (Core *[]){left, right});
}

/* Builtins that are nothing but other Core, and cannot fail. */
static Core *expand(Arena *arena, Builtin builtin, Core *const *arguments) {
    Core *const first = arguments[0], *const sequence = core_sequence(arena);
    switch (builtin.kind) {
    case BUILTIN_SAME:
        return core_compare(arena, REPRESENTATION_INT, (Ordering)builtin.detail, first,
                            arguments[1]);
    case BUILTIN_FIELD: return core_field(arena, first, (size_t)builtin.detail);
    case BUILTIN_PLUS: return arithmetic(arena, OP_ADD, first, number(arena, builtin.detail));
    case BUILTIN_NEGATE: return arithmetic(arena, OP_MUL, first, number(arena, -1));
    case BUILTIN_AND: return core_if(arena, first, arguments[1], number(arena, false));
    case BUILTIN_OR: return core_if(arena, first, number(arena, true), arguments[1]);
    case BUILTIN_NOT: return core_if(arena, first, number(arena, false), number(arena, true));
    case BUILTIN_REF: return core_block(arena, 0, true, 1, arguments);
    case BUILTIN_ASSIGN: return core_set_field(arena, first, 0, arguments[1]);
    case BUILTIN_IGNORE:
        core_append(arena, sequence, first);
        core_append(arena, sequence, core_unit(arena));
        return sequence;
    case BUILTIN_INCREASE: {
        Core *const ref = core_atom(arena, sequence, first);
        Core *const sum =
            arithmetic(arena, OP_ADD, core_field(arena, ref, 0), number(arena, builtin.detail));
        core_append(arena, sequence, core_set_field(arena, ref, 0, sum));
        return sequence;
    }
    default: return first; /* BUILTIN_IDENTITY */
    }
}

Core *lower_external(Lowerer *lowerer, const Binding *external, Span span, Representation operands,
                     Core *const *arguments) {
    Arena *const arena = lowerer->arena;
    const Builtin *const builtin =
        bsearch(external->primitive, builtins, sizeof builtins / sizeof *builtins, sizeof *builtins,
                by_name);
    Core node = {.origin = lower_origin(lowerer, span)};
    if (!builtin) {
        node.kind = CORE_PRIMITIVE;
        node.primitive = primitive_find(external->primitive);
        assert(node.primitive && "the library names a primitive that does not exist");
    } else if (builtin->kind == BUILTIN_OPERATION) {
        node.kind = CORE_OPERATION;
        node.opcode = (Opcode)builtin->detail;
    } else if (builtin->kind == BUILTIN_COMPARE) {
        node.kind = CORE_COMPARE;
        node.compare.as = operands;
        node.compare.orderings = (Ordering)builtin->detail;
    } else if (builtin->kind == BUILTIN_RAISE) {
        return core_raise(arena, OP_RAISE, node.origin, arguments[0]);
    } else if (builtin->kind == BUILTIN_APPLY) {
        return core_apply(arena, node.origin, arguments[builtin->detail],
                          arguments[1 - builtin->detail]);
    } else {
        return expand(arena, *builtin, arguments);
    }
    return core_new(arena, node, (size_t)external->arity, arguments);
}
