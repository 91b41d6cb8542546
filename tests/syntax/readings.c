/* readings.c - for same_reading.ml: COUNT random phrases, each with how we read it.
 * Three lines a phrase: the text, its fully parenthesised form, and its printed form. If it does
 * not parse, the last two are `error`, or `unsupported` if that is what we said. */
#include "common/tree_view.h"
#include "minicaml/syntax/parse.h"
#include "minicaml/syntax/print.h"
#include "minicaml/syntax/to_tree.h"
#include "tests/unit/minicaml/random_text.h"

#include <stdlib.h>
#include <string.h>

static void write_parenthesised(Arena *arena, Items items) {
    Tree *tree = program_to_tree(arena, items);
    if (tree_is(tree, "Program")) tree->notation = "%[;; ]";
    tree_write(stdout, tree, FORMAT_PARENS);
}

static void write_readings(Arena *arena, const Source *source) {
    char *message = NULL;
    size_t length = 0;
    Diag diag = {.out = open_memstream(&message, &length)};
    Items items;
    bool parses = parse_program(source, arena, &diag, &items);
    fclose(diag.out);
    puts(source->text);
    if (parses) {
        write_parenthesised(arena, items);
        for (size_t i = 0; i < items.count; i++) printf("%s;; ", print_item(arena, items.items[i]));
        puts("");
    } else {
        puts(strstr(message, "not supported") ? "unsupported\nunsupported" : "error\nerror");
    }
    free(message);
}

int main(int argc, char **argv) {
    for (long seed = argc == 2 ? strtol(argv[1], NULL, 10) : 0; seed > 0; seed--) {
        Arena arena = {0};
        write_readings(&arena, random_text(&arena, (uint64_t)seed));
        arena_free(&arena);
    }
    return EXIT_SUCCESS;
}
