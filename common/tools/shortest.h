/* shortest.h - the shortest ways through a grammar, from which examples are put together. */
#ifndef COMMON_TOOLS_SHORTEST_H
#define COMMON_TOOLS_SHORTEST_H

#include "common/tools/report.h"

/* A cost is a number of tokens. This one is for what cannot be typed, such as `error`. */
enum { UNREACHABLE = 1000 };

typedef struct {
    const Report *report;
    int *symbol_cost;      /* of the shortest text of each symbol... */
    int *symbol_rule;      /* ...and the rule that gives it */
    int *state_cost;       /* of the shortest way from the start to each state */
    Numbers *predecessors; /* of each state: those from which one symbol leads to it */
} Shortest;

Shortest shortest_find(Arena *arena, const Report *report);

/* The cost of entering `state`: that of its symbol, but at least 1. */
int shortest_step(const Shortest *shortest, int state);

/* Appends the tokens of the shortest text of `symbol`. */
void shortest_expand(Arena *arena, const Shortest *shortest, int symbol, Numbers *tokens);

/* Appends the fewest tokens that take `stack` to the end of the input, SYMBOL_END included.
 * Returns false if there are none. Precedence is not considered. */
bool shortest_finish(Arena *arena, const Shortest *shortest, const Stack *stack, Numbers *tokens);

#endif
