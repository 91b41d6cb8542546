/* pairs.c - finding the pairs in a function's code. */
#include "minicaml/runtime/pairs.h"

#define AS_LEADER_ENTRY(name) [OP_##name] = LEADER_##name,
#define AS_FOLLOWER_ENTRY(name, ...) [OP_##name] = FOLLOWER_##name,
static const uint8_t leaders[OPCODE_COUNT] = {LEADERS(AS_LEADER_ENTRY)};
static const uint8_t followers[OPCODE_COUNT] = {FOLLOWERS(AS_FOLLOWER_ENTRY, )};

/* What runs after a leader. For a test, that is what runs if it does not jump. */
static const Instruction *successor(const Instruction *leader) {
    const bool goes =
        leader->opcode == OP_LOOP || leader->opcode == OP_FOR || leader->opcode == OP_CALL;
    return goes ? leader->target : leader + 1;
}

void pairs_find(const void *const *pieces, Function *function) {
    for (Instruction *at = function->code; at < function->code + function->length; at++) {
        const int leader = leaders[at->opcode];
        const int follower = leader ? followers[successor(at)->opcode] : NO_FOLLOWER;
        const int pair = OPCODE_COUNT + (leader - 1) * (FOLLOWER_END - 1) + follower - 1;
        at->piece = pieces[follower ? pair : at->opcode];
    }
}
