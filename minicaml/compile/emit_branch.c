/* emit_branch.c - conditions as jumps.
 *
 * `if a < b && not c then ...` never makes a boolean. Each comparison is an instruction that jumps,
 * and `&&`, `||` and `not`, which are IFs in Core, only decide where to. */
#include "minicaml/compile/emit.h"

/* The same test with its operands exchanged: `a < b` is `b > a`. */
static unsigned mirrored(unsigned orderings) {
    return (orderings & (ORDER_EQUAL | ORDER_NONE)) | (orderings & ORDER_LESS ? ORDER_GREATER : 0) |
           (orderings & ORDER_GREATER ? ORDER_LESS : 0);
}

/* Leaves room to turn `<= n` into `< n + 1`. */
static bool is_small_int(const Core *core) {
    return core_is_int(core) && (int64_t)core->constant > INT32_MIN &&
           (int64_t)core->constant < INT32_MAX - 2;
}

static Instruction compare_with_int(int32_t left, unsigned orderings, Value right) {
    const int32_t same = (int32_t)(int64_t)right, next = same + 2;
    switch (orderings) {
    case ORDER_EQUAL: return (Instruction){OP_IF_EQ_I, .a = left, .b = same};
    case ORDER_LESS: return (Instruction){OP_IF_LT_I, .a = left, .b = same};
    case ORDER_LESS | ORDER_EQUAL: return (Instruction){OP_IF_LT_I, .a = left, .b = next};
    case ORDER_GREATER: return (Instruction){OP_IF_GE_I, .a = left, .b = next};
    case ORDER_GREATER | ORDER_EQUAL: return (Instruction){OP_IF_GE_I, .a = left, .b = same};
    default: return (Instruction){OP_IF_NE_I, .a = left, .b = same};
    }
}

static Instruction compare_ints_in(int32_t left, unsigned orderings, int32_t right) {
    switch (orderings) {
    case ORDER_EQUAL: return (Instruction){OP_IF_EQ, .a = left, .b = right};
    case ORDER_LESS: return (Instruction){OP_IF_LT, .a = left, .b = right};
    case ORDER_LESS | ORDER_EQUAL: return (Instruction){OP_IF_LE, .a = left, .b = right};
    case ORDER_GREATER: return (Instruction){OP_IF_LT, .a = right, .b = left};
    case ORDER_GREATER | ORDER_EQUAL: return (Instruction){OP_IF_LE, .a = right, .b = left};
    default: return (Instruction){OP_IF_NE, .a = left, .b = right};
    }
}

/* Whatever the type, nothing equals `[]` or `None` but that very integer. */
static Representation representation_of(const Core *test) {
    const unsigned sides = test->compare.orderings & (ORDER_LESS | ORDER_GREATER);
    const bool is_equality = sides == 0 || sides == (ORDER_LESS | ORDER_GREATER);
    const bool has_int = core_is_int(core_part(test, 0)) || core_is_int(core_part(test, 1));
    return is_equality && has_int ? REPRESENTATION_INT : test->compare.as;
}

static Instruction comparison(Emitter *emitter, const Core *test, unsigned orderings) {
    const Core *const left = core_part(test, 0), *const right = core_part(test, 1);
    const Representation as = representation_of(test);
    if (as == REPRESENTATION_INT) {
        orderings &= ~(unsigned)ORDER_NONE;
        if (is_small_int(right))
            return compare_with_int(emit_operand(emitter, left, false), orderings, right->constant);
        if (is_small_int(left))
            return compare_with_int(emit_operand(emitter, right, false), mirrored(orderings),
                                    left->constant);
    }
    int32_t operands[2] = {0};
    emit_operands(emitter, test, operands);
    Instruction instruction = {OP_IF_ANY, .a = operands[0], .b = operands[1],
                               .c = (int32_t)orderings};
    switch (as) {
    case REPRESENTATION_INT: return compare_ints_in(operands[0], orderings, operands[1]);
    case REPRESENTATION_FLOAT: instruction.opcode = OP_IF_FLOAT; break;
    case REPRESENTATION_STRING: instruction.opcode = OP_IF_STRING; break;
    case REPRESENTATION_UNKNOWN: break;
    }
    return instruction;
}

static bool always(const Core *test, bool sense) {
    return test->kind == CORE_CONSTANT && test->constant == value_of_int(sense);
}

static void branch_on_if(Emitter *emitter, const Core *core, bool sense, Label *target) {
    const Core *const test = core_part(core, 0), *const yes = core_part(core, 1),
                      *const no = core_part(core, 2);
    Label *const end = assembler_new_label(&emitter->assembler);
    if (always(yes, sense) || (always(yes, !sense) && !always(no, sense))) {
        emit_branch(emitter, test, true, always(yes, sense) ? target : end);
        emit_branch(emitter, no, sense, target);
    } else if (no->kind == CORE_CONSTANT) {
        emit_branch(emitter, test, false, always(no, sense) ? target : end);
        emit_branch(emitter, yes, sense, target);
    } else {
        Label *const otherwise = assembler_new_label(&emitter->assembler);
        emit_branch(emitter, test, false, otherwise);
        emit_branch(emitter, yes, sense, target);
        emit_goto(emitter, end);
        assembler_place(&emitter->assembler, otherwise);
        emit_branch(emitter, no, sense, target);
    }
    assembler_place(&emitter->assembler, end);
}

static void branch_on_tag(Emitter *emitter, const Core *test, bool sense, Label *target) {
    Label *const other_tag = sense ? assembler_new_label(&emitter->assembler) : target;
    const int32_t value = emit_operand(emitter, core_part(test, 0), false);
    assembler_jump(&emitter->assembler,
                   (Instruction){OP_UNLESS_TAG, .a = value, .b = test->block.tag}, other_tag, NULL);
    if (!sense) return;
    emit_goto(emitter, target);
    assembler_place(&emitter->assembler, other_tag);
}

void emit_branch(Emitter *emitter, const Core *test, bool sense, Label *target) {
    const int32_t top = emitter->assembler.top;
    switch (test->kind) {
    case CORE_CONSTANT:
        if (always(test, sense)) emit_goto(emitter, target);
        break;
    case CORE_IF: branch_on_if(emitter, test, sense, target); break;
    case CORE_HAS_TAG: branch_on_tag(emitter, test, sense, target); break;
    case CORE_COMPARE: {
        const unsigned orderings =
            sense ? test->compare.orderings : ORDER_ANY - test->compare.orderings;
        assembler_jump(&emitter->assembler, comparison(emitter, test, orderings), target,
                       test->origin);
        break;
    }
    case CORE_SEQUENCE:
        for (size_t i = 0; i + 1 < test->parts.count; i++)
            emit(emitter, core_part(test, i), TO_NOWHERE);
        emit_branch(emitter, core_last(test), sense, target);
        break;
    default: {
        const int32_t value = emit_operand(emitter, test, false);
        assembler_jump(&emitter->assembler,
                       compare_with_int(value, ORDER_EQUAL, value_of_int(sense)), target, NULL);
    }
    }
    emitter->assembler.top = top;
}
