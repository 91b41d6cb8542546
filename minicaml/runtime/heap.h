/* heap.h - the memory in which blocks live, and its collector. */
#ifndef MINICAML_RUNTIME_HEAP_H
#define MINICAML_RUNTIME_HEAP_H

#include "minicaml/runtime/value.h"

/* Words are handed out from `start` upwards. */
typedef struct {
    Value *start, *next, *end;
} Space;

typedef struct {
    Space young;         /* new blocks; `end` is where the next collection is due */
    Space old;           /* blocks that have survived a collection */
    size_t old_capacity; /* in words; `old.end` is where the next major collection is due */
    Value *spare;        /* where a major collection makes its copies */
    Value **remembered;  /* fields outside `young` that may point into it */
    size_t remembered_count, remembered_capacity;
    size_t max_words;
    bool collect_always;
} Heap;

/* Everything that the program can still reach is found from these. */
typedef struct {
    Value *stack;
    size_t stack_size;
    Value *const *globals;
    size_t global_count;
    Value *exception;
} Roots;

/* The young space is this large, but only its beginning is used unless the stack is deep. */
enum { YOUNG_CAPACITY = 1 << 22 };

bool heap_init(Heap *heap, size_t max_bytes, bool collect_always);
void heap_free(Heap *heap);

/* Collects, then returns room for `words` words, or NULL if there is none. Blocks move. */
Value *heap_collect_and_allocate(Heap *heap, Roots roots, size_t words);

void heap_remember(Heap *heap, Value *field);

static inline bool heap_is_young(const Heap *heap, Value value) {
    return !value_is_int(value) &&
           value - value_of_pointer(heap->young.start) < YOUNG_CAPACITY * sizeof(Value);
}

/* The write barrier. A minor collection does not look at old blocks, so it must be told of an old
 * field that points to a young block. If the field did so before, it has been told already. */
static inline void heap_store(Heap *heap, Value *field, Value value) {
    if (heap_is_young(heap, value) && !heap_is_young(heap, *field) &&
        !heap_is_young(heap, value_of_pointer(field)))
        heap_remember(heap, field);
    *field = value;
}

#endif
