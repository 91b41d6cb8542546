/* layout.h - breaking nested text into lines, as OCaml's toplevel does.
 * Text is put into boxes, with gaps where a line may end. A gap is a space if what follows it, up
 * to the box's next gap, fits on the line. Otherwise a new line starts, at the box's indentation.
 */
#ifndef MINICAML_TOPLEVEL_LAYOUT_H
#define MINICAML_TOPLEVEL_LAYOUT_H

#include "common/arena.h"

typedef struct Piece Piece;

/* Start with `Layout layout = {.arena = arena}`. */
typedef struct {
    Arena *arena;
    ARRAY(Piece) pieces;
} Layout;

/* The box's later lines start `indent` columns to the right of where it opens. */
void layout_open(Layout *layout, int indent);
void layout_close(Layout *layout);
void layout_gap(Layout *layout);

/* `text` is not copied. It may be several lines, already laid out from the first column. */
void layout_text(Layout *layout, const char *text);

/* Everything so far, which must be one box: as lines, or with every gap as a space. */
const char *layout_lines(const Layout *layout);
const char *layout_one_line(const Layout *layout);

#endif
