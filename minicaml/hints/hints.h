/* hints.h - finding the mistake behind an error.
 * An error is noticed where the program stops making sense, which may be far from the line to
 * edit. So we try small repairs, and tell of one only if the program then parses and type-checks.
 * Nothing here runs for a correct program. */
#ifndef MINICAML_HINTS_HINTS_H
#define MINICAML_HINTS_HINTS_H

#include "minicaml/typing/typer.h"

/* `check` types a whole program as if it stood in the place of the faulty source: in the
 * environment from before that source's first phrase. It prints nothing, runs nothing and leaves
 * no trace. It may fill in the tree and allocate in `arena`, which is freed after each trial. */
typedef struct {
    bool (*check)(void *context, Arena *arena, Items items, TypeFailure *failure);
    void *context;
    Typer *typer; /* asked only for the names in scope */
} Checker;

/* Call this when `source` has a syntax error or a type error, before showing that error. If a
 * repair is found, it reports the mistake to `diag` and returns true, and the plain error should
 * be dropped. Otherwise it reports nothing. The work is bounded, whatever the source's size. */
bool hints_explain(const Source *source, Checker checker, Diag *diag);

#endif
