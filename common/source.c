/* source.c - loading text, and finding the line and column of an offset.
 * The position of every 128th byte is noted in advance, like milestones along a road. A look-up
 * walks on from the nearest one, so it is quick even in a line of a megabyte. */
#include "common/source.h"

#include "common/limits.h"
#include "common/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MILESTONE_DISTANCE = 128, FIRST_READ = 16 * 1024 };

static bool starts_with(const char *text, size_t length, const char *prefix) {
    return length >= strlen(prefix) && memcmp(text, prefix, strlen(prefix)) == 0;
}

/* The position of offset `to`, given that of offset `from`. */
static Position walk(const Source *source, Position position, uint32_t from, uint32_t to) {
    if (from == 0 && starts_with(source->text, source->length, BYTE_ORDER_MARK))
        from = strlen(BYTE_ORDER_MARK);
    for (uint32_t at = from; at < to; at++) {
        if (source->text[at] == '\n')
            position = (Position){position.line + 1, 1};
        else if (!text_continues(source->text[at]))
            position.column++;
    }
    return position;
}

Position span_position(Span span) {
    const Source *source = span.source;
    uint32_t nearest = source->milestones ? span.begin / MILESTONE_DISTANCE : 0;
    Position position = nearest > 0 ? source->milestones[nearest] : (Position){1, 1};
    position = walk(source, position, nearest * MILESTONE_DISTANCE, span.begin);
    position.line += source->lines_before;
    return position;
}

Source *source_from_string(Arena *arena, const char *name, const char *text, size_t length) {
    Source *source = arena_alloc(arena, sizeof *source);
    source->name = arena_string(arena, name, strlen(name));
    source->text = arena_string(arena, text, length);
    source->length = (uint32_t)length;

    uint32_t count = source->length / MILESTONE_DISTANCE + 1;
    Position *milestones = arena_alloc(arena, count * sizeof *milestones);
    milestones[0] = (Position){1, 1};
    for (uint32_t i = 1; i < count; i++)
        milestones[i] =
            walk(source, milestones[i - 1], (i - 1) * MILESTONE_DISTANCE, i * MILESTONE_DISTANCE);
    source->milestones = milestones;
    return source;
}

bool source_is_stdin(const char *path) { return !path || strcmp(path, "-") == 0; }

const char *source_name(const char *path) { return source_is_stdin(path) ? "<stdin>" : path; }

static void complain(FILE *errors, const char *path, const char *cause) {
    if (!errors) return;
    fflush(stdout);
    fprintf(errors, "%s: error: %s\n", source_name(path), cause);
}

FILE *source_open(const char *path, FILE *errors) {
    FILE *file = source_is_stdin(path) ? stdin : fopen(path, "rb");
    if (!file) {
        complain(errors, path, strerror(errno));
        return NULL;
    }
    struct stat status;
    if (fstat(fileno(file), &status) == 0 && S_ISDIR(status.st_mode)) {
        complain(errors, path, "this is a folder (a directory), not a file");
        if (file != stdin) fclose(file);
        return NULL;
    }
    return file;
}

/* UTF-16 shows in its byte-order mark or, with none, in the zero that pairs with each ASCII byte.
 */
static bool is_utf16(const char *text, size_t length) {
    if (starts_with(text, length, "\xFF\xFE") || starts_with(text, length, "\xFE\xFF")) return true;
    return length >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3];
}

const char *source_refusal(const char *text, size_t length) {
    if (length > SOURCE_LIMIT) return "the input is larger than the limit of 256 MB";
    if (is_utf16(text, length)) return "this file is saved as UTF-16; save it as UTF-8";
    return NULL;
}

/* Reads to the end of `file`, or to just past SOURCE_LIMIT. The caller frees the result. */
static char *read_all(FILE *file, size_t *length) {
    char *text = NULL;
    *length = 0;
    for (size_t capacity = FIRST_READ;; capacity *= 2) {
        if (capacity > SOURCE_LIMIT) capacity = SOURCE_LIMIT + 1;
        char *larger = realloc(text, capacity);
        if (!larger) out_of_memory();
        text = larger;
        *length += fread(text + *length, 1, capacity - *length, file);
        if (*length < capacity || *length > SOURCE_LIMIT) return text;
    }
}

Source *source_load(Arena *arena, const char *path, FILE *errors) {
    FILE *file = source_open(path, errors);
    if (!file) return NULL;
    size_t length = 0;
    char *text = read_all(file, &length);
    const char *problem = ferror(file) ? strerror(errno) : source_refusal(text, length);
    if (problem) complain(errors, path, problem);
    Source *source = problem ? NULL : source_from_string(arena, source_name(path), text, length);
    free(text);
    if (file != stdin) fclose(file);
    return source;
}
