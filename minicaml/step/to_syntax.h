/* to_syntax.h - from a term back to source text.
 * The text is valid after the program's top-level definitions so far, given the cells. Results
 * live in `arena`. If one would be too large, stepper->trouble is set. */
#ifndef MINICAML_STEP_TO_SYNTAX_H
#define MINICAML_STEP_TO_SYNTAX_H

#include "minicaml/step/term.h"

enum { NO_REDEX = -1 };

typedef struct {
    const char *text;
    size_t begin, end; /* the bytes of the redex */
} MarkedText;

/* `depth` is a Step's, or NO_REDEX. The cells in `term` must have their spellings. */
MarkedText term_marked_text(Stepper *stepper, Arena *arena, const Term *term, int depth);
const char *term_text(Stepper *stepper, Arena *arena, const Term *term);

/* Whether the program uses this spelling for anything. */
bool spelling_is_taken(const Stepper *stepper, const char *text);

#endif
