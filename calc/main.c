/* main.c - dentaku, the subtraction calculator (the book's main.ml): parse, print, compute. */
#include "calc/eval.h"
#include "common/line_reader.h"
#include "common/options.h"

#include <inttypes.h>
#include <unistd.h>

extern const Stage calc_stages[]; /* from stages/stages.txt */

static void calculate(Parse *parse) {
    const Expr *expr = parse->result;
    printf("Parsed : ");
    tree_write(stdout, expr_to_tree(parse->arena, expr), FORMAT_PARENS);
    int64_t value = eval(expr, parse->diag);
    if (parse->diag->errors == 0) printf("Result : %" PRId64 "\n", value);
}

/* Each line is an expression, and an error does not end the run. */
static bool calculate_lines(const Options *options) {
    LineReader reader;
    if (!line_reader_open(&reader, options->path)) return false;
    const char *prompt = reader.at_terminal && isatty(STDOUT_FILENO) ? "> " : NULL;
    bool succeeded = true;
    Arena arena = {0};
    for (Source *line; (line = line_reader_next(&reader, &arena, prompt)); arena_free(&arena)) {
        if (scanner_finds_nothing(options->front_end.scanner, line, stderr)) continue;
        if (!options_run(options, line, calculate)) succeeded = false;
    }
    if (prompt) putchar('\n');
    line_reader_close(&reader);
    return succeeded && !reader.failed;
}

int main(int argc, char **argv) {
    const char *lines = NULL;
    const Option own_options[] = {
        {"lines", NULL, "take each line as an expression, as at a terminal", &lines},
        {0},
    };
    const Program program = {
        .name = "dentaku",
        .summary = "Computes an expression made of integers, `-`, `*` and parentheses.",
        .front_end = &calc_front_end,
        .stages = calc_stages,
        .options = own_options,
    };
    Options options = options_parse(&program, argc, argv);
    bool by_line = lines || (source_is_stdin(options.path) && isatty(STDIN_FILENO));
    bool succeeded = by_line ? calculate_lines(&options) : options_run_file(&options, calculate);
    return program_exit_status(&program, succeeded);
}
