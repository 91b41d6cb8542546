/* readings.h - printing a conflict's example. */
#ifndef COMMON_TOOLS_READINGS_H
#define COMMON_TOOLS_READINGS_H

#include "common/tools/example.h"
#include "common/tools/spelling.h"

/* Prints the input and its two readings, each under its title. */
void readings_print(Arena *arena, const Report *report, const Spellings *spellings,
                    const Example *example, const char *const titles[2]);

#endif
