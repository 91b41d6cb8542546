/* parse.c - running a parser, and the few services that scanners and actions ask of a Parse. */
#include "common/parse.h"

#include "common/front_end.h"
#include "common/integer.h"
#include "common/limits.h"

void *front_end_parse(const FrontEnd *front_end, Parse *parse) {
    int earlier_errors = parse->diag->errors;
    parse->result = NULL;
    parse->stopped = false;
    parse->reductions = 0;
    parse->cursor = (Span){parse->source, 0, 0};
    parse->scanner = front_end->scanner;
    if (parse->scanner) parse->scanner_state = parse->scanner->open(parse);
    int status = front_end->parser.run(parse);
    if (parse->scanner) parse->scanner->close(parse->scanner_state);
    return status == 0 && parse->diag->errors == earlier_errors ? parse->result : NULL;
}

void parse_record(Parse *parse, int code, Span span) {
    if (parse->tokens) ARRAY_PUSH(parse->arena, parse->tokens, (Token){code, span});
}

int parse_next_token(Parse *parse, void *value, Span *span) {
    if (parse->stopped) return TOKEN_CODE_END;
    int code = parse->scanner->next(parse->scanner_state, value, span);
    parse_record(parse, code, *span);
    return code;
}

static int first_token(const Scanner *scanner, const Source *source, Diag *diag) {
    Arena arena = {0};
    Parse parse = {source, &arena, diag, .cursor = {source, 0, 0}};
    void *state = scanner->open(&parse);
    Span span;
    int code = scanner->next(state, arena_alloc(&arena, scanner->value_size), &span);
    scanner->close(state);
    arena_free(&arena);
    return code;
}

bool scanner_finds_nothing(const Scanner *scanner, const Source *source, FILE *warnings) {
    Diag silent = {0}, aloud = {.out = warnings};
    if (first_token(scanner, source, &silent) != TOKEN_CODE_END) return false;
    if (silent.warnings > 0) first_token(scanner, source, &aloud);
    return true;
}

int parse_unknown_token(Parse *parse) {
    bool reported = diag_unreadable_character(parse->diag, parse->cursor);
    return reported ? TOKEN_CODE_ERROR : TOKEN_CODE_UNKNOWN;
}

int parse_stray_character(Parse *parse) {
    diag_stray_character(parse->diag, parse->cursor);
    return TOKEN_CODE_ERROR;
}

int parse_integer(Parse *parse, int64_t *value, int code) {
    int earlier_errors = parse->diag->errors;
    *value = integer_read(parse->diag, parse->cursor);
    return parse->diag->errors == earlier_errors ? code : TOKEN_CODE_ERROR;
}

bool parse_check_height(Parse *parse, Span span, int height) {
    if (height <= NESTING_LIMIT) return true;
    if (!parse->stopped) diag_too_deep(parse->diag, span);
    parse->stopped = true;
    return false;
}
