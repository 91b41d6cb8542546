/* game.c - the state of a game, and how it looks to the player. */
#include "adventure/game.h"

Game game_new(Arena *arena, FILE *out) {
    Game game = {.out = out, .here = world_rooms};
    for (const Item *item = world_items; item->name; item++)
        ARRAY_PUSH(arena, &game.things,
                   (Thing){item, world_room(item->room), item->key ? DOOR_LOCKED : DOOR_SHUT});
    return game;
}

Thing *game_thing(const Game *game, const Item *item) {
    return item ? &game->things.items[item - world_items] : NULL;
}

bool game_holds(const Game *game, const Item *item) {
    return item && !game_thing(game, item)->room;
}

bool game_can_reach(const Game *game, const Thing *thing) {
    return !thing->room || thing->room == game->here || thing->item == world_item(game->here->door);
}

void game_say(const Game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(game->out, format, arguments);
    va_end(arguments);
    fputc('\n', game->out);
}

static void describe_thing(const Game *game, const Thing *thing) {
    const char *name = thing->item->name;
    if (!world_is_door(thing->item))
        game_say(game, "%sがある。", name);
    else
        game_say(game, "%sは%s。", name, thing->door == DOOR_OPEN ? "開いている" : "閉まっている");
}

static void describe_roads(const Game *game) {
    static const char *const compass[] = {"東", "西", "南", "北"};
    int roads = 0;
    for (size_t i = 0; i < sizeof compass / sizeof *compass; i++)
        if (world_way(game->here, compass[i]).to)
            fprintf(game->out, "%s%s", roads++ ? "と" : "道は", compass[i]);
    if (roads) game_say(game, "へ続いている。");
}

void game_describe(const Game *game) {
    game_say(game, "【%s】", game->here->name);
    game_say(game, "%s", game->here->description);
    for (size_t i = 0; i < game->things.count; i++) {
        const Thing *thing = &game->things.items[i];
        if (thing->room && game_can_reach(game, thing)) describe_thing(game, thing);
    }
    describe_roads(game);
}
