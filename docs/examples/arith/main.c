/* main.c - arith has no tree type of its own: it walks the neutral tree by its labels. */
#include "common/integer.h"
#include "common/options.h"
#include "docs/examples/arith/parser.h"

#include <inttypes.h>

static int64_t evaluate(const Tree *tree, Diag *diag) {
    if (tree_is(tree, "Number")) return integer_read(diag, tree->span);
    int64_t left = evaluate(tree_child(tree, "left"), diag);
    int64_t right = evaluate(tree_child(tree, "right"), diag);
    if (diag->errors > 0) return 0;
    if (tree_is(tree, "Add")) return integer_add(diag, tree->span, left, right);
    if (tree_is(tree, "Subtract")) return integer_subtract(diag, tree->span, left, right);
    if (tree_is(tree, "Multiply")) return integer_multiply(diag, tree->span, left, right);
    return integer_divide(diag, tree->span, left, right);
}

static void run(Parse *parse) {
    int64_t value = evaluate(parse->result, parse->diag);
    if (parse->diag->errors == 0) printf("%" PRId64 "\n", value);
}

extern const Scanner scanner;
extern const Automaton docs_examples_arith_parser_automaton;

int main(int argc, char **argv) {
    FrontEnd front_end = {&scanner, .parser = {yyparse, &docs_examples_arith_parser_automaton}};
    Program program = {"arith", "Computes with + - * / and parentheses.", .front_end = &front_end};
    return program_main(&program, argc, argv, run);
}
