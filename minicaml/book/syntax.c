/* syntax.c - the constructors of chapter 5's tree, and the helpers that take sugar away. */
#include "minicaml/book/syntax.h"

BookName book_name(Parse *parse, Span span) {
    return (BookName){arena_string(parse->arena, span_text(span), (size_t)span_length(span)), span};
}

BookNames *book_names(Parse *parse, BookName first, BookNames *rest) {
    return arena_copy(parse->arena, &(BookNames){first, rest}, sizeof(BookNames));
}

BookExprs *book_exprs(Parse *parse, BookExpr *first, BookExprs *rest) {
    return arena_copy(parse->arena, &(BookExprs){first, rest}, sizeof(BookExprs));
}

static int max(int a, int b) { return a > b ? a : b; }

/* The greatest height among the node's children. */
static int height_below(const BookExpr *e) {
    int height = 0;
    switch (e->kind) {
    case BOOK_NUMBER:
    case BOOK_BOOL:
    case BOOK_VAR:
    case BOOK_NIL: break;
    case BOOK_OP: return max(e->op.left->height, e->op.right->height);
    case BOOK_IF: return max(e->if_.test->height, max(e->if_.yes->height, e->if_.no->height));
    case BOOK_IF_THEN: return max(e->if_.test->height, e->if_.yes->height);
    case BOOK_LET:
    case BOOK_LETREC: return max(e->let.value->height, e->let.body->height);
    case BOOK_FUN: return e->fun.body->height;
    case BOOK_APP: return max(e->app.function->height, e->app.argument->height);
    case BOOK_CONS: return max(e->cons.head->height, e->cons.tail->height - 1);
    case BOOK_MATCH:
        return max(e->match.list->height, max(e->match.if_nil->height, e->match.if_cons->height));
    case BOOK_TUPLE:
    case BOOK_SEQ:
        for (const BookExprs *at = &e->elements; at; at = at->rest)
            height = max(height, at->first->height);
    }
    return height;
}

static BookExpr *node(Parse *parse, BookExpr expr) {
    expr.height = height_below(&expr) + 1;
    parse_check_height(parse, expr.span, expr.height);
    return arena_copy(parse->arena, &expr, sizeof expr);
}

BookExpr *book_number(Parse *parse, Span span, int64_t number) {
    if (number > INT64_MAX / 2)
        diag_error(parse->diag, span, "this number is too large: an integer has 63 bits");
    return node(parse, (BookExpr){BOOK_NUMBER, span, .number = number});
}

BookExpr *book_op(Parse *parse, Span span, BookExpr *left, BookOperator op, BookExpr *right) {
    return node(parse, (BookExpr){BOOK_OP, span, .op = {left, op, right}});
}

BookExpr *book_bool(Parse *parse, Span span, bool boolean) {
    return node(parse, (BookExpr){BOOK_BOOL, span, .boolean = boolean});
}

BookExpr *book_if(Parse *parse, Span span, BookExpr *test, BookExpr *yes, BookExpr *no) {
    return node(parse, (BookExpr){BOOK_IF, span, .if_ = {test, yes, no}});
}

BookExpr *book_if_then(Parse *parse, Span span, BookExpr *test, BookExpr *yes) {
    return node(parse, (BookExpr){BOOK_IF_THEN, span, .if_ = {test, yes, NULL}});
}

BookExpr *book_var(Parse *parse, BookName name) {
    return node(parse, (BookExpr){BOOK_VAR, name.span, .var = name});
}

BookExpr *book_let(Parse *parse, Span span, BookName name, BookExpr *value, BookExpr *body) {
    return node(parse, (BookExpr){BOOK_LET, span, .let = {name, .value = value, body}});
}

BookExpr *book_letrec(Parse *parse, Span span, BookName name, BookName parameter, BookExpr *value,
                      BookExpr *body) {
    return node(parse, (BookExpr){BOOK_LETREC, span, .let = {name, parameter, value, body}});
}

BookExpr *book_fun(Parse *parse, Span span, BookName parameter, BookExpr *body) {
    return node(parse, (BookExpr){BOOK_FUN, span, .fun = {parameter, body}});
}

BookExpr *book_app(Parse *parse, Span span, BookExpr *function, BookExpr *argument) {
    return node(parse, (BookExpr){BOOK_APP, span, .app = {function, argument}});
}

BookExpr *book_nil(Parse *parse, Span span) {
    return node(parse, (BookExpr){.kind = BOOK_NIL, span});
}

BookExpr *book_cons(Parse *parse, Span span, BookExpr *head, BookExpr *tail) {
    return node(parse, (BookExpr){BOOK_CONS, span, .cons = {head, tail}});
}

BookExpr *book_match(Parse *parse, Span span, BookExpr *list, BookExpr *if_nil, BookName head,
                     BookName tail, BookExpr *if_cons) {
    return node(parse, (BookExpr){BOOK_MATCH, span, .match = {list, if_nil, head, tail, if_cons}});
}

BookExpr *book_tuple(Parse *parse, Span span, BookExpr *first, BookExprs *rest) {
    return node(parse, (BookExpr){BOOK_TUPLE, span, .elements = {first, rest}});
}

BookExpr *book_seq(Parse *parse, Span span, BookExpr *first, BookExprs *rest) {
    return node(parse, (BookExpr){BOOK_SEQ, span, .elements = {first, rest}});
}

/* The book writes the next two with List.fold_right, which recurses once for each element. Here
 * the list is turned round first, so that its length does not matter. */

/* `x y` and `e` make `fun x -> fun y -> e`. */
BookExpr *create_fun(Parse *parse, Span start, const BookNames *variables, BookExpr *body) {
    BookNames *reversed = NULL;
    for (; variables; variables = variables->rest)
        reversed = book_names(parse, variables->first, reversed);
    for (; reversed; reversed = reversed->rest) {
        Span span = span_join(reversed->rest ? reversed->first.span : start, body->span);
        body = book_fun(parse, span, reversed->first, body);
    }
    return body;
}

/* `a; b` makes `a :: b :: []`. */
BookExpr *create_list(Parse *parse, Span span, const BookExprs *exprs) {
    BookExprs *reversed = NULL;
    for (; exprs; exprs = exprs->rest) reversed = book_exprs(parse, exprs->first, reversed);
    BookExpr *list = book_nil(parse, span_end(span));
    for (; reversed; reversed = reversed->rest) {
        Span part = reversed->rest ? span_join(reversed->first->span, span) : span;
        list = book_cons(parse, part, reversed->first, list);
    }
    return list;
}

/* One expression is itself; two or more make a Seq. */
BookExpr *create_seq(Parse *parse, const BookExprs *exprs) {
    if (!exprs->rest) return exprs->first;
    const BookExprs *last = exprs;
    while (last->rest) last = last->rest;
    Span span = span_join(exprs->first->span, last->first->span);
    return book_seq(parse, span, exprs->first, exprs->rest);
}

const char *book_symbol(BookOperator op) {
#define AS_SYMBOL(name, symbol) symbol,
    static const char *const symbols[] = {BOOK_OPERATORS(AS_SYMBOL)};
    return symbols[op];
}
