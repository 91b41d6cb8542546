/* polymorphism.c - generalising the type of a `let`, and copying it for each use.
 *
 * The right-hand side of a `let` is typed one level up. Whatever is still up there afterwards is
 * known to nothing outside, so each use of the name may have a copy of its own. This is Rémy's
 * method: the environment is never searched for free variables.
 *
 * Parts without variables are copied too. Otherwise a use that learns to spell `int * int` as
 * `point` would change how the definition is printed. Only a large type shares such parts. */
#include "minicaml/typing/report.h"

enum { LARGE_TYPE = NESTING_LIMIT < 500 ? NESTING_LIMIT : 500 };

/* What remains of `allowance` after 1 is paid for each node, stopping at 0. */
static int count_down(Type *type, int allowance) {
    type = type_resolve(type);
    allowance--;
    for (int i = 0; i < type->count && allowance > 0; i++)
        allowance = count_down(type->parts[i], allowance);
    return allowance;
}

/* Also measures the type. Sharing can keep a type that doubles small, but not its text. */
static Type *make_generic(Typer *typer, Type *type, bool is_large, int depth) {
    type = type_find(typer, type);
    if (type->level <= typer->level || type->level == LEVEL_GENERIC || !walk_step(typer, depth))
        return type;
    int level = type->kind == TYPE_NAMED ? type->def->level : 0;
    type->size = 1;
    for (int i = 0; i < type->count && !typer->failed; i++) {
        const Type *part = make_generic(typer, type->parts[i], is_large, depth + 1);
        if (part->level > level) level = part->level;
        if (part->height >= type->height) type->height = part->height + 1;
        type->size += part->size;
        if (type->size > TYPE_SIZE_LIMIT)
            report_past_limit(typer, "large", TYPE_SIZE_LIMIT, "parts");
    }
    walk_step(typer, type->height);
    type_will_change(typer, type);
    type->level = is_large && type->kind != TYPE_VARIABLE ? level : LEVEL_GENERIC;
    return type;
}

void generalise(Typer *typer, Type *type) {
    if (type_find(typer, type)->level > typer->level)
        make_generic(typer, type, count_down(type, LARGE_TYPE) == 0, 0);
}

/* ---- The relaxed value restriction ---- */

Variance variance_of_part(const Type *type, int index) {
    if (type->kind == TYPE_NAMED) return type->def->variances[index];
    return type->kind == TYPE_ARROW && index == 0 ? VARIANCE_CONTRAVARIANT : VARIANCE_COVARIANT;
}

/* A node is walked at most twice: as `walk` if it is safe, and as `walk + 1` if it is not. */
static void restrict_at(Typer *typer, Type *type, bool is_safe, uint64_t walk, int depth) {
    type = type_find(typer, type);
    uint64_t visit = is_safe ? walk : walk + 1;
    if (type->level <= typer->level || type->visit >= visit || !walk_step(typer, depth)) return;
    type->visit = visit;
    if (type->kind == TYPE_VARIABLE && !is_safe) {
        type_will_change(typer, type);
        type->level = typer->level;
    }
    for (int i = 0; i < type->count; i++) {
        Variance variance = variance_of_part(type, i);
        if (variance != VARIANCE_UNUSED || !type_is_abbreviation(type))
            restrict_at(typer, type->parts[i], is_safe && !(variance & VARIANCE_CONTRAVARIANT),
                        walk, depth + 1);
    }
}

void restrict_to_covariant(Typer *typer, Type *type) {
    uint64_t walk = walk_start(typer);
    walk_start(typer);
    restrict_at(typer, type, true, walk, 0);
}

/* ---- Instances ---- */

static Type *copy_at(Typer *typer, const Instance *instance, Type *type, int depth) {
    type = type_find(typer, type);
    if (type->level != LEVEL_GENERIC) return type;
    if (type->visit == instance->walk) return type->copy;
    if (!walk_step(typer, depth)) return type_variable(typer);

    const Span *origin = type->origin ? type->origin : instance->origin;
    Type *copy = type_new(typer, type->kind, type->count, origin);
    copy->level = instance->level;
    if (type->kind == TYPE_NAMED) copy->def = type->def;
    for (int i = 0; i < type->count; i++)
        copy->parts[i] = copy_at(typer, instance, type->parts[i], depth + 1);
    type->visit = instance->walk;
    type->copy = copy;
    return copy;
}

Instance instance_start(Typer *typer, const Span *origin) {
    return (Instance){walk_start(typer), typer->level, origin};
}

Type *instance_copy(Typer *typer, const Instance *instance, Type *type) {
    return copy_at(typer, instance, type, 0);
}

Type *instantiate(Typer *typer, Type *type, const Span *origin) {
    Instance instance = instance_start(typer, origin);
    return instance_copy(typer, &instance, type);
}
