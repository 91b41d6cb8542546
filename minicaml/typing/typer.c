/* typer.c - phrases as transactions.
 * A phrase either adds its names, or leaves no trace. A library module and a trial each get a Typer
 * of their own over the same World, so they can be typed in the middle of anything. */
#include "minicaml/typing/infer.h"

#include <stdlib.h>

/* The fixed part lasts about half a second. It is shared by all the phrases of a run, or else a
 * long program could spend it again on each line. */
enum { SHARED_FUEL = 150 * 1000 * 1000, FUEL_PER_BYTE = 1000 };

/* Trials come by the hundred. */
enum { TRIAL_FUEL = SHARED_FUEL / 100 };

Typer typer_over(World *world, Arena *arena, const Scope *outer, TyperMark mark) {
    return (Typer){world,
                   arena,
                   .scope = {arena, .outer = outer, .outer_mark = mark},
                   .level = 1,
                   .fuel = INT64_MAX,
                   .spare_fuel = SHARED_FUEL};
}

static Typer typer_over_base(World *world) {
    return typer_over(world, &world->arena, &world->base, scope_mark(&world->base));
}

void start_transaction(Typer *typer, Diag *diag) {
    typer->phrase = ++typer->world->phrases;
    typer->diag = diag;
    typer->trail.count = 0;
}

static bool infer_within_limits(Typer *typer, Item *item) {
    typer->defining = item->span;
    typer->fuel = typer->spare_fuel + (int64_t)span_length(item->span) * FUEL_PER_BYTE;
    bool is_typed = infer_phrase(typer, item);
    typer->spare_fuel = is_typed && typer->fuel < SHARED_FUEL ? typer->fuel : SHARED_FUEL;
    typer->fuel = INT64_MAX; /* for printing */
    return is_typed;
}

Typer *typer_new(Library library) {
    World *world = calloc(1, sizeof *world);
    if (!world) out_of_memory();
    world->library = library;
    world->base.arena = &world->arena;
    Typer *typer = arena_alloc(&world->arena, sizeof *typer);
    *typer = typer_over_base(world);
    typer->is_library = true;
    declare_builtins(typer);
    world->stdlib = load_library_module(world, "Stdlib");
    if (world->stdlib) scope_open(&world->base, world->stdlib);
    *typer = typer_over_base(world);
    return typer;
}

void typer_free(Typer *typer) {
    if (!typer) return;
    World *world = typer->world;
    arena_free(&world->arena);
    free(world);
}

bool typer_item(Typer *typer, Item *item, Diag *diag, Signature *added) {
    Scope *scope = &typer->scope;
    TyperMark mark = scope_mark(scope);
    int level = typer->level;
    start_transaction(typer, diag);
    bool is_typed = infer_within_limits(typer, item);
    if (!is_typed) {
        type_undo(typer);
        scope_leave(scope, mark);
        typer->level = level;
        typer->home = NULL;
        typer->failed = false;
    }
    for (size_t i = mark.declared; i < scope->declared.count; i++)
        scope->declared.items[i].position = scope->names.entries.count;
    if (added) *added = visible_since(typer, mark.declared);
    return is_typed;
}

bool typer_try(Typer *typer, TyperMark mark, const Items *items, TypeFailure *failure) {
    Arena arena = {0};
    Diag silent = {0};
    Typer trial = typer_over(typer->world, &arena, &typer->scope, mark);
    trial.is_trial = true;
    trial.level = typer->level;
    trial.spare_fuel = TRIAL_FUEL;
    start_transaction(&trial, &silent);
    size_t typed = 0;
    while (typed < items->count && infer_within_limits(&trial, items->items[typed])) typed++;
    trial.failure.item = typed;
    if (failure) *failure = trial.failure;
    type_undo(&trial);
    arena_free(&arena);
    return typed == items->count;
}

TyperMark typer_mark(const Typer *typer) { return scope_mark(&typer->scope); }

void typer_forget(Typer *typer, TyperMark mark) { scope_leave(&typer->scope, mark); }

Signature typer_signature(Typer *typer) { return visible_since(typer, 0); }

TypeFailure typer_failure(const Typer *typer) { return typer->failure; }

const Constructor *typer_standard_exception(Typer *typer, const char *name) {
    const Entry *entry = scope_find(&typer->world->base, NULL, NAME_CONSTRUCTOR, name);
    return entry ? entry->constructor : NULL;
}
