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

#define AS_LEADER(name) LEADER_##name,
#define AS_FOLLOWER(name, ...) FOLLOWER_##name,
enum { NO_LEADER, LEADERS(AS_LEADER) LEADER_END };
enum { NO_FOLLOWER, FOLLOWERS(AS_FOLLOWER, ) FOLLOWER_END };

/* The pieces are in this order: one for each opcode, then the followers of each leader in turn. */
enum { PIECE_COUNT = OPCODE_COUNT + (LEADER_END - 1) * (FOLLOWER_END - 1) };

/* Sets each instruction's `piece` to one of `pieces`. The code must be linked. */
void pairs_find(const void *const *pieces, Function *function);

#endif
