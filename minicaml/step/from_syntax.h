/* from_syntax.h - from the typed tree to terms. */
#ifndef MINICAML_STEP_FROM_SYNTAX_H
#define MINICAML_STEP_FROM_SYNTAX_H

#include "minicaml/step/term.h"

/* Start with `Translation translation = {.stepper = stepper}`. Once `refused` is set, the terms
 * that come back mean nothing. */
typedef struct {
    Stepper *stepper;
    bool in_library;     /* the tree is the library's own */
    const char *refused; /* the first thing that the stepper does not cover: "a `for` loop" */
    Span place;          /* where that stands */
} Translation;

/* Type annotations are left out. Substitute into the result, if only nothing, before reducing it.
 */
Term *translate(Translation *translation, const Expr *expr);

/* Checks a pattern, and notes the names that it uses. */
void translate_pattern(Translation *translation, const Pattern *pattern);

/* Whether a `let` defines nothing but named functions, and so becomes a TERM_DEFINE. */
bool defines_functions(Definitions definitions);

/* Notes a refusal, and returns a term to go on with. */
Term *translation_refuse(Translation *translation, Span place, const char *what);

#endif
