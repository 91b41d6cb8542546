/* heap.c - a copying garbage collector (Cheney's algorithm) with two generations.
 *
 * Most blocks die young. New ones go into a small space that stays in the processor's cache, and
 * when it is full a minor collection copies the few survivors to the end of the old space. When
 * that is full too, a major collection copies all that is alive, and leaves as much room again.
 *
 * Both are the same algorithm: copy the blocks that the roots point to, then walk over the copies
 * and copy what they point to, until the walk catches up. A word that points elsewhere (to a
 * constant, to code, to the stack) is left alone. */
#include "minicaml/runtime/heap.h"

#include <stdlib.h>

#include "common/arena.h"

enum {
    YOUNG_WORDS = 1 << 18,
    LARGE_WORDS = 1 << 15, /* such a block is old from the start, to save copying it */
    SHALLOW_STACK = 1 << 12,
};

/* One collection: blocks in the young space, or in `from`, are copied to `next`. */
typedef struct {
    const Heap *heap;
    Value from, from_bytes;
    Value *next;
    Value shift; /* how far the copies will be moved afterwards */
} Copier;

static size_t space_used(Space space) { return (size_t)(space.next - space.start); }
static size_t space_room(Space space) { return (size_t)(space.end - space.next); }

/* A block that has been copied has its new address in place of its header. Headers are odd. */
static inline void forward(Copier *copier, Value *root) {
    const Value block = *root;
    if (value_is_int(block)) return;
    if (!heap_is_young(copier->heap, block) && block - copier->from >= copier->from_bytes) return;
    Value *const fields = value_fields(block);
    if (value_is_int(fields[-1])) {
        const size_t size = value_size(block);
        Value *const copy = copier->next + 1;
        copy[-1] = fields[-1];
        for (size_t i = 0; i < size; i++) copy[i] = fields[i];
        copier->next = copy + size;
        fields[-1] = value_of_pointer(copy) + copier->shift;
    }
    *root = fields[-1];
}

/* Copies all that is reachable, and returns the end of the copies. `others` are further roots. */
static Value *copy_reachable(Copier copier, Roots roots, Value *const *others, size_t count) {
    Value *scan = copier.next;
    forward(&copier, roots.exception);
    for (size_t i = 0; i < roots.stack_size; i++) forward(&copier, &roots.stack[i]);
    for (size_t i = 0; i < count; i++) forward(&copier, others[i]);
    while (scan < copier.next) {
        const Value block = value_of_pointer(scan + 1);
        const size_t size = value_size(block);
        if (value_tag(block) < TAG_STRING)
            for (size_t i = 1; i <= size; i++) forward(&copier, &scan[i]);
        scan += size + 1;
    }
    return scan;
}

static void collect_minor(Heap *heap, Roots roots) {
    const Copier copier = {.heap = heap, .next = heap->old.next};
    heap->old.next = copy_reachable(copier, roots, heap->remembered, heap->remembered_count);
}

/* Scanning the stack is part of every collection, so a deep stack makes them rarer. */
static size_t young_size(const Heap *heap, size_t stack_size) {
    if (heap->collect_always && stack_size < SHALLOW_STACK) return 0;
    const size_t size = YOUNG_WORDS + 2 * stack_size;
    return size < YOUNG_CAPACITY ? size : YOUNG_CAPACITY - 1;
}

/* Room to grow in proportion to the live data keeps the total work of collecting linear. */
static size_t old_size(const Heap *heap, size_t live, size_t stack_size) {
    const size_t room = heap->collect_always ? live / 8 + 64 : live + YOUNG_WORDS;
    const size_t most = (live > heap->max_words ? live : heap->max_words) + heap->max_words / 8;
    return (live + room < most ? live + room : most) + young_size(heap, stack_size) * 3 / 2;
}

static Value *resize(Value *words, size_t count) {
    return count < SIZE_MAX / sizeof(Value) ? realloc(words, (count + 1) * sizeof(Value)) : NULL;
}

/* Leaves room for `wanted` more words. Memory is slow the first time that it is touched, and costs
 * nothing before. So the copies are made in a spare space, of which only the start is ever touched,
 * and then moved back in one piece to the old space, which is replaced only if it may be too small.
 */
