/* context.h - the state of inference, and the operations on types that all of typing/ uses.
 *
 * Only the first error of a phrase is reported. It sets `failed`, after which every walk over a
 * type stops at once, and every function that returns bool returns false. */
#ifndef MINICAML_TYPING_CONTEXT_H
#define MINICAML_TYPING_CONTEXT_H

#include "common/limits.h"
#include "minicaml/typing/scope.h"

/* A type may be a little deeper than the deepest expression. */
enum { TYPE_DEPTH_LIMIT = NESTING_LIMIT + 100, TYPE_SIZE_LIMIT = 1000000 };

/* The fuel that a node and each of its parts cost, a step of a walk being 1. */
enum { FUEL_PER_NODE = 60, FUEL_PER_PART = 8 };

/* What the program, the library's modules and the trials of typer_try have in common. */
typedef struct {
    Arena arena;
    Library library;
    Table loaded; /* library modules by name; the entry's module is NULL until it is typed */
    Scope base;   /* the built-in types, and Stdlib opened */
    const Module *stdlib;
    const TypeDef *builtins[BUILTIN_COUNT];
    uint64_t walks;
    int bindings, phrases, weak_variables;
} World;

/* A node as it was before a phrase changed it. */
typedef struct {
    Type *type, *link;
    int level;
    const char *name;
    const Span *origin;
} Change;

/* Why two types could not be made equal, and the innermost parts that differ. */
typedef enum { CLASH_NONE, CLASH_DIFFERENT, CLASH_CYCLE, CLASH_ESCAPE } ClashKind;
typedef struct {
    ClashKind kind;
    Type *found, *expected;
    const TypeDef *escaping;
} Clash;

struct Typer {
    World *world;
    Arena *arena;
    Scope scope;
    const Module *home; /* the module being defined, or NULL */
    bool is_library, is_trial;
    int level;

    /* The phrase being typed. */
    int phrase;
    Diag *diag;
    bool failed;
    TypeFailure failure;
    Clash clash;
    ARRAY(Change) trail;       /* changes to the nodes of earlier phrases */
    int64_t fuel, spare_fuel;  /* the work that it may still do; what earlier phrases left over */
    Span defining;             /* the name to blame if the fuel runs out */
    Table type_variables;      /* 'a means one type all through an item ... */
    int type_variable_level;   /* ... so no `let` inside the item generalises it */
    const Expr *inline_record; /* the one expression that may be an inline record just now */
};

/* ---- types.c ---- */

/* `count` zeroed elements in the typer's arena. */
#define NEW(typer, Element, count)                                                                 \
    ((Element *)arena_alloc((typer)->arena, sizeof(Element) * (size_t)(count)))

/* These make nodes of the current level. The caller of type_new and type_named sets the parts. */
Type *type_new(Typer *typer, TypeKind kind, int count, const Span *origin);
Type *type_named(Typer *typer, const TypeDef *def, const Span *origin);
Type *type_variable(Typer *typer);
Type *type_arrow(Typer *typer, Type *from, Type *to, const Span *origin);

/* A built-in type, or a tuple, with a new variable for each part. */
Type *type_builtin(Typer *typer, Builtin builtin, const Span *origin);
Type *type_tuple(Typer *typer, size_t count, const Span *origin);

/* `def` applied to its own parameters, all generic. */
Type *type_of_def(Typer *typer, const TypeDef *def);

/* As type_resolve, but it shortens the chain of links for next time. */
Type *type_find(Typer *typer, Type *type);

bool type_is_inline(Type *type);
bool type_is_abbreviation(const Type *type);
Type *type_expand_once(Typer *typer, Type *type);

/* The definition that `type` has once it is expanded, or NULL if it is not a named type. */
const TypeDef *type_def_of(Typer *typer, Type *type);

/* The first definition of a variant or a record that `type t = M.t = ...` has passed on. */
const TypeDef *def_original(const TypeDef *def);

/* Call this before changing a node, so that type_undo can put it back. */
void type_will_change(Typer *typer, Type *type);
void type_undo(Typer *typer);

/* A number that no node's `visit` has yet. */
uint64_t walk_start(Typer *typer);

/* Each step of a recursive walk asks this first. It reports a type that is past the limits. */
bool walk_step(Typer *typer, int depth);

/* ---- unify.c ---- */

/* Makes the two types equal. If they cannot be, sets `typer->clash` but reports nothing. */
bool unify(Typer *typer, Type *found, Type *expected);

/* ---- polymorphism.c ---- */

/* Makes generic what no `let` outside the current level knows of. */
void generalise(Typer *typer, Type *type);

Variance variance_of_part(const Type *type, int index);

/* Keeps from `generalise` the variables that a mutable cell in a value of `type` could involve. */
void restrict_to_covariant(Typer *typer, Type *type);

/* One use of a polymorphic thing. All the types copied for it share their new variables. */
typedef struct {
    uint64_t walk;
    int level;
    const Span *origin; /* for the nodes that have none */
} Instance;
Instance instance_start(Typer *typer, const Span *origin);
Type *instance_copy(Typer *typer, const Instance *instance, Type *type);

/* A use of a single type. */
Type *instantiate(Typer *typer, Type *type, const Span *origin);

#endif
