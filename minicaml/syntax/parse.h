/* parse.h - from text to tree: the front door of lexer.l and parser.y. */
#ifndef MINICAML_SYNTAX_PARSE_H
#define MINICAML_SYNTAX_PARSE_H

#include "common/diag.h"
#include "minicaml/syntax/syntax.h"

/* Parses all of `source` into `items`, which live until `arena` is freed. On the first error,
 * reports it to `diag` (which may be silent) and returns false. */
bool parse_program(const Source *source, Arena *arena, Diag *diag, Items *items);

/* For the toplevel, which reads until a phrase is finished. */
typedef enum {
    PHRASE_BLANK,      /* nothing but space and whole comments */
    PHRASE_UNFINISHED, /* no `;;` comes last, or a comment or a string is still open */
    PHRASE_FINISHED,   /* `;;` comes last; parse_program says whether the rest is right */
} PhraseState;
PhraseState parse_phrase_state(const Source *source);

#endif
