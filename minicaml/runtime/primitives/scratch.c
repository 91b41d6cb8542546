/* scratch.c - a growing row of bytes outside the heap.
 * Nothing here collects until scratch_finish, so a primitive may hold on to ML values while it
 * adds text. A failure to grow is remembered and reported once, at the end. */
#include "minicaml/runtime/primitives/primitives.h"

#include <stdarg.h>
#include <stdlib.h>

Scratch *scratch_start(Vm *vm) {
    Scratch *scratch = &vm_system(vm)->scratch;
    scratch->length = 0;
    scratch->failed = false;
    return scratch;
}

static bool grow(Scratch *scratch, size_t count) {
    if (count >= LENGTH_LIMIT / 2 - scratch->length) return false;
    size_t capacity = 2 * (scratch->length + count) + 256;
    char *bytes = realloc(scratch->bytes, capacity);
    if (!bytes) return false;
    scratch->bytes = bytes;
    scratch->capacity = capacity;
    return true;
}

char *scratch_extend(Scratch *scratch, size_t count) {
    if (count >= scratch->capacity - scratch->length && !grow(scratch, count)) {
        scratch->failed = true;
        return NULL;
    }
    scratch->length += count;
    return scratch->bytes + scratch->length - count;
}

void scratch_add(Scratch *scratch, const char *bytes, size_t count) {
    char *place = scratch_extend(scratch, count);
    if (place) memcpy(place, bytes, count);
}

void scratch_printf(Scratch *scratch, const char *format, ...) {
    char small[64];
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(small, sizeof small, format, arguments);
    va_end(arguments);
    if (count < sizeof small) {
        scratch_add(scratch, small, count);
        return;
    }
    char *place = scratch_extend(scratch, count);
    if (!place) return;
    va_start(arguments, format);
    vsnprintf(place, count + 1, format, arguments);
    va_end(arguments);
}

void scratch_add_escaped(Scratch *scratch, const char *bytes, size_t count, char quote) {
    for (size_t i = 0; i < count; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        switch (byte) {
        case '\n': scratch_add(scratch, "\\n", 2); break;
        case '\t': scratch_add(scratch, "\\t", 2); break;
        case '\r': scratch_add(scratch, "\\r", 2); break;
        case '\b': scratch_add(scratch, "\\b", 2); break;
        default:
            if (bytes[i] == quote || byte == '\\') scratch_add(scratch, "\\", 1);
            if (byte >= ' ' && byte <= '~')
                scratch_add(scratch, &bytes[i], 1);
            else
                scratch_printf(scratch, "\\%03d", byte);
        }
    }
}

Value scratch_finish(Vm *vm, const Scratch *scratch) {
    if (scratch->failed) return vm_raise(vm, EXCEPTION_OUT_OF_MEMORY, NULL);
    return vm_copy_string(vm, scratch->bytes ? scratch->bytes : "", scratch->length);
}
