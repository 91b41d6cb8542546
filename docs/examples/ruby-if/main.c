/* main.c - ruby-if does all its work in the grammar's actions, so there is nothing to run after. */
#include "common/options.h"
#include "docs/examples/ruby-if/parser.h"

extern const Scanner scanner;
extern const Automaton docs_examples_ruby_if_parser_automaton;

int main(int argc, char **argv) {
    FrontEnd front_end = {&scanner, .parser = {yyparse, &docs_examples_ruby_if_parser_automaton}};
    Program program = {"ruby-if", "Parses Ruby-like `if` statements, and prints each reduction.",
                       .front_end = &front_end};
    return program_main(&program, argc, argv, NULL);
}
