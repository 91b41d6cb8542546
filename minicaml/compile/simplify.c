/* simplify.c - doing now what need not wait for the program to run.
 *
 * One walk, from the leaves up. Phrases are compiled in order, so by the time that a top-level name
 * is used, we know whether it is a constant or a function, and which. */
#include "minicaml/compile/passes.h"

typedef struct {
    Arena *arena;
    Vm *vm;
    bool inlined; /* inside a copy of a body, whose own calls have had their chance */
} Simplifier;

static Core *walk(Simplifier *simplifier, Core *core);

static bool all_constant(const Core *core) {
    for (size_t i = 0; i < core->parts.count; i++)
        if (core_part(core, i)->kind != CORE_CONSTANT) return false;
    return true;
}

static Core *fold_block(const Simplifier *simplifier, Core *core) {
    if (core->block.is_mutable || !all_constant(core)) return core;
    const Value block =
        constant_block(simplifier->vm, (uint32_t)core->block.tag, core->parts.count);
    for (size_t i = 0; i < core->parts.count; i++)
        value_fields(block)[i] = core_part(core, i)->constant;
    return core_constant(simplifier->arena, block);
}

static Core *fold_arithmetic(const Simplifier *simplifier, Core *core) {
    if (core->parts.count != 2 || !all_constant(core)) return core;
    const uint64_t left = (uint64_t)value_int(core_part(core, 0)->constant);
    const uint64_t right = (uint64_t)value_int(core_part(core, 1)->constant);
    switch (core->opcode) {
    case OP_ADD: return core_constant(simplifier->arena, value_of_int((int64_t)(left + right)));
    case OP_SUB: return core_constant(simplifier->arena, value_of_int((int64_t)(left - right)));
    case OP_MUL: return core_constant(simplifier->arena, value_of_int((int64_t)(left * right)));
    default: return core;
    }
}

static void name_function(Variable *variable, Lambda *function) {
    variable->function = function;
    function->self = variable;
}

/* Can every use of `variable` be replaced by `value`? A global outlives its phrase's locals. */
static bool can_stand_in(const Variable *variable, const Core *value) {
    if (value->kind != CORE_VARIABLE) return value->kind == CORE_CONSTANT;
    return !value->variable->assigned && (!variable->global || value->variable->global);
}

static Core *simplify_bind(const Simplifier *simplifier, Core *core) {
    Variable *const variable = core->variable;
    if (variable->assigned || variable->function) return core;
    Core *const value = core_part(core, 0);
    if (can_stand_in(variable, value)) {
        variable->same_as = value;
        return core_unit(simplifier->arena);
    }
    if (value->kind == CORE_LAMBDA) {
        name_function(variable, value->lambda);
        if (inline_is_small(core_part(value, 0))) value->lambda->inline_body = core_part(value, 0);
    }
    return core;
}

/* An atom has no effect, so it matters only as the last part. */
static Core *simplify_sequence(Core *core) {
    size_t kept = 0;
    for (size_t i = 0; i < core->parts.count; i++)
        if (i + 1 == core->parts.count || !core_is_atom(core_part(core, i)))
            core->parts.items[kept++] = core_part(core, i);
    core->parts.count = kept;
    return kept == 1 && core_last(core)->kind != CORE_BIND ? core_last(core) : core;
}

static Core *inline_small_call(Simplifier *simplifier, const Lambda *function, Core *call) {
    if (!function->inline_body || simplifier->inlined) return call;
    Core *const copy = inline_call(simplifier->arena, function, call);
    /* The copy binds the parameters to arguments that are already simple, and ends in the body. */
    Core **const body = &copy->parts.items[copy->parts.count - 1];
    for (Core **bind = copy->parts.items; bind < body; bind++)
        *bind = simplify_bind(simplifier, *bind);
    simplifier->inlined = true;
    *body = walk(simplifier, *body);
    simplifier->inlined = false;
    return simplify_sequence(copy);
}

/* `(f a) b` and `f a b` mean the same, so regroup the arguments as suits the machine: a known
 * function gets just as many as it takes, and any other at most APPLY_LIMIT at a time. */
static Core *simplify_apply(Simplifier *simplifier, Core *core) {
    Core *const whole = core_part(core, 0)->kind == CORE_APPLY ? core_part(core, 0) : core;
    for (size_t i = 1; whole != core && i < core->parts.count; i++)
        core_append(simplifier->arena, whole, core_part(core, i));

    Core *result = core_part(whole, 0);
    for (size_t done = 1; done < whole->parts.count;) {
        const Lambda *const known =
            result->kind == CORE_VARIABLE ? result->variable->function : NULL;
        size_t count = whole->parts.count - done;
        const bool direct = known && known->parameters.count <= count;
        if (direct)
            count = known->parameters.count;
        else if (count > APPLY_LIMIT)
            count = APPLY_LIMIT;
        Core *const call =
            core_new(simplifier->arena, *core, 1 + count, whole->parts.items + done - 1);
        call->parts.items[0] = result;
        result = direct ? inline_small_call(simplifier, known, call) : call;
        done += count;
    }
    return result;
}

static Core *walk(Simplifier *simplifier, Core *core) {
    if (core->kind == CORE_RECURSIVE)
        for (size_t i = 0; i < core->parts.count; i++)
            name_function(core_part(core, i)->variable, core_last(core_part(core, i))->lambda);
    for (size_t i = 0; i < core->parts.count; i++)
        core->parts.items[i] = walk(simplifier, core_part(core, i));
    switch (core->kind) {
    case CORE_VARIABLE: return core->variable->same_as ? core->variable->same_as : core;
    case CORE_BIND: return simplify_bind(simplifier, core);
    case CORE_SEQUENCE: return simplify_sequence(core);
    case CORE_JOIN: return core->parts.count == 1 ? core_last(core) : core;
    case CORE_BLOCK: return fold_block(simplifier, core);
    case CORE_OPERATION: return fold_arithmetic(simplifier, core);
    case CORE_APPLY: return simplify_apply(simplifier, core);
    default: return core;
    }
}

Core *simplify(Arena *arena, Vm *vm, Core *core) {
    return walk(&(Simplifier){.arena = arena, .vm = vm}, core);
}
