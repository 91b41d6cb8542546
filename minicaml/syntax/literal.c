/* literal.c - from the spelling of a number, a character or a string to its value.
 * The scanner's patterns have checked the form already, so only the range can be wrong here. */
#include "minicaml/syntax/lexer.h"

#include "minicaml/syntax/parser.tab.h"
#include "minicaml/syntax/syntax_error.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int lexer_error(Lexer *lexer, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diag_error(lexer->diag, span, "%s", arena_vprintf(lexer->arena, format, arguments));
    va_end(arguments);
    return TOK_ML_error;
}

int lexer_unsupported(Lexer *lexer, const char *feature) {
    syntax_error_unsupported(lexer->diag, lexer->cursor, feature);
    if (islower((unsigned char)span_text(lexer->cursor)[span_length(lexer->cursor) - 1]))
        diag_hint(lexer->diag, "`%s` is a keyword of OCaml, so it cannot be used as a name either",
                  diag_excerpt(lexer->cursor).text);
    return TOK_ML_error;
}

static const char *without_underscores(Lexer *lexer, const char *text) {
    if (!strchr(text, '_')) return text;
    char *digits = arena_alloc(lexer->arena, strlen(text) + 1);
    for (char *next = digits; *text; text++)
        if (*text != '_') *next++ = *text;
    return digits;
}

static int base_of(char letter) {
    switch (tolower((unsigned char)letter)) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
    }
}

/* An int has 63 bits. In decimal one may write 2^62, so that min_int can be written with a minus
 * sign; in the other bases, any 63 bits. Both wrap round to negative numbers. */
int lexer_integer(Lexer *lexer, const char *text, Constant *value) {
    const uint64_t sign_bit = UINT64_C(1) << 62;
    int base = base_of(text[1]);
    uint64_t bits = strtoull(without_underscores(lexer, base == 10 ? text : text + 2), NULL, base);
    *value = (Constant){CONSTANT_INT, .integer = 0};
    value->is_too_large = bits > (base == 10 ? sign_bit : 2 * sign_bit - 1);
    if (!value->is_too_large)
        value->integer = (int64_t)(bits & ~sign_bit) - (int64_t)(bits & sign_bit);
    return TOK_NUMBER;
}

int lexer_float(Lexer *lexer, const char *text, Constant *value) {
    *value = (Constant){CONSTANT_FLOAT, .real = strtod(without_underscores(lexer, text), NULL)};
    return TOK_FLOAT;
}

/* The byte that an escape stands for, or -1, with a message, if there is none. `text` starts just
 * after the backslash. */
static int escaped_byte(Lexer *lexer, const char *text) {
    long code = (unsigned char)text[0];
    switch (text[0]) {
    case 'n': return '\n';
    case 't': return '\t';
    case 'b': return '\b';
    case 'r': return '\r';
    case 'x':
    case 'o': code = strtol(text + 1, NULL, base_of(text[0])); break;
    default:
        if (isdigit((unsigned char)text[0])) code = strtol(text, NULL, 10);
    }
    if (code <= UINT8_MAX) return (int)code;
    lexer_error(lexer, lexer->cursor, "this escape stands for %ld, but a byte is at most 255",
                code);
    return -1;
}

int lexer_character(Lexer *lexer, const char *text, Constant *value) {
    int code = text[1] == '\\' ? escaped_byte(lexer, text + 2) : (unsigned char)text[1];
    if (text[1] == '\r') code = '\n'; /* a line break between the quotes, saved as CRLF */
    *value = (Constant){CONSTANT_CHAR, .integer = code};
    return code < 0 ? TOK_ML_error : TOK_CHAR;
}

void lexer_begin_string(Lexer *lexer, int after_string) {
    lexer->quote = lexer->cursor;
    lexer->after_string = after_string;
    lexer->bytes.count = 0;
}

static void add_byte(Lexer *lexer, unsigned long byte) {
    ARRAY_PUSH(lexer->arena, &lexer->bytes, (char)byte);
}

void lexer_add_text(Lexer *lexer, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) add_byte(lexer, (unsigned char)text[i]);
}

/* \u{3042}: the first byte says how many follow, and each of those holds six bits. */
static bool add_unicode(Lexer *lexer, const char *digits) {
    static const unsigned char FIRST_BYTE[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned long code = strtoul(digits, NULL, 16);
    if (strlen(digits) > strlen("10FFFF}") || code > 0x10FFFF ||
        (code >= 0xD800 && code <= 0xDFFF)) {
        lexer_error(lexer, lexer->cursor, "this escape stands for no Unicode character");
        return false;
    }
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    add_byte(lexer, FIRST_BYTE[following] | code >> (6 * following));
    while (following-- > 0) add_byte(lexer, 0x80 | (code >> (6 * following) & 0x3F));
    return true;
}

bool lexer_add_escape(Lexer *lexer, const char *text) {
    if (text[1] == 'u') return add_unicode(lexer, text + strlen("\\u{"));
    int code = escaped_byte(lexer, text + 1);
    if (code >= 0) add_byte(lexer, (unsigned long)code);
    return code >= 0;
}

int lexer_end_string(Lexer *lexer, Constant *value, Span *span) {
    size_t length = lexer->bytes.count;
    const char *bytes = length ? arena_string(lexer->arena, lexer->bytes.items, length) : "";
    *value = (Constant){CONSTANT_STRING, .string = {bytes, length}};
    *span = span_join(lexer->quote, lexer->cursor);
    return TOK_STRING;
}

bool lexer_closes_quote(const Lexer *lexer) {
    int length = span_length(lexer->quote);
    return span_length(lexer->cursor) == length &&
           memcmp(span_text(lexer->cursor) + 1, span_text(lexer->quote) + 1, (size_t)length - 2) ==
               0;
}
