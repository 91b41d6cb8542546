/* allocate.c - making values from C: in the heap for primitives, outside it for the compiler. */
#include "minicaml/runtime/machine.h"

static Value block_at(Value *words, uint32_t tag, size_t size) {
    words[0] = value_header(tag, size);
    return value_of_pointer(words + 1);
}

/* Zeroing the last word ends the bytes with a NUL. */
static Value as_string(Value block, size_t length) {
    value_fields(block)[0] = length;
    value_fields(block)[value_size(block) - 1] = 0;
    return block;
}

static Value as_float(Value block, double number) {
    memcpy(value_fields(block), &number, sizeof number);
    return block;
}

/* ---- In the heap ---- */

Value *allocate_slowly(Vm *vm, uint32_t tag, size_t size) {
    const Roots roots = {vm->stack.base, (size_t)(vm->top - vm->stack.base), vm->globals.items,
                         vm->globals.count, &vm->exception};
    Value *const words =
        size < UINT32_MAX ? heap_collect_and_allocate(&vm->heap, roots, size + 1) : NULL;
    stack_cut(vm, vm->top);
    if (words) return value_fields(block_at(words, tag, size));
    vm_raise(vm, EXCEPTION_OUT_OF_MEMORY, NULL);
    return NULL;
}

Value vm_new_block(Vm *vm, uint32_t tag, size_t size) {
    Space *const young = &vm->heap.young;
    if (size >= (size_t)(young->end - young->next))
        return value_of_pointer(allocate_slowly(vm, tag, size));
    young->next += size + 1;
    return block_at(young->next - size - 1, tag, size);
}

Value vm_new_string(Vm *vm, size_t length) {
    const Value block = vm_new_block(vm, TAG_STRING, value_string_size(length));
    return block == VALUE_RAISED ? block : as_string(block, length);
}

Value vm_copy_string(Vm *vm, const char *bytes, size_t length) {
    const Value string = vm_new_string(vm, length);
    if (string != VALUE_RAISED && length > 0) memcpy(value_bytes(string), bytes, length);
    return string;
}

Value vm_new_float(Vm *vm, double number) {
    const Value block = vm_new_block(vm, TAG_FLOAT, 1);
    return block == VALUE_RAISED ? block : as_float(block, number);
}

void vm_store(Vm *vm, Value *field, Value value) { heap_store(&vm->heap, field, value); }

/* ---- Constants ---- */

Value constant_block(Vm *vm, uint32_t tag, size_t size) {
    return block_at(arena_alloc(&vm->arena, (size + 1) * sizeof(Value)), tag, size);
}

Value constant_string(Vm *vm, const char *bytes, size_t length) {
    const Value string =
        as_string(constant_block(vm, TAG_STRING, value_string_size(length)), length);
    if (length > 0) memcpy(value_bytes(string), bytes, length);
    return string;
}

Value constant_float(Vm *vm, double number) {
    return as_float(constant_block(vm, TAG_FLOAT, 1), number);
}
