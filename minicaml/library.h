/* library.h - the text of minicaml/stdlib/, which is part of the binary.
 * A module is only text until a program names it, so an unused one costs no time at the start. */
#ifndef MINICAML_LIBRARY_H
#define MINICAML_LIBRARY_H

#include "common/source.h"

typedef struct {
    const char *name; /* "List" */
    Source source;
} LibraryModule;

/* Written by embed.sh. The last entry has no name. */
extern const LibraryModule LIBRARY_MODULES[];

/* The module called `name`, or NULL. */
const LibraryModule *library_find(const char *name);

/* The module in which `span` lies, or NULL if it lies in the user's own code. */
const LibraryModule *library_at(Span span);

#endif
