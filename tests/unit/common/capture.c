/* capture.c - a stream in memory, and an arena to go with it. */
#include "tests/unit/common/capture.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

void capture_start(Capture *capture) {
    *capture = (Capture){0};
    capture->out = open_memstream(&capture->text, &capture->length);
}

Span capture_span(Capture *capture, const char *text, uint32_t begin, uint32_t end) {
    return (Span){source_from_string(&capture->arena, "t", text, strlen(text)), begin, end};
}

void capture_expect(Capture *capture, const char *expected) {
    fclose(capture->out);
    ck_assert_str_eq(capture->text, expected);
    free(capture->text);
    arena_free(&capture->arena);
}
