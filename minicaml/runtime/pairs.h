/* pairs.h - running two instructions for the price of one jump.
 *
 * Most of an instruction's time goes into the computed jump to the next one. So each of the common
 * LEADERS has, besides its own piece of the interpreter, one for each of the common FOLLOWERS: it
 * does the leader's work and then goes to the follower's piece by a plain goto. The code itself is
 * unchanged; an instruction's `piece` only says which of these it starts with. */
#ifndef MINICAML_RUNTIME_PAIRS_H
#define MINICAML_RUNTIME_PAIRS_H

#include "minicaml/runtime/code.h"

/* clang-format off */
#define LEADERS(X)                                                                                 \
    X(MOVE) X(MOVE2) X(CONSTANT) X(GLOBAL) X(ADD) X(ADD_N) X(FIELD) X(FIELD2) X(ARRAY_GET)         \
    X(IF_EQ) X(IF_NE) X(IF_LT) X(IF_LE) X(IF_EQ_I) X(IF_NE_I) X(IF_LT_I) X(IF_GE_I) X(UNLESS_TAG)  \
    X(LOOP) X(FOR) X(CALL)

#define FOLLOWERS(X, ...)                                                                          \
    X(MOVE, __VA_ARGS__)      X(MOVE2, __VA_ARGS__)     X(ADD, __VA_ARGS__)                        \
    X(ADD_N, __VA_ARGS__)     X(FIELD, __VA_ARGS__)     X(FIELD2, __VA_ARGS__)                     \
    X(ARRAY_GET, __VA_ARGS__) X(ARRAY_SET, __VA_ARGS__) X(BLOCK2, __VA_ARGS__)                     \
    X(IF_LT, __VA_ARGS__)     X(IF_EQ_I, __VA_ARGS__)   X(IF_NE_I, __VA_ARGS__)                    \
    X(IF_GE_I, __VA_ARGS__)   X(IF_ANY, __VA_ARGS__)    X(SWITCH, __VA_ARGS__)                     \
    X(LOOP, __VA_ARGS__)      X(CALL, __VA_ARGS__)      X(APPLY, __VA_ARGS__)                      \
    X(TAIL_APPLY, __VA_ARGS__) X(RETURN, __VA_ARGS__)
/* clang-format on */

/* Sets each instruction's `piece`: its opcode, or for a pair a number after the opcodes, counting
 * through the followers of each leader in turn. The code must be linked. */
void pairs_find(Function *function);

#endif
