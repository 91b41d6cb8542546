/* emit_control.c - choices, loops and handlers.
 *
 * Each branch of a choice delivers its value to the same destination and jumps to the end. After a
 * branch that returns, that jump cannot be reached, and the assembler drops it. */
#include "minicaml/compile/emit.h"

void emit_goto(Emitter *emitter, Label *label) {
    assembler_jump(&emitter->assembler, (Instruction){.opcode = OP_JUMP}, label, NULL);
}

void emit_if(Emitter *emitter, const Core *core, int32_t to) {
    const Core *const test = core_part(core, 0), *const yes = core_part(core, 1),
                      *const no = core_part(core, 2);
    if (yes->kind == CORE_GOTO || no->kind == CORE_GOTO) {
        const bool sense = yes->kind == CORE_GOTO;
        emit_branch(emitter, test, sense, (sense ? yes : no)->label);
        emit(emitter, sense ? no : yes, to);
        return;
    }
    Label *const otherwise = assembler_new_label(&emitter->assembler);
    Label *const end = assembler_new_label(&emitter->assembler);
    emit_branch(emitter, test, false, otherwise);
    emit(emitter, yes, to);
    if (to != TO_NOWHERE || !core_is_atom(no)) emit_goto(emitter, end);
    assembler_place(&emitter->assembler, otherwise);
    emit(emitter, no, to);
    assembler_place(&emitter->assembler, end);
}

/* A comparison whose result is wanted as a value. */
void emit_condition(Emitter *emitter, const Core *core, int32_t to) {
    Arena *const arena = emitter->arena;
    Core *const test = arena_copy(arena, core, sizeof *core);
    emit_if(emitter,
            core_if(arena, test, core_constant(arena, VALUE_TRUE),
                    core_constant(arena, value_of_int(false))),
            to);
}

void emit_switch(Emitter *emitter, const Core *core, int32_t to) {
    Assembler *const assembler = &emitter->assembler;
    const int32_t top = assembler->top, value = emit_operand(emitter, core_part(core, 0), false);
    Label *const starts = arena_alloc(emitter->arena, core->parts.count * sizeof *starts);
    const Label **const table =
        arena_alloc(emitter->arena, ((size_t)core->table.size + 1) * sizeof(Label *));
    for (int32_t key = 0; key <= core->table.size; key++)
        table[key] = &starts[core->table.part[key]];
    for (size_t i = 1; i < core->parts.count; i++) starts[i].used = assembler->reachable;
    assembler_add(assembler,
                  (Instruction){OP_SWITCH, .a = value, .b = core->table.constants,
                                .c = core->table.size, .unlinked = table},
                  NULL);
    assembler->top = top;
    Label *const end = assembler_new_label(assembler);
    for (size_t i = 1; i < core->parts.count; i++) {
        assembler_place(assembler, &starts[i]);
        emit(emitter, core_part(core, i), to);
        emit_goto(emitter, end);
    }
    assembler_place(assembler, end);
}

void emit_join(Emitter *emitter, const Core *core, int32_t to) {
    Label *const end = assembler_new_label(&emitter->assembler);
    for (size_t i = 0; i < core->parts.count; i++) {
        emit(emitter, core_part(core, i), to);
        emit_goto(emitter, end);
    }
    assembler_place(&emitter->assembler, end);
}

/* The jump back comes later, but the assembler has to know now that there will be one. */
static Label *place_loop_start(Assembler *assembler) {
    Label *const start = assembler_new_label(assembler);
    start->used = assembler->reachable;
    assembler_place(assembler, start);
    return start;
}

void emit_while(Emitter *emitter, const Core *core) {
    Label *const start = place_loop_start(&emitter->assembler);
    Label *const end = assembler_new_label(&emitter->assembler);
    emit_branch(emitter, core_part(core, 0), false, end);
    emit(emitter, core_part(core, 1), TO_NOWHERE);
    assembler_loop(&emitter->assembler, start);
    assembler_place(&emitter->assembler, end);
}

/* The counter stops when it equals the limit, so a loop up to max_int does not overflow. */
void emit_for(Emitter *emitter, const Core *core) {
    Assembler *const assembler = &emitter->assembler;
    emit(emitter, core_part(core, 0), assembler->top);
    const int32_t counter = core->variable->reg = assembler_reserve(assembler, 1);
    const int32_t limit = emit_operand(emitter, core_part(core, 1), true);
    Label *const end = assembler_new_label(assembler);
    const bool up = core->step > 0;
    assembler_jump(assembler,
                   (Instruction){OP_IF_LT, .a = up ? limit : counter, .b = up ? counter : limit},
                   end, NULL);
    Label *const start = place_loop_start(assembler);
    emit(emitter, core_part(core, 2), TO_NOWHERE);
    assembler_jump(assembler, (Instruction){OP_FOR, .a = counter, .b = limit, .c = core->step},
                   start, NULL);
    assembler_place(assembler, end);
}

/* The body has to come back for END_TRY, so it makes no tail call. The handler may. */
void emit_try(Emitter *emitter, const Core *core, int32_t to) {
    Assembler *const assembler = &emitter->assembler;
    const int32_t result = to == TO_NOWHERE ? to : emit_result_register(emitter, to);
    if (result == assembler->top) assembler_reserve(assembler, 1);
    const int32_t handler = assembler_reserve(assembler, HANDLER_SIZE);
    Label *const caught = assembler_new_label(assembler);
    Label *const end = assembler_new_label(assembler);
    assembler_jump(assembler, (Instruction){OP_TRY, .a = handler}, caught, NULL);
    emit(emitter, core_part(core, 0), result);
    assembler_add(assembler, (Instruction){OP_END_TRY, .a = handler}, NULL);
    emit_deliver(emitter, result, to);
    emit_goto(emitter, end);
    assembler_place(assembler, caught);
    core->variable->reg = handler;
    assembler->top = handler + 1;
    emit(emitter, core_part(core, 1), to);
    assembler_place(assembler, end);
}
