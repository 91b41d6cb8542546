/* game.c - fuzzes the game: each line of the input is a move, for its own grammar or the book's. */
#include "adventure/front_end.h"
#include "adventure/verbs.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Run run;
    run_start(&run, data, size);
    FrontEnd front_end = run_choose(&run, 3)
                             ? adventure_front_end
                             : run_choose_stage(&run, &chapter4_front_end, adventure_book_stages);
    Game game = game_new(&run.arena, run.diag.out);
    const char *line = run.source->text, *end = line + size;
    while (line < end && !game.is_over) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        size_t length = (size_t)((newline ? newline + 1 : end) - line);
        run.source = source_from_string(&run.arena, "line", line, length);
        line += length;
        Parse parse = run_front_end(&run, &front_end);
        if (parse.result)
            verbs_perform(&game, parse.result);
        else
            game_say(&game, "%s", question(&parse));
    }
    run_end(&run);
    return 0;
}
