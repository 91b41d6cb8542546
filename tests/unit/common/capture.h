/* capture.h - collecting what a function under test writes. */
#ifndef TESTS_UNIT_COMMON_CAPTURE_H
#define TESTS_UNIT_COMMON_CAPTURE_H

#include "common/source.h"

typedef struct {
    Arena arena;
    FILE *out;
    char *text;
    size_t length;
} Capture;

void capture_start(Capture *capture);

/* The bytes [begin, end) of a new source named "t", which lives until capture_expect. */
Span capture_span(Capture *capture, const char *text, uint32_t begin, uint32_t end);

/* Asserts that exactly `expected` was written, and frees everything. */
void capture_expect(Capture *capture, const char *expected);

#endif
