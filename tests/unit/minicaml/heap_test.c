/* heap_test.c - the collector on its own, with a few words standing in for the stack. */
#include "minicaml/runtime/heap.h"
#include "tests/unit/suite.h"

typedef struct {
    Heap heap;
    Value stack[2];
    Value exception;
} World;

static void start(World *world, size_t max_bytes) {
    *world = (World){.stack = {VALUE_UNIT, VALUE_UNIT}, .exception = VALUE_UNIT};
    ck_assert(heap_init(&world->heap, max_bytes, true));
}

/* Collects, then makes a block of units. Returns 0 if the heap is full. */
static Value new_block(World *world, size_t size) {
    const Roots roots = {.stack = world->stack, .stack_size = 2, .exception = &world->exception};
    Value *words = heap_collect_and_allocate(&world->heap, roots, size + 1);
    if (!words) return 0;
    words[0] = value_header(0, size);
    for (size_t i = 1; i <= size; i++) words[i] = VALUE_UNIT;
    return value_of_pointer(words + 1);
}

static bool push_cell(World *world, int number) {
    const Value cell = new_block(world, 2);
    if (!cell) return false;
    value_fields(cell)[0] = value_of_int(number);
    value_fields(cell)[1] = world->stack[0];
    world->stack[0] = cell;
    return true;
}

START_TEST(a_list_survives_minor_and_major_collections) {
    World world;
    start(&world, 1 << 20);
    for (int i = 0; i < 1000; i++) push_cell(&world, i);
    int expected = 1000;
    for (Value cell = world.stack[0]; cell != VALUE_UNIT; cell = value_fields(cell)[1])
        ck_assert_int_eq(value_int(value_fields(cell)[0]), --expected);
    ck_assert_int_eq(expected, 0);
    heap_free(&world.heap);
}
END_TEST

START_TEST(sharing_and_cycles_are_kept) {
    World world;
    start(&world, 1 << 20);
    const Value before = world.stack[0] = world.stack[1] = new_block(&world, 1);
    value_fields(before)[0] = before;
    new_block(&world, 1);
    ck_assert(world.stack[0] != before);
    ck_assert(world.stack[0] == world.stack[1]);
    ck_assert(value_fields(world.stack[0])[0] == world.stack[0]);
    heap_free(&world.heap);
}
END_TEST

START_TEST(an_old_block_keeps_a_young_one_alive) {
    World world;
    start(&world, 1 << 20);
    world.stack[0] = new_block(&world, 1);
    const Value young = new_block(&world, 1);
    value_fields(young)[0] = value_of_int(42);
    ck_assert(!heap_is_young(&world.heap, world.stack[0]));
    heap_store(&world.heap, value_fields(world.stack[0]), young);
    new_block(&world, 1);
    ck_assert_int_eq(value_int(value_fields(value_fields(world.stack[0])[0])[0]), 42);
    heap_free(&world.heap);
}
END_TEST

START_TEST(only_live_blocks_count_towards_the_limit) {
    World world;
    start(&world, 8000);
    for (int i = 0; i < 5000; i++) {
        if (i % 10 == 0) world.stack[0] = VALUE_UNIT;
        ck_assert(push_cell(&world, i));
    }
    int cells = 0;
    while (cells < 1000 && push_cell(&world, cells)) cells++;
    ck_assert_int_lt(cells, 1000);
    world.stack[0] = VALUE_UNIT;
    for (int i = 0; i < 100; i++) ck_assert(push_cell(&world, i));
    heap_free(&world.heap);
}
END_TEST

Suite *test_suite(void) {
    return SUITE("heap", a_list_survives_minor_and_major_collections, sharing_and_cycles_are_kept,
                 an_old_block_keeps_a_young_one_alive, only_live_blocks_count_towards_the_limit);
}
