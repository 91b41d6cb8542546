/* strings.c - the work on strings and bytes that is done many bytes at a time.
 * The two types are laid out alike, so one primitive serves both. */
#include "minicaml/runtime/primitives/primitives.h"

#define MAX_STRING_LENGTH ((INT64_C(1) << 57) - 9) /* Sys.max_string_length */

static char *byte_at(Value string, Value index) { return value_bytes(string) + value_int(index); }

/* Copies all of `string` to `place`, and returns the place after it. */
static char *put(char *place, Value string) {
    memcpy(place, value_bytes(string), value_length(string));
    return place + value_length(string);
}

/* length char */
static Value string_make(Vm *vm, Value *args) {
    int64_t length = value_int(args[0]);
    if (length < 0 || length > MAX_STRING_LENGTH) return raise_invalid(vm, "Bytes.create");
    Value string = new_string(vm, (uint64_t)length);
    if (string != VALUE_RAISED) memset(value_bytes(string), (int)value_int(args[1]), length);
    return string;
}

/* string start count */
static Value string_sub(Vm *vm, Value *args) {
    if (!range_fits(args[1], args[2], value_length(args[0])))
        return raise_invalid(vm, "String.sub / Bytes.sub");
    size_t count = (size_t)value_int(args[2]);
    Value string = vm_new_string(vm, count);
    if (string != VALUE_RAISED) memcpy(value_bytes(string), byte_at(args[0], args[1]), count);
    return string;
}

/* left right */
static Value string_append(Vm *vm, Value *args) {
    Value string = new_string(vm, (uint64_t)value_length(args[0]) + value_length(args[1]));
    if (string != VALUE_RAISED) put(put(value_bytes(string), args[0]), args[1]);
    return string;
}

/* separator list */
static Value string_concat(Vm *vm, Value *args) {
    uint64_t length = 0;
    for (Value list = args[1]; !value_is_int(list) && length <= LENGTH_LIMIT;
         list = list_tail(list)) {
        length += value_length(list_head(list));
        if (!value_is_int(list_tail(list))) length += value_length(args[0]);
    }
    Value string = new_string(vm, length);
    if (string == VALUE_RAISED) return string;
    char *place = value_bytes(string);
    for (Value list = args[1]; !value_is_int(list); list = list_tail(list)) {
        place = put(place, list_head(list));
        if (!value_is_int(list_tail(list))) place = put(place, args[0]);
    }
    return string;
}

static Value blit(Vm *vm, const Value *args, const char *name) {
    if (!range_fits(args[1], args[4], value_length(args[0])) ||
        !range_fits(args[3], args[4], value_length(args[2])))
        return raise_invalid(vm, name);
    memmove(byte_at(args[2], args[3]), byte_at(args[0], args[1]), (size_t)value_int(args[4]));
    return VALUE_UNIT;
}

/* source start target start count */
static Value bytes_blit(Vm *vm, Value *args) { return blit(vm, args, "Bytes.blit"); }
static Value string_blit(Vm *vm, Value *args) {
    return blit(vm, args, "String.blit / Bytes.blit_string");
}

/* bytes start count char */
static Value bytes_fill(Vm *vm, Value *args) {
    if (!range_fits(args[1], args[2], value_length(args[0])))
        return raise_invalid(vm, "String.fill / Bytes.fill");
    memset(byte_at(args[0], args[1]), (int)value_int(args[3]), (size_t)value_int(args[2]));
    return VALUE_UNIT;
}

/* string start char: the first index of the character from `start` on, or -1 */
static Value string_search(Vm *vm, Value *args) {
    (void)vm;
    int64_t left = (int64_t)value_length(args[0]) - value_int(args[1]);
    if (value_int(args[1]) < 0 || left <= 0) return value_of_int(-1);
    const char *found = memchr(byte_at(args[0], args[1]), (int)value_int(args[2]), (size_t)left);
    return value_of_int(found ? found - value_bytes(args[0]) : -1);
}

/* string quote */
static Value string_escaped(Vm *vm, Value *args) {
    Scratch *text = scratch_start(vm);
    scratch_add_escaped(text, value_bytes(args[0]), value_length(args[0]),
                        (char)value_int(args[1]));
    return scratch_finish(vm, text);
}

const Primitive string_primitives[] = {
    PRIMITIVE(string_make),    PRIMITIVE(string_sub),
    PRIMITIVE(string_append),  PRIMITIVE(string_concat),
    PRIMITIVE(bytes_blit),     PRIMITIVE(string_blit),
    PRIMITIVE(bytes_fill),     PRIMITIVE(string_search),
    PRIMITIVE(string_escaped), {0},
};
