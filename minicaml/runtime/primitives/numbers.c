/* numbers.c - numbers to text and back. The text is that of a literal: 0x1F, 1_000, 2.5e3. */
#include "minicaml/runtime/primitives/primitives.h"

#include <ctype.h>
#include <stdlib.h>

char *decimal_before(char *end, int64_t number) {
    uint64_t rest = (uint64_t)llabs(number);
    do *--end = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--end = '-';
    return end;
}

static Value string_of_int(Vm *vm, Value *args) {
    char digits[DECIMAL_SIZE], *end = digits + sizeof digits;
    const char *start = decimal_before(end, value_int(args[0]));
    return vm_copy_string(vm, start, (size_t)(end - start));
}

/* Twelve digits, and a point if it would otherwise read as an integer. */
static Value string_of_float(Vm *vm, Value *args) {
    char text[32];
    size_t length = (size_t)snprintf(text, sizeof text, "%.12g", value_float(args[0]));
    if (strspn(text, "-0123456789") == length) text[length++] = '.';
    return vm_copy_string(vm, text, length);
}

/* Something that is no digit in any base counts as 16. */
static unsigned digit_value(char character) {
    if (character >= '0' && character <= '9') return (unsigned)(character - '0');
    int letter = tolower((unsigned char)character);
    return letter >= 'a' && letter <= 'f' ? (unsigned)(letter - 'a' + 10) : 16;
}

/* The base that a prefix such as 0x names, or 0 if there is none. */
static unsigned prefix_base(const char *text) {
    if (text[0] != '0') return 0;
    switch (tolower((unsigned char)text[1])) {
    case 'x': return 16;
    case 'u': return 10;
    case 'o': return 8;
    case 'b': return 2;
    default: return 0;
    }
}

static bool parse_int(const char *text, const char *end, Value *result) {
    bool negative = *text == '-';
    if (negative || *text == '+') text++;
    unsigned base = prefix_base(text);
    /* After a prefix all 63 bits may be used, so that 0x7FFFFFFFFFFFFFFF is -1. */
    uint64_t limit = base ? INT64_MAX : (uint64_t)INT64_MAX / 2 + negative;
    if (base)
        text += 2;
    else
        base = 10;
    if (digit_value(*text) >= base) return false;
    uint64_t number = 0;
    for (; text < end; text++) {
        if (*text == '_') continue;
        unsigned digit = digit_value(*text);
        if (digit >= base) return false;
        if (number >> 56 && number > (limit - digit) / base) return false; /* rarely divides */
        number = number * base + digit;
    }
    *result = value_of_int(negative ? -(int64_t)number : (int64_t)number);
    return true;
}

static Value int_of_string(Vm *vm, Value *args) {
    const char *text = value_bytes(args[0]);
    Value result;
    if (parse_int(text, text + value_length(args[0]), &result)) return result;
    return vm_raise(vm, EXCEPTION_FAILURE, "int_of_string");
}

static Value float_of_string(Vm *vm, Value *args) {
    Scratch *text = scratch_start(vm);
    for (size_t i = 0; i < value_length(args[0]); i++)
        if (value_bytes(args[0])[i] != '_') scratch_add(text, value_bytes(args[0]) + i, 1);
    size_t length = text->length;
    scratch_add(text, "", 1);
    if (text->failed) return scratch_finish(vm, text);
    char *end;
    double number = strtod(text->bytes, &end);
    if (length > 0 && end == text->bytes + length) return vm_new_float(vm, number);
    return vm_raise(vm, EXCEPTION_FAILURE, "float_of_string");
}

const Primitive number_primitives[] = {
    PRIMITIVE(string_of_int),
    PRIMITIVE(string_of_float),
    PRIMITIVE(int_of_string),
    PRIMITIVE(float_of_string),
    {0},
};
