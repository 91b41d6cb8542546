/* tables.h - printing a report for the C compiler, or for comparison with another. */
#ifndef COMMON_TOOLS_TABLES_H
#define COMMON_TOOLS_TABLES_H

#include "common/tools/report.h"

/* Prints a C file that defines `const Automaton name`. */
void tables_print(Arena *arena, const Report *report, const char *name);

/* Prints a line for each token and each rule, with all that affects the parser: codes, precedence
 * and actions. Two grammars that print the same lines, in any order, differ only in layout. */
void tables_describe(const Report *report);

#endif
