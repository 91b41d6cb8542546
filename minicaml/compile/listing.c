/* listing.c - printing instructions for `--code`, guided by the operand letters in opcodes.h. */
#include <inttypes.h>

#include "minicaml/compile/assembler.h"
#include "minicaml/compile/passes.h"

enum { SHOWN_BYTES = 40 };

static void print_string(FILE *out, Value string) {
    const size_t length = value_length(string);
    fputc('"', out);
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)value_bytes(string)[i];
        if (i >= SHOWN_BYTES && (byte & 0xC0) != 0x80) { /* cut between characters */
            fputs("...", out);
            break;
        }
        if (byte < ' ' || byte == '"' || byte == '\\')
            fprintf(out, "\\%03d", byte);
        else
            fputc(byte, out);
    }
    fputc('"', out);
}

static void print_constant(FILE *out, Value value) {
    if (value_is_int(value))
        fprintf(out, "%" PRId64, value_int(value));
    else if (value_tag(value) == TAG_STRING)
        print_string(out, value);
    else if (value_tag(value) == TAG_FLOAT)
        fprintf(out, "<float %g>", value_float(value));
    else if (value_tag(value) == TAG_IDENTITY)
        fprintf(out, "<exception %s>", value_bytes(value_fields(value)[IDENTITY_NAME]));
    else if (value_tag(value) == TAG_CLOSURE)
        fputs("<closure>", out);
    else
        fprintf(out, "<block of %zu>", value_size(value));
}

static void print_orderings(FILE *out, int32_t orderings) {
    fprintf(out, "{%s%s%s%s}", orderings & ORDER_LESS ? "<" : "",
            orderings & ORDER_EQUAL ? "=" : "", orderings & ORDER_GREATER ? ">" : "",
            orderings & ORDER_NONE ? "?" : "");
}

static void print_list(FILE *out, const RegisterList *list) {
    if (list->function) fprintf(out, "%s ", list->function->name);
    fputc('[', out);
    for (size_t i = 0; i < list->count; i++)
        fprintf(out, "%sr%" PRId32, i ? " " : "", list->registers[i]);
    fputc(']', out);
}

static void print_operands(FILE *out, const Function *function, const Instruction *at) {
    const int32_t numbers[] = {at->a, at->b, at->c, at->d, at->e};
    const char *const letters = opcode_operands(at->opcode);
    for (size_t i = 0; letters[i]; i++) {
        if (i > 0) fputs(", ", out);
        switch (letters[i]) {
        case 'R': fprintf(out, "r%" PRId32, numbers[i]); break;
        case 'N': fprintf(out, "%" PRId32, numbers[i]); break;
        case 'I': print_constant(out, (Value)numbers[i]); break;
        case 'M': print_orderings(out, numbers[i]); break;
        case 'K': print_constant(out, at->constant); break;
        case 'G': fputs(((const Variable *)at->unlinked)->name, out); break;
        case 'F': fputs(((const Function *)at->unlinked)->name, out); break;
        case 'P': fputs(at->primitive->name, out); break;
        case 'J': fprintf(out, "@%td", at->target - function->code); break;
        case 'L': print_list(out, at->list); break;
        default: /* 'T' */
            for (int32_t key = 0; key <= at->c; key++)
                fprintf(out, "%s@%td", key ? " " : "", at->table[key] - function->code);
        }
    }
}

void print_listing(FILE *out, const Function *function) {
#define AS_NAME(name, operands) #name,
    static const char *const names[] = {OPCODES(AS_NAME)};
    if (function->name)
        fprintf(out, "function %s, %zu parameter%s\n", function->name, function->arity,
                function->arity == 1 ? "" : "s");
    else
        fputs("phrase\n", out);
    for (size_t i = 0; i < function->length; i++) {
        fprintf(out, "%4zu  %-13s ", i, names[function->code[i].opcode]);
        print_operands(out, function, &function->code[i]);
        fputc('\n', out);
    }
}
