/* verbs.c - a function for each verb, and the table that finds it.
 * The parser has dealt with the spelling and the word order, so a verb has only the world to think
 * of. One with an object is called only when the player can reach that object. */
#include "adventure/verbs.h"

#include "adventure/hint.h"

#include <string.h>

static void go(Game *game, const char *direction) {
    Way way = world_way(game->here, direction);
    if (way.door && game_thing(game, way.door)->door != DOOR_OPEN) {
        game_say(game, "%sが閉まっていて通れない。", way.door->name);
    } else if (way.to) {
        game->here = way.to;
        game_describe(game);
    } else if (strcmp(direction, "入") == 0) {
        game_say(game, world_way(game->here, "出").to ? "もう中にいる。" : "ここには建物がない。");
    } else if (strcmp(direction, "出") == 0) {
        game_say(game, "もう外にいる。");
    } else if (game->here->is_endless) {
        game_say(game, "%sへしばらく歩いたが、景色は変わらない。", direction);
        game_describe(game);
    } else {
        game_say(game, "%sへは進めない。", direction);
    }
}

/* ---- Verbs with an object ---- */

static void take(Game *game, Thing *thing) {
    if (!thing->room) {
        game_say(game, "%sはもう持っている。", thing->item->name);
    } else if (thing->item->refusal) {
        game_say(game, "%s", thing->item->refusal);
    } else {
        thing->room = NULL;
        game_say(game, "%sを手に入れた。", thing->item->name);
    }
}

static void put_down(Game *game, Thing *thing) {
    if (thing->room) {
        game_say(game, "%sは持っていない。", thing->item->name);
    } else {
        thing->room = game->here;
        game_say(game, "%sを足もとに置いた。", thing->item->name);
    }
}

static void open_door(Game *game, Thing *thing) {
    const Item *item = thing->item;
    if (!world_is_door(item)) {
        game_say(game, "%sは開けられない。", item->name);
    } else if (thing->door == DOOR_OPEN) {
        game_say(game, "%sはもう開いている。", item->name);
    } else if (thing->door == DOOR_LOCKED && !game_holds(game, world_item(item->key))) {
        game_say(game, "%sには鍵がかかっている。", item->name);
    } else {
        if (thing->door == DOOR_LOCKED) game_say(game, "%sを使うと、かちりと音がした。", item->key);
        thing->door = DOOR_OPEN;
        game_say(game, "%sが開いた。", item->name);
    }
}

static void shut_door(Game *game, Thing *thing) {
    if (!world_is_door(thing->item)) {
        game_say(game, "%sは閉められない。", thing->item->name);
    } else if (thing->door != DOOR_OPEN) {
        game_say(game, "%sはもう閉まっている。", thing->item->name);
    } else {
        thing->door = DOOR_SHUT;
        game_say(game, "%sを閉めた。", thing->item->name);
    }
}

static void knock(Game *game, Thing *thing) {
    if (world_is_door(thing->item))
        game_say(game, "コンコン。……返事はない。");
    else
        game_say(game, "%sを叩いてみたが、何も起こらない。", thing->item->name);
}

static void examine(Game *game, Thing *thing) { game_say(game, "%s", thing->item->description); }

/* To use a key is to open the door that it fits. */
static void use(Game *game, Thing *thing) {
    for (size_t i = 0; i < game->things.count; i++) {
        Thing *door = &game->things.items[i];
        if (world_item(door->item->key) == thing->item && game_can_reach(game, door)) {
            if (thing->room)
                game_say(game, "%sは持っていない。", thing->item->name);
            else
                open_door(game, door);
            return;
        }
    }
    game_say(game, "ここでは%sの使い道がない。", thing->item->name);
}

/* ---- Verbs that stand alone ---- */

static void look(Game *game) { game_describe(game); }

static void inventory(Game *game) {
    int count = 0;
    for (const Item *item = world_items; item->name; item++)
        if (game_holds(game, item)) fprintf(game->out, "%s%s", count++ ? "と" : "", item->name);
    game_say(game, count ? "を持っている。" : "何も持っていない。");
}

static void help(Game *game) {
    game_say(game, "したいことを、短い文で入力する。\n"
                   "  動く　　北へ行く、家に入る、外に出る\n"
                   "  物に　　〜を取る、置く、見る、使う、開ける、閉める、ノックする\n"
                   "  ほかに　見る、持ち物、ヒント、ヘルプ、終了する\n"
                   "ひらがな、カタカナ、ローマ字（kita e iku）でもかまわない。");
}

static void hint(Game *game) { hint_give(game); }

static void quit(Game *game) {
    game_say(game, "冒険はここまで。また今度。");
    game->is_over = true;
}

/* ---- The table ---- */

typedef struct {
    const char *name; /* as lexer.l gives it */
    void (*with_object)(Game *game, Thing *thing);
    void (*alone)(Game *game);
} Verb;

static const Verb verbs[] = {
    {"取る", .with_object = take},
    {"置く", .with_object = put_down},
    {"開く", .with_object = open_door},
    {"閉じる", .with_object = shut_door},
    {"ノックする", .with_object = knock},
    {"使う", .with_object = use},
    {"見る", .with_object = examine, .alone = look},
    {"持ち物", .alone = inventory},
    {"ヘルプ", .alone = help},
    {"ヒント", .alone = hint},
    {"終了する", .alone = quit},
};

static Verb find_verb(const char *name) {
    for (size_t i = 0; i < sizeof verbs / sizeof *verbs; i++)
        if (strcmp(verbs[i].name, name) == 0) return verbs[i];
    return (Verb){0};
}

/* As in the book, this answers a word that the lexer knows but the tables do not. */
static void not_found(Game *game) { game_say(game, "ええっ？"); }

static void act_on_object(Game *game, const Command *command) {
    Verb verb = find_verb(command->verb);
    Thing *thing = game_thing(game, world_item(command->object));
    const Item *tool = world_item(command->tool);
    if (!verb.with_object || !thing)
        not_found(game);
    else if (!game_can_reach(game, thing))
        game_say(game, "ここに%sはない。", command->object);
    else if (command->tool && !game_holds(game, tool))
        game_say(game, "%sは持っていない。", command->tool);
    else if (tool && tool != world_item(thing->item->key))
        game_say(game, "%sは役に立ちそうにない。", tool->name);
    else
        verb.with_object(game, thing);
}

static void act_alone(Game *game, const Command *command) {
    Verb verb = find_verb(command->verb);
    if (verb.alone)
        verb.alone(game);
    else
        not_found(game);
}

void verbs_perform(Game *game, const Command *command) {
    switch (command->kind) {
    case COMMAND_IDOUSURU: go(game, command->direction); break;
    case COMMAND_TADOUSHI: act_on_object(game, command); break;
    case COMMAND_TANDOKUDOUSHI: act_alone(game, command); break;
    }
    if (game->here == world_rooms && game_holds(game, world_item(WORLD_TREASURE))) {
        game_say(game, "ついに%sを持ち帰った。\nゲームクリア！", WORLD_TREASURE);
        game->is_over = true;
    }
}
