/* stack.c - the stack of register windows.
 *
 * Its memory is set aside once, and cleared a piece at a time as calls go deeper. Each collection
 * takes the cleared part back down to the registers in use, because the values above them have not
 * been updated and must never be seen again. */
#include <stdlib.h>

#include "minicaml/runtime/machine.h"

enum { STACK_WORDS = 1 << 22, PIECE = 256 };

bool stack_init(Stack *stack) {
    /* A function's frame takes two words at the least: its closure and an argument. */
    stack->calls = malloc((STACK_WORDS / 2 + 1) * sizeof(Call));
    stack->base = malloc(STACK_WORDS * sizeof(Value));
    if (stack->base) stack->end = stack->base + STACK_WORDS;
    return stack->base && stack->calls;
}

static void clear(Value *from, const Value *to) {
    memset(from, 0, (size_t)(to - from) * sizeof(Value));
}

/* Ctrl-C may come at any moment, so look at the flag only after overwriting the limit. */
static void set_cleared(Vm *vm, Value *cleared) {
    vm->stack.limit = vm->stack.cleared = cleared;
    if (vm->interrupted) vm->stack.limit = vm->stack.base;
}

void stack_start(Vm *vm, const Function *phrase) {
    Stack *const stack = &vm->stack;
    const size_t largest =
        phrase->frame_size > stack->largest_function ? phrase->frame_size : stack->largest_function;
    /* Applying a closure to too many arguments borrows a few registers above the frame. */
    stack->slack = largest + 2 * (size_t)(APPLY_LIMIT + 1);
    stack->cleared = stack->base;
    stack_cut(vm, stack->base);
}

void stack_cut(Vm *vm, Value *top) {
    Stack *const stack = &vm->stack;
    Value *const cleared = top < stack->cleared ? top : stack->cleared;
    clear(top, cleared + stack->slack < stack->end ? cleared + stack->slack : stack->end);
    set_cleared(vm, cleared);
}

bool stack_grow(Vm *vm, const Value *frame) {
    Stack *const stack = &vm->stack;
    if (vm->interrupted || (size_t)(stack->end - frame) < stack->slack + PIECE) return false;
    Value *const cleared = stack->base + (frame - stack->base) + PIECE;
    clear(stack->cleared + stack->slack, cleared + stack->slack);
    set_cleared(vm, cleared);
    return true;
}
