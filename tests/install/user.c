/* user.c - a program from outside the project, built with only what pkg-config says. */
#include <common/diag.h>
#include <common/tree_view.h>

int main(void) {
    Arena arena = {0};
    const Source *source = source_from_string(&arena, "sum.txt", "1 + x", 5);
    Span left = {source, 0, 1}, right = {source, 4, 5};
    Tree *sum = tree_node(&arena, span_join(left, right), "Plus", "(% + %)",
                          {"left", tree_leaf(&arena, left, "Num", "1")},
                          {"right", tree_leaf(&arena, right, "Var", "x")});
    tree_write(stdout, sum, FORMAT_OCAML);

    Diag diag = {.out = stdout};
    diag_warning(&diag, right, "`%s` has no value", diag_excerpt(right).text);
    arena_free(&arena);
    return 0;
}
