/* main.c - running var-if. A program prints the value of the last expression statement that ran.
 * A comparison gives 1 or 0, and IF takes anything but 0 as true. A variable lives from its VAR to
 * the end of its block. */
#include "common/integer.h"
#include "common/options.h"
#include "docs/examples/var-if/parser.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const char *name;
    int64_t value;
} Variable;

typedef struct {
    Arena *arena;
    Diag *diag;
    ARRAY(Variable) variables; /* the newest last */
    bool has_result;
    int64_t result;
} Machine;

static int64_t look_up(const Machine *machine, const Tree *name) {
    for (size_t i = machine->variables.count; i-- > 0;)
        if (strcmp(machine->variables.items[i].name, name->text) == 0)
            return machine->variables.items[i].value;
    diag_error(machine->diag, name->span, "`%s` is not defined here",
               diag_excerpt(name->span).text);
    return 0;
}

static int64_t evaluate(const Machine *machine, const Tree *tree) {
    Diag *diag = machine->diag;
    if (tree_is(tree, "Integer")) return integer_read(diag, tree->span);
    if (tree_is(tree, "Name")) return look_up(machine, tree);
    int64_t a = evaluate(machine, tree_child(tree, "left"));
    int64_t b = diag->errors == 0 ? evaluate(machine, tree_child(tree, "right")) : 0;
    if (diag->errors > 0) return 0;
    if (tree_is(tree, "Less")) return a < b;
    if (tree_is(tree, "Greater")) return a > b;
    if (tree_is(tree, "Equal")) return a == b;
    if (tree_is(tree, "NotEqual")) return a != b;
    if (tree_is(tree, "Add")) return integer_add(diag, tree->span, a, b);
    if (tree_is(tree, "Subtract")) return integer_subtract(diag, tree->span, a, b);
    if (tree_is(tree, "Multiply")) return integer_multiply(diag, tree->span, a, b);
    return integer_divide(diag, tree->span, a, b);
}

static void execute(Machine *machine, const Tree *tree) {
    if (!tree || machine->diag->errors > 0) return;
    if (tree_is(tree, "Block")) {
        size_t outer = machine->variables.count;
        for (size_t i = 0; i < tree->children.count; i++)
            execute(machine, tree->children.items[i].tree);
        machine->variables.count = outer;
    } else if (tree_is(tree, "Var")) {
        int64_t value = evaluate(machine, tree_child(tree, "value"));
        ARRAY_PUSH(machine->arena, &machine->variables,
                   (Variable){tree_child(tree, "name")->text, value});
    } else if (tree_is(tree, "If")) {
        bool holds = evaluate(machine, tree_child(tree, "test")) != 0;
        execute(machine, tree_child(tree, holds ? "then" : "else"));
    } else {
        machine->result = evaluate(machine, tree);
        machine->has_result = true;
    }
}

static void run(Parse *parse) {
    Machine machine = {.arena = parse->arena, .diag = parse->diag};
    execute(&machine, parse->result);
    if (machine.has_result && parse->diag->errors == 0) printf("%" PRId64 "\n", machine.result);
}

extern const Scanner scanner;
extern const Automaton docs_examples_var_if_parser_automaton;

int main(int argc, char **argv) {
    FrontEnd front_end = {&scanner, .parser = {yyparse, &docs_examples_var_if_parser_automaton}};
    Program program = {"var-if", "Runs a program of VAR, IF and arithmetic.",
                       .front_end = &front_end};
    return program_main(&program, argc, argv, run);
}
