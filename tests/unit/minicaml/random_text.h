/* random_text.h - random phrases that look like OCaml, with little regard to precedence.
 * Most of them parse, and hardly any is well typed. */
#ifndef TESTS_UNIT_MINICAML_RANDOM_TEXT_H
#define TESTS_UNIT_MINICAML_RANDOM_TEXT_H

#include "common/source.h"

/* One line. The same seed always gives the same text. */
const Source *random_text(Arena *arena, uint64_t seed);

#endif
