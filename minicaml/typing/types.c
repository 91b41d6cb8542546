/* types.c - making and following the nodes of types.
 *
 * Inference changes nodes in place. A change to a node of an earlier phrase, such as a weak
 * variable, is written on a trail, so that a phrase with an error can be undone.
 *
 * A few lines of ML can have a type of astronomical size. Every new node and every step of a walk
 * therefore costs fuel, of which a phrase gets a fixed amount and some more for each byte. */
#include "minicaml/typing/context.h"
#include "minicaml/typing/report.h"

Type *type_new(Typer *typer, TypeKind kind, int count, const Span *origin) {
    Type *type = arena_alloc(typer->arena, sizeof *type + (size_t)count * sizeof(Type *));
    type->kind = kind;
    type->level = typer->level;
    type->count = count;
    type->phrase = typer->phrase;
    type->origin = typer->is_library ? NULL : origin;
    typer->fuel -= FUEL_PER_NODE + (int64_t)count * FUEL_PER_PART;
    return type;
}

Type *type_named(Typer *typer, const TypeDef *def, const Span *origin) {
    Type *type = type_new(typer, TYPE_NAMED, def->arity, origin);
    type->def = def;
    return type;
}

Type *type_variable(Typer *typer) { return type_new(typer, TYPE_VARIABLE, 0, NULL); }

Type *type_arrow(Typer *typer, Type *from, Type *to, const Span *origin) {
    Type *type = type_new(typer, TYPE_ARROW, 2, origin);
    type->parts[0] = from;
    type->parts[1] = to;
    return type;
}

static Type *with_variables(Typer *typer, Type *type) {
    for (int i = 0; i < type->count; i++) type->parts[i] = type_variable(typer);
    return type;
}

Type *type_builtin(Typer *typer, Builtin builtin, const Span *origin) {
    return with_variables(typer, type_named(typer, typer->world->builtins[builtin], origin));
}

Type *type_tuple(Typer *typer, size_t count, const Span *origin) {
    return with_variables(typer, type_new(typer, TYPE_TUPLE, (int)count, origin));
}

Type *type_of_def(Typer *typer, const TypeDef *def) {
    Type *type = type_named(typer, def, NULL);
    type->level = LEVEL_GENERIC;
    for (int i = 0; i < def->arity; i++) type->parts[i] = def->parameters[i];
    return type;
}

/* ---- Links and abbreviations ---- */

Type *type_resolve(Type *type) {
    while (type->link) type = type->link;
    return type;
}

Type *type_find(Typer *typer, Type *type) {
    Type *end = type_resolve(type);
    while (type->link && type->link != end) {
        Type *next = type->link;
        type_will_change(typer, type);
        type->link = end;
        type = next;
    }
    return end;
}

bool type_is_inline(Type *type) {
    type = type_resolve(type);
    return type->kind == TYPE_NAMED && type->def->is_inline;
}

bool type_is_abbreviation(const Type *type) {
    return type->kind == TYPE_NAMED && type->def->equal_to && !type->def->is_hidden;
}

/* Tells a copy that it has met the parameters already, and made them the parts of `whole`. */
Type *type_of_member(Typer *typer, Type *whole, Type *member) {
    Instance instance = {walk_start(typer), whole->level, whole->origin};
    for (int i = 0; i < whole->count; i++) {
        whole->def->parameters[i]->visit = instance.walk;
        whole->def->parameters[i]->copy = whole->parts[i];
    }
    return instance_copy(typer, &instance, member);
}

Type *type_expand_once(Typer *typer, Type *type) {
    return type_find(typer, type_of_member(typer, type, type->def->equal_to));
}

Type *type_expand(Typer *typer, Type *type) {
    type = type_find(typer, type);
    while (type_is_abbreviation(type)) type = type_expand_once(typer, type);
    return type;
}

const TypeDef *type_def_of(Typer *typer, Type *type) {
    type = type_expand(typer, type);
    return type->kind == TYPE_NAMED ? type->def : NULL;
}

const TypeDef *def_original(const TypeDef *def) {
    while (def->equal_to && !def->is_hidden) def = def->equal_to->def;
    return def;
}

Representation type_representation(Type *type) {
    type = type_resolve(type);
    while (type->kind == TYPE_NAMED && type->def->equal_to)
        type = type_resolve(type->def->equal_to);
    if (type->kind != TYPE_NAMED) return REPRESENTATION_UNKNOWN;
    const TypeDef *def = type->def;
    if (def->builtin == BUILTIN_FLOAT) return REPRESENTATION_FLOAT;
    if (def->builtin == BUILTIN_STRING) return REPRESENTATION_STRING;
    bool is_enumeration = def->constructor_count > 0 && def->constructors[0].block_count == 0;
    bool is_int = is_enumeration || def->builtin == BUILTIN_INT || def->builtin == BUILTIN_CHAR;
    return is_int ? REPRESENTATION_INT : REPRESENTATION_UNKNOWN;
}

/* ---- The trail ---- */

void type_will_change(Typer *typer, Type *type) {
    if (type->phrase == typer->phrase) return;
    const char *name = type->kind == TYPE_VARIABLE ? type->name : NULL;
    ARRAY_PUSH(typer->arena, &typer->trail,
               (Change){type, type->link, type->level, name, type->origin});
}

void type_undo(Typer *typer) {
    while (typer->trail.count > 0) {
        Change change = typer->trail.items[--typer->trail.count];
        change.type->link = change.link;
        change.type->level = change.level;
        change.type->origin = change.origin;
        if (change.type->kind == TYPE_VARIABLE) change.type->name = change.name;
    }
}

/* ---- Walks ---- */

uint64_t walk_start(Typer *typer) { return ++typer->world->walks; }

bool walk_step(Typer *typer, int depth) {
    if (--typer->fuel < 0) report_out_of_fuel(typer);
    if (depth > TYPE_DEPTH_LIMIT) report_past_limit(typer, "deep", TYPE_DEPTH_LIMIT, "levels");
    return !typer->failed;
}
