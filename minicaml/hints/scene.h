/* scene.h - a faulty program as the search sees it: its error, its tokens with their layout, and,
 * if it parses, the expressions that may be to blame. */
#ifndef MINICAML_HINTS_SCENE_H
#define MINICAML_HINTS_SCENE_H

#include "minicaml/hints/hints.h"
#include "minicaml/syntax/parser.h"

typedef enum { FAULT_NONE, FAULT_SYNTAX, FAULT_TYPE } Fault;

/* What the parser and the type checker say of one text. */
typedef struct {
    Fault fault;
    Items items;         /* unless the fault is in the syntax */
    TypeFailure failure; /* its `span` is set for a syntax error too */
} Verdict;

/* A token, and where it stands on the page. */
typedef struct {
    int code;
    Span span;
    int line, column;
    int indent; /* the column of its line's first token */
    bool starts_line;
} Word;

/* An expression or a pattern, with the way back up the tree. */
typedef struct Suspect {
    const Expr *expr;
    const Pattern *pattern;
    const struct Suspect *parent; /* NULL for a child of a top-level item */
    const Item *item;
} Suspect;

typedef struct {
    Arena *arena;
    const Source *source;
    Typer *typer;
    Verdict verdict;
    const Word *words; /* the last is the end of the input */
    int count;
    int at;          /* the word where the error is */
    int first, last; /* the words near enough to it to be looked at */
    bool *is_used;   /* for each item: whether the faulty one uses a name that it defines */
    ARRAY(const Suspect *) suspects;
} Scene;

/* Everything lives in `arena`. */
Scene scene_new(Arena *arena, const Source *source, Typer *typer, Verdict verdict);

/* How unlikely it is that the mistake is at `span`: 0 at the error itself, up to about 10 in the
 * same definition or near the origin of a type, and more in other definitions. */
int scene_distance(const Scene *scene, Span span);

/* The first word that ends after `offset`. */
int scene_word_at(const Scene *scene, uint32_t offset);

/* The span from word `first` to word `last`. */
Span scene_span(const Scene *scene, int first, int last);

/* The words of the line that holds word `index`. */
Span scene_line(const Scene *scene, int index);

/* The last word of the block that word `index` begins: it ends before the first line that starts
 * at `column` or further left, or before a bracket that closes round it. */
int scene_block_end(const Scene *scene, int index, int column);

/* Whether two lines belong to different definitions, as far as the layout shows: the later one, or
 * a line between them, starts with `let` at the left margin. */
bool scene_parts_lines(const Scene *scene, int one, int other);

/* The code of the token that closes `code`: `)` for `(`, `done` for `do`. Otherwise 0. */
int word_closer(int code);
bool word_closes(int code);
bool word_starts_atom(int code);
bool word_starts_expr(int code);
bool word_ends_expr(int code);

bool span_overlaps(Span a, Span b);
bool span_spells(Span span, const char *text);
bool spans_spell_alike(Span a, Span b);

/* Whether `span` is enclosed in one pair of brackets: `( )` or `begin end`. */
bool scene_is_enclosed(const Scene *scene, Span span);

#endif
