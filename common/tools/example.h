/* example.h - finding an input that runs into a conflict, and both ways to read it. */
#ifndef COMMON_TOOLS_EXAMPLE_H
#define COMMON_TOOLS_EXAMPLE_H

#include "common/tools/shortest.h"

#include <time.h>

/* An input, as symbols without SYMBOL_END, and its concrete tree. The tree's spans count tokens. */
typedef struct {
    Numbers tokens;
    Tree *tree; /* NULL if no such input was found */
} Reading;

/* The first reading takes the action that bison chose, and the second the one that lost. */
typedef struct {
    Reading readings[2];
    bool is_ambiguous; /* both are readings of one input */
} Example;

/* Looks for one input with two readings, until clock() passes `deadline`. Failing that, it gives
 * an input for each action, if it can two that are the same up to the conflict. */
Example example_find(Arena *arena, const Shortest *shortest, Conflict conflict, clock_t deadline);

#endif
