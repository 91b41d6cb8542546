/* tree_test.c - the neutral tree, in each format. */
#include "common/tree_view.h"
#include "tests/unit/common/capture.h"
#include "tests/unit/suite.h"

static const Span NOWHERE = {0};

static Tree *leaf(Capture *c, const char *text) {
    return tree_leaf(&c->arena, NOWHERE, "Var", text);
}

/* Call (Var (f), [Var (x); Var (y)]) */
static Tree *call(Capture *c) {
    Tree *list = tree_list(&c->arena, NOWHERE, "List");
    tree_add(&c->arena, tree_add(&c->arena, list, NULL, leaf(c, "x")), NULL, leaf(c, "y"));
    return tree_node(&c->arena, NOWHERE, "Call", NULL, {"function", leaf(c, "f")}, {"absent", NULL},
                     {"arguments", list});
}

START_TEST(children_are_found_by_label) {
    Capture c;
    capture_start(&c);
    Tree *tree = call(&c);
    ck_assert_int_eq(tree->height, 3);
    ck_assert_ptr_null(tree_child(tree, "absent"));
    tree_write(c.out, tree_child(tree, "function"), FORMAT_TEXT);
    capture_expect(&c, "Var f\n");
}
END_TEST

START_TEST(a_tree_is_drawn_and_written) {
    Capture c;
    capture_start(&c);
    tree_write(c.out, call(&c), FORMAT_TEXT);
    tree_write(c.out, call(&c), FORMAT_OCAML);
    tree_write(c.out, call(&c), FORMAT_PARENS);
    capture_expect(&c,
                   "Call\n├── function: Var f\n└── arguments: List\n    ├── Var x\n    └── Var y\n"
                   "Call (Var (f), [Var (x); Var (y)])\n"
                   "(Call f (List x y))\n");
}
END_TEST

START_TEST(a_notation_places_the_children) {
    Capture c;
    capture_start(&c);
    const char *notations[] = {"(% %% % ? %)", "[%[; ]]", "%(%[, ])", "% % %<%[,]>"};
    for (size_t i = 0; i < sizeof notations / sizeof *notations; i++)
        tree_write(c.out,
                   tree_node(&c.arena, NOWHERE, "N", notations[i], {NULL, leaf(&c, "a")},
                             {NULL, leaf(&c, "b")}, {NULL, leaf(&c, "c")}),
                   FORMAT_PARENS);
    capture_expect(&c, "(a % b ? c)\n[a; b; c]\na(b, c)\na b c<>\n");
}
END_TEST

START_TEST(awkward_text_stays_text_in_json_and_dot) {
    Capture c;
    capture_start(&c);
    Tree *tree = leaf(&c, "\"\\\n\001&北\xFF");
    tree_write(c.out, tree, FORMAT_JSON);
    tree_write(c.out, tree, FORMAT_DOT);
    capture_expect(&c,
                   "{\"label\":\"Var\",\"text\":\"\\\"\\\\\\n\\u0001&北\\ufffd\","
                   "\"line\":1,\"column\":1,\"span\":[0,0],\"children\":[]}\n"
                   "digraph tree {\n  ordering=out;\n  edge [arrowhead=none];\n"
                   "  n0 [label=\"Var\\n\\\"\\\\\\\\n\\\\x01&amp;北\\\\xFF\", shape=box];\n}\n");
}
END_TEST

START_TEST(a_very_high_tree_does_not_overflow_the_stack) {
    Capture c;
    capture_start(&c);
    Tree *tree = leaf(&c, "x");
    for (int i = 0; i < 300000; i++) tree = tree_node(&c.arena, NOWHERE, "N", "%", {NULL, tree});
    tree_write(c.out, tree, FORMAT_PARENS);
    capture_expect(&c, "x\n");
}
END_TEST

Suite *test_suite(void) {
    return SUITE("tree", children_are_found_by_label, a_tree_is_drawn_and_written,
                 a_notation_places_the_children, awkward_text_stays_text_in_json_and_dot,
                 a_very_high_tree_does_not_overflow_the_stack);
}