static bool collect_major(Heap *heap, Roots roots, size_t wanted) {
    const size_t used = space_used(heap->old) + space_used(heap->young);
    Value *const spare = resize(heap->spare, used);
    if (!spare) return false;
    heap->spare = spare;
    const size_t needed = old_size(heap, used + wanted, roots.stack_size);
    Value *const home =
        needed <= heap->old_capacity ? heap->old.start : resize(NULL, needed + needed / 2);
    if (!home) return false;

    const Copier copier = {heap, value_of_pointer(heap->old.start),
                           (space_used(heap->old) + 1) * sizeof(Value), spare,
                           value_of_pointer(home) - value_of_pointer(spare)};
    const size_t live =
        (size_t)(copy_reachable(copier, roots, roots.globals, roots.global_count) - spare);
    if (home != heap->old.start) {
        free(heap->old.start);
        heap->old_capacity = needed + needed / 2;
    }
    memcpy(home, spare, live * sizeof(Value));
    heap->old = (Space){home, home + live, home + old_size(heap, live + wanted, roots.stack_size)};
    return true;
}

Value *heap_collect_and_allocate(Heap *heap, Roots roots, size_t words) {
    if (words > heap->max_words) return NULL;
    const size_t large = words >= LARGE_WORDS ? words : 0;
    const bool major = space_used(heap->young) + large >= space_room(heap->old);
    if (!major)
        collect_minor(heap, roots);
    else if (!collect_major(heap, roots, large))
        return NULL;
    heap->remembered_count = 0;
    heap->young.next = heap->young.start;
    const size_t size = young_size(heap, roots.stack_size);
    heap->young.end = heap->young.start + size;
    if (major && space_used(heap->old) + large > heap->max_words) return NULL;

    Space *const space = large ? &heap->old : &heap->young;
    space->next += words;
    if (!large && size < words) space->end = space->next;
    return space->next - words;
}

static int compare_addresses(const void *left, const void *right) {
    const uintptr_t a = (uintptr_t)(*(Value *const *)left), b = (uintptr_t)(*(Value *const *)right);
    return (a > b) - (a < b);
}

static void forget_repeats(Heap *heap) {
    Value **const fields = heap->remembered;
    qsort(fields, heap->remembered_count, sizeof *fields, compare_addresses);
    size_t kept = 1;
    for (size_t i = 1; i < heap->remembered_count; i++)
        if (fields[i] != fields[kept - 1]) fields[kept++] = fields[i];
    heap->remembered_count = kept;
}

/* A loop that never allocates can add one field again and again, so a long list drops its repeats
 * before it grows. */
void heap_remember(Heap *heap, Value *field) {
    if (heap->remembered_count == heap->remembered_capacity) {
        if (heap->remembered_count > YOUNG_WORDS) forget_repeats(heap);
        if (2 * heap->remembered_count >= heap->remembered_capacity) {
            heap->remembered_capacity = 2 * heap->remembered_capacity + 256;
            Value **const grown =
                realloc(heap->remembered, heap->remembered_capacity * sizeof field);
            if (!grown) out_of_memory();
            heap->remembered = grown;
        }
    }
    heap->remembered[heap->remembered_count++] = field;
}

bool heap_init(Heap *heap, size_t max_bytes, bool collect_always) {
    *heap = (Heap){.max_words = max_bytes / sizeof(Value), .collect_always = collect_always};
    const size_t size = old_size(heap, 0, 0);
    heap->old_capacity = 8 * size;
    Value *const young = resize(NULL, YOUNG_CAPACITY);
    Value *const old = resize(NULL, heap->old_capacity);
    heap->young.start = young;
    heap->old.start = old;
    if (!young || !old) return false;
    heap->young = (Space){young, young, young + young_size(heap, 0)};
    heap->old = (Space){old, old, old + size};
    return true;
}

void heap_free(Heap *heap) {
    free(heap->young.start);
    free(heap->old.start);
    free(heap->spare);
    free(heap->remembered);
}
