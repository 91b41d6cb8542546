/* layout.c - Oppen's pretty-printer, on text that is all known beforehand. */
#include "minicaml/toplevel/layout.h"

#include <stdbool.h>
#include <string.h>

enum { MARGIN = 78, DEEPEST_BOX = 68 };

typedef enum { PIECE_TEXT, PIECE_GAP, PIECE_OPEN, PIECE_CLOSE } PieceKind;

struct Piece {
    PieceKind kind;
    const char *text; /* what it is on an unbroken line */
    int indent;       /* OPEN */
};

static void add(Layout *layout, Piece piece) { ARRAY_PUSH(layout->arena, &layout->pieces, piece); }

void layout_open(Layout *layout, int indent) { add(layout, (Piece){PIECE_OPEN, "", indent}); }
void layout_close(Layout *layout) { add(layout, (Piece){PIECE_CLOSE, "", 0}); }
void layout_gap(Layout *layout) { add(layout, (Piece){PIECE_GAP, " ", 0}); }
void layout_text(Layout *layout, const char *text) { add(layout, (Piece){PIECE_TEXT, text, 0}); }

typedef struct {
    const Layout *layout;
    size_t next; /* the piece to write */
    ARRAY(char) text;
    int column, line_indent;
} Page;

static void write_text(Page *page, const char *text) {
    for (; *text; text++) {
        ARRAY_PUSH(page->layout->arena, &page->text, *text);
        page->column++;
        if (*text != '\n') continue;
        page->column = 0;
        page->line_indent = (int)strspn(text + 1, " ");
    }
}

static void new_line(Page *page, int indent) {
    if (indent > DEEPEST_BOX) indent = DEEPEST_BOX;
    write_text(page, arena_printf(page->layout->arena, "\n%*s", indent, ""));
}

/* Whether the next pieces fit on this line: up to the end of the box that they are in, or only up
 * to its next gap. */
static bool fits(const Page *page, bool stop_at_gap) {
    int column = page->column + stop_at_gap, depth = 0;
    for (const Piece *piece = &page->layout->pieces.items[page->next]; column < MARGIN; piece++) {
        depth += (piece->kind == PIECE_OPEN) - (piece->kind == PIECE_CLOSE);
        if (depth < 0 || (depth == 0 && stop_at_gap && piece->kind == PIECE_GAP)) return true;
        column += (int)strlen(piece->text);
    }
    return false;
}

/* Writes the box that has just opened. `indent` is the column for its later lines. */
static void write_box(Page *page, int indent) {
    bool is_flat = fits(page, false);
    for (;;) {
        Piece piece = page->layout->pieces.items[page->next++];
        switch (piece.kind) {
        case PIECE_CLOSE: return;
        case PIECE_TEXT: write_text(page, piece.text); break;
        case PIECE_OPEN:
            if (!is_flat && page->column > DEEPEST_BOX && page->column > indent)
                new_line(page, indent);
            write_box(page, page->column + piece.indent);
            break;
        case PIECE_GAP:
            /* A line that began inside an inner box ends with that box. */
            if (is_flat || (fits(page, true) && page->line_indent <= indent))
                write_text(page, " ");
            else
                new_line(page, indent);
            break;
        }
    }
}

static const char *page_text(const Page *page) {
    return arena_string(page->layout->arena, page->text.items, page->text.count);
}

const char *layout_lines(const Layout *layout) {
    Page page = {.layout = layout, .next = 1};
    write_box(&page, layout->pieces.items[0].indent);
    return page_text(&page);
}

const char *layout_one_line(const Layout *layout) {
    Page page = {.layout = layout};
    for (size_t i = 0; i < layout->pieces.count; i++)
        write_text(&page, layout->pieces.items[i].text);
    return page_text(&page);
}
