/* decision.h - several patterns at once, as a tree of tests that looks at nothing twice. */
#ifndef MINICAML_COMPILE_DECISION_H
#define MINICAML_COMPILE_DECISION_H

#include "minicaml/compile/shape.h"

typedef struct {
    Variable *variable;
    Core *value;
} Match;

/* A point in the tree where a pattern has matched. The caller adds to `sequence` what follows. */
typedef struct {
    Core *sequence;
    ARRAY(Match) matches; /* what the pattern's variables stand for there */
} Leaf;

typedef struct {
    const Case *source;
    Outline outline;
    ARRAY(Leaf) leaves;
} Arm;

typedef ARRAY(Arm) Arms;

/* An arm for each of the cases that are `exception` cases, or for each that is not. */
Arms decision_arms(Lowerer *lowerer, Cases cases, bool exceptions);

/* Returns the tree that finds the first of `arms` to match `subject`, and sets their leaves.
 * Some sets of patterns have only huge trees. Then it gives up, and returns NULL. */
Core *decision_tree(Lowerer *lowerer, Core *subject, Arm *arms, size_t count, Failure *failure);

#endif
