/* hints.h - finding the mistake behind an error.
 * An error is noticed where the program stops making sense, which may be far from the line to
 * edit. So we try small repairs, and tell of one only if the program then parses and type-checks.
 * Nothing here runs for a correct program. */
#ifndef MINICAML_HINTS_HINTS_H
#define MINICAML_HINTS_HINTS_H

#include "common/diag.h"
#include "minicaml/syntax/syntax.h"

/* What the type checker says of a program. */
typedef struct {
    bool is_well_typed;
    Span error;  /* if not: where the first error is ... */
    Span origin; /* ... and where the expected type came from, or nowhere */
} Verdict;

/* `check` types a whole program as if it stood in the place of the faulty source: in the
 * environment from before that source's first phrase. It prints nothing, runs nothing and leaves
 * no trace. It may fill in the tree and allocate in `arena`, which is freed after each trial. */
typedef struct {
    Verdict (*check)(void *context, Arena *arena, Items items);
    void *context;
} Checker;

/* Call this when `source` has a syntax error or a type error, before showing that error. If a
 * repair is found, it reports the mistake to `diag` and returns true, and the plain error should
 * be dropped. Otherwise it reports nothing. The work is bounded, whatever the source's size. */
bool hints_explain(const Source *source, Checker checker, Diag *diag);

#endif
