/* to_tree.c - chapter 5's tree as the neutral one: the counterpart of the book's Syntax.print.
 * A node gets its constructor's name, for --ast=ocaml, and a notation, for --ast=parens. */
#include "minicaml/book/syntax.h"

#include <inttypes.h>

/* A leaf, and how OCaml writes it. */
static Tree *leaf(Arena *arena, Span span, const char *label, const char *text, const char *ocaml) {
    Tree *tree = tree_leaf(arena, span, label, text);
    tree->ocaml = ocaml;
    return tree;
}

static Tree *constant(Arena *arena, Span span, const char *label, const char *text) {
    return leaf(arena, span, label, text, arena_printf(arena, "%s %s", label, text));
}

static Tree *variable(Arena *arena, BookName name) {
    return leaf(arena, name.span, "Var", name.text, arena_printf(arena, "Var \"%s\"", name.text));
}

static Tree *binder(Arena *arena, BookName name) {
    return leaf(arena, name.span, "string", name.text, arena_printf(arena, "\"%s\"", name.text));
}

static Tree *constructor(Arena *arena, Span span, const char *label, const char *notation) {
    Tree *tree = tree_new(arena, span, label);
    tree->notation = notation;
    return tree;
}

static Tree *operator_tree(Arena *arena, Span span, BookOperator op) {
#define AS_LABEL(name, symbol) #name,
    static const char *const labels[] = {BOOK_OPERATORS(AS_LABEL)};
    return constructor(arena, span, labels[op], book_symbol(op));
}

static void add(Arena *arena, Tree *parent, const char *role, const BookExpr *child) {
    tree_add(arena, parent, role, book_to_tree(arena, child));
}

/* A list may be very long, so its cells are gathered by a loop, and joined from the last. */
static Tree *cons_tree(Arena *arena, const BookExpr *e) {
    ARRAY(Tree *) cells = {0};
    for (; e->kind == BOOK_CONS; e = e->cons.tail) {
        Tree *cell = constructor(arena, e->span, "Cons", "(% :: %)");
        add(arena, cell, "head", e->cons.head);
        ARRAY_PUSH(arena, &cells, cell);
    }
    Tree *list = book_to_tree(arena, e);
    while (cells.count > 0) list = tree_add(arena, cells.items[--cells.count], "tail", list);
    return list;
}

/* Tuple and Seq hold their first expression, and then a list of the rest. */
static Tree *elements_tree(Arena *arena, const BookExpr *e, const char *label, const char *notation,
                           const char *rest_notation) {
    Tree *tree = constructor(arena, e->span, label, notation);
    add(arena, tree, "first", e->elements.first);
    Tree *rest = tree_list(arena, e->span, "list");
    rest->notation = rest_notation;
    for (const BookExprs *at = e->elements.rest; at; at = at->rest)
        add(arena, rest, NULL, at->first);
    return tree_add(arena, tree, "rest", rest);
}

Tree *book_to_tree(Arena *arena, const void *expr) {
    const BookExpr *e = expr;
    Tree *tree = NULL;
    switch (e->kind) {
    case BOOK_NUMBER:
        return constant(arena, e->span, "Number", arena_printf(arena, "%" PRId64, e->number));
    case BOOK_BOOL: return constant(arena, e->span, "Bool", e->boolean ? "true" : "false");
    case BOOK_VAR: return variable(arena, e->var);
    case BOOK_NIL: return constructor(arena, e->span, "Nil", "[]");
    case BOOK_CONS: return cons_tree(arena, e);
    case BOOK_TUPLE: return elements_tree(arena, e, "Tuple", "(%, %)", "%[, ]");
    case BOOK_SEQ: return elements_tree(arena, e, "Seq", "(%; %)", "%[; ]");
    case BOOK_OP:
        tree = constructor(arena, e->span, "Op", "(% % %)");
        add(arena, tree, "left", e->op.left);
        tree_add(arena, tree, "op", operator_tree(arena, e->span, e->op.op));
        add(arena, tree, "right", e->op.right);
        break;
    case BOOK_IF:
    case BOOK_IF_THEN:
        tree = e->if_.no ? constructor(arena, e->span, "If", "(if % then % else %)")
                         : constructor(arena, e->span, "IfThen", "(if % then %)");
        add(arena, tree, "test", e->if_.test);
        add(arena, tree, "then", e->if_.yes);
        if (e->if_.no) add(arena, tree, "else", e->if_.no);
        break;
    case BOOK_LET:
    case BOOK_LETREC:
        tree = e->kind == BOOK_LET
                   ? constructor(arena, e->span, "Let", "(let % = % in %)")
                   : constructor(arena, e->span, "Letrec", "(let rec % % = % in %)");
        tree_add(arena, tree, "name", binder(arena, e->let.name));
        if (e->kind == BOOK_LETREC)
            tree_add(arena, tree, "parameter", binder(arena, e->let.parameter));
        add(arena, tree, "value", e->let.value);
        add(arena, tree, "body", e->let.body);
        break;
    case BOOK_FUN:
        tree = constructor(arena, e->span, "Fun", "(fun % -> %)");
        tree_add(arena, tree, "parameter", binder(arena, e->fun.parameter));
        add(arena, tree, "body", e->fun.body);
        break;
    case BOOK_APP:
        tree = constructor(arena, e->span, "App", "(% %)");
        add(arena, tree, "function", e->app.function);
        add(arena, tree, "argument", e->app.argument);
        break;
    case BOOK_MATCH:
        tree = constructor(arena, e->span, "Match", "(match % with [] -> % | % :: % -> %)");
        add(arena, tree, "list", e->match.list);
        add(arena, tree, "if-nil", e->match.if_nil);
        tree_add(arena, tree, "head", binder(arena, e->match.head));
        tree_add(arena, tree, "tail", binder(arena, e->match.tail));
        add(arena, tree, "if-cons", e->match.if_cons);
        break;
    }
    return tree;
}
