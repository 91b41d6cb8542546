/* hint.c - works a hint out from the world's tables, so it stays right when they grow.
 * The player wants the treasure, and then the first room. If a locked door is in the way, what
 * they want first is its key; and so on, if another door is in the way of that. */
#include "adventure/hint.h"

#include <string.h>

/* The first door on the way to `goal` that the player cannot open yet, or NULL. */
static const Item *obstacle(const Game *game, const Room *goal) {
    for (const Room *room = game->here; room && room != goal;) {
        Way way = world_way_towards(room, goal);
        if (way.door && game_thing(game, way.door)->door == DOOR_LOCKED &&
            !game_holds(game, world_item(way.door->key)))
            return way.door;
        room = way.to;
    }
    return NULL;
}

static void suggest_step(const Game *game, const Room *goal) {
    Way way = world_way_towards(game->here, goal);
    if (!way.to)
        game_say(game, "ただ、そこへ行く道が見つからない。");
    else if (way.door && game_thing(game, way.door)->door != DOOR_OPEN)
        game_say(game, "「%sを開ける」と入力してみよう。", way.door->name);
    else if (strcmp(way.direction, "入") == 0)
        game_say(game, "「中に入る」と入力してみよう。");
    else if (strcmp(way.direction, "出") == 0)
        game_say(game, "「外に出る」と入力してみよう。");
    else
        game_say(game, "「%sへ行く」と入力してみよう。", way.direction);
}

void hint_give(const Game *game) {
    const Thing *wanted = game_thing(game, world_item(WORLD_TREASURE));
    if (!wanted->room) {
        game_say(game, "あとは%sを%sまで持ち帰るだけだ。", WORLD_TREASURE, world_rooms->name);
        suggest_step(game, world_rooms);
        return;
    }
    /* The count ends the search even if a key has been locked behind its own door. */
    for (size_t i = 0; i < game->things.count; i++) {
        const Item *door = obstacle(game, wanted->room);
        if (!door || !world_item(door->key)) break;
        game_say(game, "%sを開けるには%sが要る。", door->name, door->key);
        wanted = game_thing(game, world_item(door->key));
    }
    const char *name = wanted->item->name;
    if (wanted->room == game->here) {
        game_say(game, "%sは目の前にある。\n「%sを取る」と入力してみよう。", name, name);
    } else {
        game_say(game, "%sは%sにあるはずだ。", name, wanted->room->name);
        suggest_step(game, wanted->room);
    }
}
