/* names.c - from a path such as `List.map` to what it names.
 * A module name that is not in scope is asked of the library, so a program pays only for the
 * modules that it uses. */
#include "minicaml/typing/infer.h"

#include <string.h>

static bool is_internal(const char *name) {
    return strncmp(name, "Internal", strlen("Internal")) == 0;
}

/* The library's modules are found in scope, and also as `Stdlib.List`. */
static bool holds_library(const Typer *typer, const Module *module) {
    return !module || module == typer->world->stdlib;
}

const Module *find_module(Typer *typer, const Module *parent, const char *name) {
    const Entry *entry = scope_find(&typer->scope, parent, NAME_MODULE, name);
    if (entry) return entry->module;
    if (!holds_library(typer, parent) || (is_internal(name) && !typer->is_library)) return NULL;
    return load_library_module(typer->world, name);
}

/* A path runs from its last name to its first, and may be very long, so it is turned round. */
const Module *lookup_module(Typer *typer, const Path *path) {
    ARRAY(const Path *) steps = {0};
    for (; path; path = path->module) ARRAY_PUSH(typer->arena, &steps, path);
    const Module *module = NULL;
    while (steps.count > 0) {
        const Path *step = steps.items[--steps.count];
        const Module *parent = module;
        module = find_module(typer, parent, step->name);
        if (!module) {
            report_unbound(typer, NAME_MODULE, step, parent);
            return NULL;
        }
    }
    return module;
}

const Entry *lookup(Typer *typer, Sort sort, const Path *path) {
    const Module *module = lookup_module(typer, path->module);
    if (typer->failed) return NULL;
    const Entry *entry = entry_loaded(scope_find(&typer->scope, module, sort, path->name));
    if (!entry) report_unbound(typer, sort, path, module);
    return entry;
}

void visit_names(Typer *typer, const Module *module, Sort sort, NameVisitor *visit, void *context) {
    scope_visit(&typer->scope, module, sort, visit, context);
    const Library *library = &typer->world->library;
    if (sort != NAME_MODULE || !holds_library(typer, module) || !library->name_at) return;
    const char *name;
    for (size_t i = 0; (name = library->name_at(library->context, i)); i++)
        if (!is_internal(name)) visit(context, name);
}

Binding *binding_new(Typer *typer, const char *name, Span span, Type *type) {
    Binding *binding = NEW(typer, Binding, 1);
    int id = typer->is_trial ? 0 : typer->world->bindings++; /* no compiler sees a trial */
    *binding = (Binding){name, span, id, .type = type};
    return binding;
}

/* ---- Completion ---- */

typedef struct {
    Arena arena;
    const char *prefix;
    int path_length; /* of "List." in the prefix "List.ma" */
    NameVisitor *visit;
    void *context;
} Completion;

static void offer(void *context, const char *name) {
    Completion *completion = context;
    const char *start = completion->prefix + completion->path_length;
    if (strncmp(name, start, strlen(start)) != 0) return;
    completion->visit(completion->context,
                      arena_printf(&completion->arena, "%.*s%s", completion->path_length,
                                   completion->prefix, name));
}

void typer_complete(Typer *typer, const char *prefix, NameVisitor *visit, void *context) {
    Completion completion = {.prefix = prefix, .visit = visit, .context = context};
    const Module *module = NULL;
    const char *start = prefix;
    for (const char *dot; (dot = strchr(start, '.')); start = dot + 1) {
        const char *name = arena_string(&completion.arena, start, (size_t)(dot - start));
        module = find_module(typer, module, name); /* NULL after `record.`: any name may follow */
    }
    completion.path_length = (int)(start - prefix);
    for (Sort sort = NAME_VALUE; sort <= NAME_MODULE; sort++)
        if (module || start == prefix || sort == NAME_FIELD)
            visit_names(typer, module, sort, offer, &completion);
    arena_free(&completion.arena);
}
