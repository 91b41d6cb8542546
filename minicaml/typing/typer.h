/* typer.h - type inference, a phrase at a time.
 *
 * A Typer holds the names defined so far. Inference writes its results into the tree, and types
 * point back at the tree's spans, so a tree must live as long as the Typer that accepted it. */
#ifndef MINICAML_TYPING_TYPER_H
#define MINICAML_TYPING_TYPER_H

#include "common/diag.h"
#include "minicaml/syntax/syntax.h"
#include "minicaml/typing/types.h"

/* Where library modules come from. Each is asked for once, when a program first names it, which
 * may be in the middle of a phrase or of another library module. It then stays for good. */
typedef struct {
    void *context;
    /* Returns a fresh tree of the module `name` ("Stdlib", "List"), or NULL if there is none. */
    const Items *(*parse)(void *context, const char *name);
    /* Is given each of those items once it is typed, to compile and run them. May be NULL. */
    void (*run)(void *context, const Items *items);
    /* The name of module 0, 1, 2, ..., then NULL: for completion and spelling. May be NULL. */
    const char *(*name_at)(void *context, size_t index);
    /* A module's tree may put off a definition of one value: in its place stands an ITEM_DIRECTIVE
     * whose argument is the value's name. This parses the definition, when it is first used. */
    Item *(*parse_deferred)(void *context, const Item *directive);
} Library;

/* Loads and opens Stdlib. An error in the library itself is reported to standard error. */
Typer *typer_new(Library library);
void typer_free(Typer *typer);

typedef enum {
    DECLARED_VALUE,
    DECLARED_TYPE,
    DECLARED_EXCEPTION,
    DECLARED_MODULE,
} DeclaredKind;

/* One thing that a phrase or a module defines. */
typedef struct {
    DeclaredKind kind;
    const char *name;
    Span span;
    Type *type;         /* VALUE */
    const char *opener; /* TYPE: "type", "type nonrec" or "and" */
    bool is_included;   /* it comes from an `include` */
    size_t position;    /* how many names the top level had once it was defined */
    union {
        const Binding *binding;       /* VALUE */
        TypeDef *def;                 /* TYPE */
        const Constructor *exception; /* EXCEPTION */
        const Module *module;         /* MODULE */
    };
} Declared;
typedef ARRAY(Declared) Signature;

/* Infers the types in `item`, and adds its names to the scope. If `added` is not NULL, it is set
 * to what the item defines, in order; that lives as long as `typer`. The type of an ITEM_EXPR, and
 * of `let _ = e`, is the expression's `type`. An ITEM_DIRECTIVE is passed over.
 * After an error, which goes to `diag`, the result is false and `typer` is as it was before. */
bool typer_item(Typer *typer, Item *item, Diag *diag, Signature *added);

/* A moment in the history of the scope. */
typedef struct {
    size_t names, declared;
    const struct Opened *opened;
} TyperMark;
TyperMark typer_mark(const Typer *typer);

/* Forgets the names defined since `mark`, as a toplevel must when a phrase raises an exception.
 * What the phrase taught about weak variables stays, since it may have stored values already. */
void typer_forget(Typer *typer, TyperMark mark);

/* Everything that the program has defined, less what later definitions shadow. */
Signature typer_signature(Typer *typer);

/* The places that a type error involves. A span that does not apply, or is unknown, is zero. */
typedef struct {
    size_t item;       /* typer_try: the index of the item that failed */
    Span span;         /* the error itself */
    Span found;        /* a clash: what gave the expression the type that it has ... */
    Span expected;     /* ... and what called for another; either may be in an earlier definition */
    bool is_unbound;   /* the error is a name that is not defined */
    char message[160]; /* the error's own words, or "" if they are longer */
    int dropped_values; /* typer_try, also after success: statements whose value is not `()` */
} TypeFailure;

/* The last error of typer_item. */
TypeFailure typer_failure(const Typer *typer);

/* Whether `items` would be accepted in the scope as it was at `mark`. It prints nothing and leaves
 * `typer` as it was, but for library modules loaded. The "typing" members of `items` are garbage
 * afterwards; the tree may be freed, or typed again. `failure` may be NULL. */
bool typer_try(Typer *typer, TyperMark mark, const Items *items, TypeFailure *failure);

/* Calls `visit` with each name in scope that completes `prefix`: "pri" gives "print_int", and
 * "List.ma" gives "List.map". A name may come twice, and lasts only for the call. */
void typer_complete(Typer *typer, const char *prefix,
                    void (*visit)(void *context, const char *name), void *context);

/* The exception of that name in Stdlib ("Not_found"), or NULL. */
const Constructor *typer_standard_exception(Typer *typer, const char *name);

#endif
