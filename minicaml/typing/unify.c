/* unify.c - making two types equal, by linking variables to what they must be.
 *
 * A variable's level says which `let` may generalise it. When a variable is linked to a type, all
 * who know the variable know that type, so its nodes sink to the variable's level. No node is
 * therefore above the node that holds it, and a walk can skip what is low enough already. */
#include "minicaml/typing/context.h"

/* The walk that prepares for linking `from` to another type. */
typedef struct {
    Typer *typer;
    const Type *from;
    uint64_t walk;
} Adoption;

/* Whether an abbreviation drops a parameter, as `type 'a t = int` does. */
static bool ignores_a_part(const Type *type) {
    for (int i = 0; i < type->count; i++)
        if (type->def->variances[i] == VARIANCE_UNUSED) return true;
    return false;
}

/* Lowers `type` to the level of `from`. Fails if `from` occurs in it, or if it names a type that
 * was defined later than `from`. */
static ClashKind adopt(const Adoption *adoption, Type *type, int depth) {
    Typer *typer = adoption->typer;
    int level = adoption->from->level;
    type = type_find(typer, type);
    if (type == adoption->from) return CLASH_CYCLE;
    if (type->level < level || type->visit == adoption->walk) return CLASH_NONE;
    if (!walk_step(typer, depth)) return CLASH_DIFFERENT;

    ClashKind clash = CLASH_NONE;
    bool is_too_new = type->kind == TYPE_NAMED && type->def->level > level;
    if (is_too_new) {
        clash = CLASH_ESCAPE;
        typer->clash.escaping = type->def;
    }
    for (int i = 0; i < type->count && !clash; i++)
        clash = adopt(adoption, type->parts[i], depth + 1);

    if (clash && type_is_abbreviation(type) && (is_too_new || ignores_a_part(type))) {
        type_will_change(typer, type); /* the trouble may go with the name */
        type->link = type_expand_once(typer, type);
        return adopt(adoption, type->link, depth + 1);
    }
    if (clash) return clash;
    if (type->level > level) type_will_change(typer, type);
    type->level = level;
    type->visit = adoption->walk;
    return CLASH_NONE;
}

static ClashKind link_to(Typer *typer, Type *from, Type *to) {
    ClashKind clash = adopt(&(Adoption){typer, from, walk_start(typer)}, to, 0);
    if (clash) return clash;
    type_will_change(typer, from);
    from->link = to;
    return CLASH_NONE;
}

static ClashKind bind_variable(Typer *typer, Type *variable, Type *type) {
    if (type->kind == TYPE_VARIABLE && variable->name &&
        (!type->name || variable->level < type->level)) {
        type_will_change(typer, type);
        type->name = variable->name;
    }
    ClashKind clash = link_to(typer, variable, type);
    return clash == CLASH_CYCLE && type_expand(typer, type) == variable ? CLASH_NONE : clash;
}

/* Makes one node of two that have proved equal, so that they are never compared again. */
static void merge(Typer *typer, Type *from, Type *to) {
    from = type_find(typer, from);
    to = type_find(typer, to);
    if (from == to) return;
    if (type_is_abbreviation(to)) {
        link_to(typer, from, to); /* if this fails they just stay two */
        return;
    }
    type_will_change(typer, from);
    type_will_change(typer, to);
    if (from->origin && (!to->origin || from->origin->begin < to->origin->begin))
        to->origin = from->origin;
    if (from->level < to->level)
        link_to(typer, from, to);
    else
        from->link = to;
}

static bool same_head(const Type *one, const Type *other) {
    return one->kind == other->kind && one->count == other->count &&
           (one->kind != TYPE_NAMED || one->def == other->def);
}

static bool settle(Typer *typer, ClashKind clash, Type *found, Type *expected) {
    if (clash) typer->clash = (Clash){clash, found, expected, typer->clash.escaping};
    return !clash;
}

static bool unify_at(Typer *typer, Type *found, Type *expected, int depth) {
    found = type_find(typer, found);
    expected = type_find(typer, expected);
    if (!walk_step(typer, depth)) return false;
    if (found == expected) return true;
    if (found->kind == TYPE_VARIABLE)
        return settle(typer, bind_variable(typer, found, expected), found, expected);
    if (expected->kind == TYPE_VARIABLE)
        return settle(typer, bind_variable(typer, expected, found), found, expected);

    Type *left = found, *right = expected;
    if (!same_head(left, right) || (type_is_abbreviation(left) && ignores_a_part(left))) {
        left = type_expand(typer, found);
        right = type_expand(typer, expected);
        if (left == right || left->kind == TYPE_VARIABLE || right->kind == TYPE_VARIABLE)
            return unify_at(typer, left, right, depth + 1);
        if (!same_head(left, right)) return settle(typer, CLASH_DIFFERENT, found, expected);
    }
    for (int i = 0; i < left->count; i++)
        if (!unify_at(typer, left->parts[i], right->parts[i], depth + 1)) return false;

    /* Where one side is an abbreviation, that is the spelling to keep. */
    if (left == found)
        merge(typer, found, expected);
    else if (right == expected)
        merge(typer, expected, found);
    return !typer->failed;
}

bool unify(Typer *typer, Type *found, Type *expected) {
    return unify_at(typer, found, expected, 0);
}
