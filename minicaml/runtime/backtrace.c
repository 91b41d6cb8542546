/* backtrace.c - where an exception was raised, and the calls that led there.
 *
 * Programs raise and catch exceptions by the million, so raising only notes a few instructions.
 * They are turned into places if somebody asks. */
#include "minicaml/runtime/machine.h"

enum { INNERMOST = BACKTRACE_LIMIT / 2 };

static bool already_traced(const Vm *vm, const Instruction *call) {
    for (int i = 0; i < vm->trace_length; i++)
        if (vm->trace[i] == call) return true;
    return false;
}

/* With no handler the run is over, and there is time to look at every frame. Leaving out repeats
 * then keeps room for the calls that started a deep recursion. */
void backtrace_add_calls(Vm *vm, const Call *end) {
    const int most = vm->handler ? INNERMOST : BACKTRACE_LIMIT;
    const Call *const first =
        vm->handler ? value_pointer(vm->handler[HANDLER_CALLS]) : vm->stack.calls;
    while (end > first && vm->trace_length < most) {
        const Instruction *const call = (--end)->instruction;
        if (vm->trace_length < INNERMOST || !already_traced(vm, call))
            vm->trace[vm->trace_length++] = call;
    }
}

/* An instruction that can only run out of memory has no origin, and its function's will do. */
static Origin origin_of(const Vm *vm, const Instruction *instruction) {
    for (const Function *function = vm->functions; function; function = function->next) {
        const size_t index =
            ((uintptr_t)instruction - (uintptr_t)function->code) / sizeof *instruction;
        if (index >= function->length) continue;
        if (function->origins[index]) return *function->origins[index];
        return (Origin){.place = {function->name, function->span}};
    }
    return (Origin){0};
}

int vm_backtrace(const Vm *vm, Place places[BACKTRACE_LIMIT]) {
    int count = 0;
    for (int i = 0; i < vm->trace_length; i++) {
        const Origin innermost = origin_of(vm, vm->trace[i]);
        for (const Origin *origin = &innermost; origin && origin->place.span.source;
             origin = origin->call) {
            if (count == BACKTRACE_LIMIT) { /* keep both ends, and drop one from the middle */
                count--;
                memmove(&places[INNERMOST], &places[INNERMOST + 1],
                        (count - INNERMOST) * sizeof *places);
            }
            places[count++] = origin->place;
        }
    }
    return count;
}
