/* world.c - the world, as two tables. To add a room or an item, add a row.
 * A room's row says where it lies from an older room, so the map is a tree with the meadow at its
 * root. An item's name is a word at once; other spellings of it are rows in lexer.l. */
#include "adventure/world.h"

#include <string.h>

/* clang-format off */
const Room world_rooms[] = {
    /* name      from      direction */
    {"草原",     NULL,     NULL, .description = "風が草をなでていく。遠くに小さな屋根が見える。"},
    {"砂漠",     "草原",   "南", .description = "見渡すかぎりの砂だ。日差しが痛い。", .is_endless = true},
    {"家の前",   "草原",   "北", .description = "古い木の家が、ひっそりと建っている。"},
    {"部屋の中", "家の前", "入", .description = "薄暗く、ほこりのにおいがする。", .door = "扉"},
    {0},
};

const Item world_items[] = {
    /* name      room */
    {"鍵",       "砂漠",     .description = "小さな真鍮の鍵だ。どこかの扉に合いそうだ。"},
    {"サボテン", "砂漠",     .description = "鋭いとげがびっしり生えている。",
                             .refusal = "痛い！　とげが刺さった。とても持っていけない。"},
    {"扉",       "家の前",   .description = "がっしりした木の扉だ。鍵穴がある。",
                             .refusal = "扉はびくともしない。外すのは無理だ。", .key = "鍵"},
    {"宝",       "部屋の中", .description = "金貨のつまった小箱だ。ずっしりと重い。"},
    {0},
};
/* clang-format on */

static bool same(const char *a, const char *b) { return a && b && strcmp(a, b) == 0; }

const Room *world_room(const char *name) {
    for (const Room *room = world_rooms; room->name; room++)
        if (same(room->name, name)) return room;
    return NULL;
}

const Item *world_item(const char *name) {
    for (const Item *item = world_items; item->name; item++)
        if (same(item->name, name)) return item;
    return NULL;
}

bool world_is_door(const Item *item) {
    for (const Room *room = world_rooms; room->name; room++)
        if (same(room->door, item->name)) return true;
    return false;
}

static const char *opposite(const char *direction) {
    static const char *const pairs[][2] = {{"東", "西"}, {"南", "北"}, {"入", "出"}};
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        for (int side = 0; side < 2; side++)
            if (same(pairs[i][side], direction)) return pairs[i][1 - side];
    return NULL;
}

static Way way_in(const Room *room) { return (Way){room->direction, room, world_item(room->door)}; }

static Way way_back(const Room *room) {
    return (Way){opposite(room->direction), world_room(room->from), world_item(room->door)};
}

Way world_way(const Room *room, const char *direction) {
    if (same(opposite(room->direction), direction)) return way_back(room);
    for (const Room *next = world_rooms; next->name; next++)
        if (same(next->from, room->name) && same(next->direction, direction)) return way_in(next);
    return (Way){.direction = direction};
}

/* If the goal lies beyond this room, go on towards it. If not, it is on the way back. */
Way world_way_towards(const Room *room, const Room *goal) {
    for (; goal; goal = world_room(goal->from))
        if (same(goal->from, room->name)) return way_in(goal);
    return way_back(room);
}
