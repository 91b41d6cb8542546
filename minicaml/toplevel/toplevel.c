/* toplevel.c - the read-evaluate-print loop.
 * Lines are gathered until `;;` ends them, and are then a source like any file. */
#include "minicaml/toplevel/toplevel.h"

#include "common/line_reader.h"
#include "minicaml/syntax/parse.h"
#include "minicaml/toplevel/terminal.h"

typedef struct {
    Typer *typer;
    Arena arena;
    ARRAY(const char *) names;
} Completions;

static void add_completion(void *context, const char *name) {
    Completions *completions = context;
    for (size_t i = 0; i < completions->names.count; i++)
        if (strcmp(completions->names.items[i], name) == 0) return;
    ARRAY_PUSH(&completions->arena, &completions->names,
               arena_string(&completions->arena, name, strlen(name)));
}

static const char *complete(void *context, const char *prefix, int index) {
    Completions *completions = context;
    if (index == 0) {
        arena_free(&completions->arena);
        *completions = (Completions){.typer = completions->typer};
        typer_complete(completions->typer, prefix, add_completion, completions);
    }
    return (size_t)index < completions->names.count ? completions->names.items[index] : NULL;
}

/* Returns the next phrase, in `arena`, or NULL at the end of the input. */
static const Source *read_phrase(LineReader *reader, Arena *arena) {
    ARRAY(char) text = {0};
    Source phrase = {.name = reader->name};
    for (;;) {
        if (text.count == 0) phrase.lines_before = reader->lines_read;
        const Source *line = line_reader_next(reader, arena, text.count == 0 ? "# " : "  ");
        if (!line) {
            putchar('\n');
            if (!reader->interrupted) return NULL;
            text.count = 0;
            continue;
        }
        for (uint32_t i = 0; i < line->length; i++) ARRAY_PUSH(arena, &text, line->text[i]);
        ARRAY_PUSH(arena, &text, '\0');
        phrase.text = text.items;
        phrase.length = (uint32_t)text.count - 1;
        switch (parse_phrase_state(&phrase)) {
        case PHRASE_FINISHED: return arena_copy(arena, &phrase, sizeof phrase);
        case PHRASE_UNFINISHED: text.items[phrase.length] = '\n'; break;
        case PHRASE_BLANK: text.count = 0; break;
        }
    }
}

bool toplevel_run(Session *session) {
    LineReader reader;
    if (!line_reader_open(&reader, NULL)) return false;
    Completions completions = {.typer = session->typer};
    reader.complete = complete;
    reader.context = &completions;

    puts("minicaml: end each phrase with ;; and leave with Ctrl-D. Tab completes a name.\n");
    terminal_catch_interrupt(session->vm);
    const Source *phrase;
    while (!session->has_exited && (phrase = read_phrase(&reader, &session->arena))) {
        session_source(session, phrase);
        /* A Ctrl-C or a Ctrl-D that was meant for the phrase has left its mark on the streams. */
        clearerr(stdin);
        clearerr(stdout);
    }
    terminal_catch_interrupt(NULL);

    bool succeeded = !reader.failed;
    line_reader_close(&reader);
    arena_free(&completions.arena);
    return succeeded;
}
