/* emit_operation.c - arithmetic, blocks and fields: the operands, then one instruction. */
#include "minicaml/compile/emit.h"
#include "minicaml/runtime/divide.h"

/* Adds an instruction whose result is R[a]. */
static void compute(Emitter *emitter, Instruction instruction, const Core *core, int32_t to) {
    instruction.a = emit_result_register(emitter, to);
    assembler_add(&emitter->assembler, instruction, core->origin);
    emit_deliver(emitter, instruction.a, to);
}

/* If `operand` can be part of an instruction that does `opcode`, makes that instruction. */
static bool with_number(Opcode opcode, const Core *operand, Instruction *instruction) {
    if (!core_is_int(operand)) return false;
    const int64_t number = value_int(operand->constant);
    if (number <= INT32_MIN || number > INT32_MAX) return false;
    instruction->c = (int32_t)(opcode == OP_SUB ? -number : number);
    switch (opcode) {
    case OP_ADD:
    case OP_SUB: instruction->opcode = OP_ADD_N; return true;
    case OP_MUL: instruction->opcode = OP_MUL_N; return true;
    case OP_AND: instruction->opcode = OP_AND_N; return true;
    case OP_DIV:
    case OP_MOD:
        if (number <= 1) return false;
        instruction->opcode = opcode == OP_DIV ? OP_DIV_N : OP_MOD_N;
        instruction->reciprocal = divide_reciprocal(number);
        return true;
    default: return false;
    }
}

void emit_operation(Emitter *emitter, const Core *core, int32_t to) {
    const Opcode opcode = core->opcode;
    const bool commutes = opcode == OP_ADD || opcode == OP_MUL || opcode == OP_AND;
    Instruction instruction = {.opcode = opcode};
    int32_t operands[3] = {0};
    if (with_number(opcode, core_last(core), &instruction)) {
        instruction.b = emit_operand(emitter, core_part(core, 0), false);
    } else if (commutes && with_number(opcode, core_part(core, 0), &instruction)) {
        instruction.b = emit_operand(emitter, core_part(core, 1), false);
    } else {
        emit_operands(emitter, core, operands);
        instruction.b = operands[0];
        instruction.c = operands[1];
    }
    if (core->parts.count < 3) {
        compute(emitter, instruction, core, to);
        return;
    }
    assembler_add(&emitter->assembler,
                  (Instruction){opcode, .a = operands[0], .b = operands[1], .c = operands[2]},
                  core->origin);
    emit_constant(emitter, VALUE_UNIT, to);
}

RegisterList *emit_register_list(Emitter *emitter, size_t count) {
    RegisterList *const list =
        arena_alloc(vm_arena(emitter->vm), sizeof *list + count * sizeof *list->registers);
    list->count = count;
    return list;
}

void emit_block(Emitter *emitter, const Core *core, int32_t to) {
    static const Opcode by_size[] = {OP_BLOCK, OP_BLOCK1, OP_BLOCK2, OP_BLOCK3};
    const size_t size = core->parts.count;
    Instruction instruction = {size < 4 ? by_size[size] : OP_BLOCK, .b = core->block.tag};
    if (instruction.opcode == OP_BLOCK) {
        RegisterList *const list = emit_register_list(emitter, size);
        emit_operands(emitter, core, list->registers);
        instruction.list = list;
    } else {
        int32_t fields[3] = {0};
        emit_operands(emitter, core, fields);
        instruction.c = fields[0];
        instruction.d = fields[1];
        instruction.e = fields[2];
    }
    compute(emitter, instruction, core, to);
}

void emit_field(Emitter *emitter, const Core *core, int32_t to) {
    int32_t operands[2] = {0};
    emit_operands(emitter, core, operands);
    if (core->kind == CORE_SET_FIELD) {
        assembler_add(
            &emitter->assembler,
            (Instruction){OP_SET_FIELD, .a = operands[0], .b = core->index, .c = operands[1]},
            NULL);
        emit_constant(emitter, VALUE_UNIT, to);
    } else if (to != TO_NOWHERE) {
        compute(emitter, (Instruction){OP_FIELD, .b = operands[0], .c = core->index}, core, to);
    }
}
