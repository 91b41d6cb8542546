/* game_test.c - the world's tables, and games played on them. */
#include "adventure/front_end.h"
#include "adventure/verbs.h"
#include "tests/unit/suite.h"

#include <stdlib.h>
#include <string.h>

/* Plays one line, and returns what the game said. */
static char *play(Game *game, Arena *arena, const char *line) {
    Diag diag = {0};
    Parse parse = {source_from_string(arena, "line", line, strlen(line)), arena, .diag = &diag};
    const Command *command = front_end_parse(&adventure_front_end, &parse);
    ck_assert_msg(command, "%s is not understood", line);

    char *said = NULL;
    size_t length = 0;
    game->out = open_memstream(&said, &length);
    verbs_perform(game, command);
    fclose(game->out);
    char *copy = arena_string(arena, said, length);
    free(said);
    return copy;
}

/* Plays the lines, with spaces between them, and checks what the last one says. */
static void expect(const char *lines, const char *part) {
    Arena arena = {0};
    Game game = game_new(&arena, NULL);
    const char *said = "";
    for (char *line = strtok(arena_printf(&arena, "%s", lines), " "); line;
         line = strtok(NULL, " "))
        said = play(&game, &arena, line);
    ck_assert_msg(strstr(said, part), "%s ends with %s", lines, said);
    arena_free(&arena);
}

#define AT_THE_DOOR "南へ行く 鍵を取る 北へ行く 北へ行く "
#define INSIDE AT_THE_DOOR "扉を開く 家に入る "

START_TEST(every_name_in_the_tables_is_defined) {
    for (const Room *room = world_rooms + 1; room->name; room++) {
        const Room *from = world_room(room->from);
        ck_assert_msg(from && from < room, "%s must lie off an earlier room", room->name);
        ck_assert_msg(world_way(from, room->direction).to == room, "no way to %s", room->name);
        ck_assert_msg(!room->door || world_item(room->door), "%s is no item", room->door);
    }
    for (const Item *item = world_items; item->name; item++) {
        ck_assert_msg(world_room(item->room), "%s is in no room", item->name);
        ck_assert_msg(!item->key || world_item(item->key), "%s is no item", item->key);
    }
}
END_TEST

START_TEST(the_treasure_must_be_carried_to_the_meadow) {
    expect(INSIDE "宝を取る 家から出る 南へ行く", "ゲームクリア！");
    expect(INSIDE "宝を取る 家から出る 宝を置く 南へ行く 持ち物", "鍵を持っている");
}
END_TEST

START_TEST(the_door_needs_the_key_only_once) {
    expect("北へ行く 扉を開く", "鍵がかかっている");
    expect(AT_THE_DOOR "家に入る", "通れない");
    expect(AT_THE_DOOR "鍵を使う", "扉が開いた");
    expect(AT_THE_DOOR "扉を開く 扉を閉じる 鍵を置く 扉を開く", "扉が開いた");
    expect(INSIDE "扉を閉じる 家から出る", "通れない");
}
END_TEST

START_TEST(replies_fit_the_place) {
    expect("扉を閉じる", "ここに扉はない");
    expect("家に入る", "建物がない");
    expect("家から出る", "もう外にいる");
    expect(INSIDE "部屋に入る", "もう中にいる");
    expect(INSIDE "南へ行く", "進めない");
    expect("南へ行く 東へ行く 西へ行く 南へ行く", "【砂漠】");
    expect("南へ行く サボテンを取る 持ち物", "何も持っていない");
    expect("北へ行く 扉をノックする", "返事はない");
    expect("北へ行く 鍵で扉を開ける", "鍵は持っていない");
}
END_TEST

static const char *random_line(Arena *arena, unsigned *seed) {
    static const char *const moves[] = {"北へ行く", "南へ行く", "家に入る", "家を出る"};
    static const char *const verbs[] = {"取る", "取る", "置く", "開く", "閉じる"};
    static const char *const items[] = {"鍵", "扉", "宝"};
    int choice = rand_r(seed) / 8 % 30;
    if (choice >= 15) return moves[choice % 4];
    return arena_printf(arena, "%sを%s", items[choice % 3], verbs[choice % 5]);
}

START_TEST(following_the_hints_wins_from_anywhere) {
    for (unsigned round = 0, seed = 1; round < 200; round++) {
        Arena arena = {0};
        Game game = game_new(&arena, NULL);
        for (unsigned i = 0; i < 2 * round && !game.is_over; i++)
            play(&game, &arena, random_line(&arena, &seed));
        for (int i = 0; i < 12 && !game.is_over; i++) {
            char *move = strstr(play(&game, &arena, "ヒント"), "「") + strlen("「");
            *strstr(move, "」") = '\0';
            play(&game, &arena, move);
        }
        ck_assert_msg(game.is_over, "round %u was not won", round);
        arena_free(&arena);
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE("game", every_name_in_the_tables_is_defined,
                 the_treasure_must_be_carried_to_the_meadow, the_door_needs_the_key_only_once,
                 replies_fit_the_place, following_the_hints_wins_from_anywhere);
}
