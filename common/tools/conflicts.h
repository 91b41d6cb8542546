/* conflicts.h - explaining a grammar's conflicts. */
#ifndef COMMON_TOOLS_CONFLICTS_H
#define COMMON_TOOLS_CONFLICTS_H

#include "common/tools/report.h"

/* Prints the open conflicts, grouped by cause, each cause with an example. The flex file at
 * `lexer_path` shows how tokens are spelled. The search for examples takes ten seconds at most. */
void conflicts_explain(Arena *arena, const Report *report, const char *lexer_path);

#endif
