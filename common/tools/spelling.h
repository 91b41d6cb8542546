/* spelling.h - text that the scanner would turn into a given token, for examples. */
#ifndef COMMON_TOOLS_SPELLING_H
#define COMMON_TOOLS_SPELLING_H

#include "common/tools/report.h"

/* The definitions and rules of a flex file. */
typedef struct {
    Strings names, definitions;
    Strings patterns, actions;
} Spellings;

Spellings spellings_read(Arena *arena, const char *path);

/* Text for `token`, or its name if no rule is seen to return it and it has no alias. Where the
 * pattern leaves a choice, each `variant` gives another: 1, 2, 3 or a, b, c. */
const char *spelling_of(Arena *arena, const Spellings *spellings, const Report *report, int token,
                        int variant);

#endif
