/* repair.h - a guess at what was meant: a few edits, and what to say if they work. */
#ifndef MINICAML_HINTS_REPAIR_H
#define MINICAML_HINTS_REPAIR_H

#include "minicaml/hints/scene.h"

/* An expression of every type. A hint shows it as `<argument>`. */
#define ANY_VALUE "(assert false)"

/* Puts `text` in the place of `span`. No edit adds or removes a line break. */
typedef struct {
    Span span;
    const char *text;
} Edit;

/* A kind of mistake. In its texts, `%1` and `%2` stand for the source at the repair's `named`,
 * and `%3` for its `word`. */
typedef struct {
    const char *cause;
    const char *advice; /* the hint, unless the repaired text is short enough to show instead */
    const char *note;   /* what to say at the repair's `other` place, if it has one */
    bool shows_clash;   /* whether the type error itself is worth adding as a note */
} Mistake;

typedef struct Repair {
    const Mistake *mistake;
    int cost;         /* the lower, the likelier */
    Span place;       /* where to edit */
    Span shown;       /* the text that the hint quotes, as repaired; or nowhere */
    Span other;       /* the note's place, or nowhere */
    Span named[2];    /* for %1 and %2 */
    const char *word; /* for %3 */
    ARRAY(Edit) edits;

    bool is_certain; /* counting proves the cause, and only the place is a guess */

    /* Some repairs would work in almost any program. These two ask for more proof. */
    bool must_drop_nothing;       /* every statement must then have the value `()` */
    const struct Repair *control; /* a senseless variant, which must not work too; or NULL */
} Repair;

typedef ARRAY(Repair *) Repairs;

/* Adds a repair, which has no edits yet, to `repairs`. */
Repair *repair_propose(const Scene *scene, Repairs *repairs, Repair repair);

/* Edits may come in any order, but must not overlap. */
void repair_replace(const Scene *scene, Repair *repair, Span span, const char *text);
void repair_before(const Scene *scene, Repair *repair, Span span, const char *text);
void repair_after(const Scene *scene, Repair *repair, Span span, const char *text);
void repair_wrap(const Scene *scene, Repair *repair, Span span, const char *open,
                 const char *close);

/* The text of `span` with those of the edits that lie in it. */
Source *repair_apply(Arena *arena, const Repair *repair, Span span);

/* Reports the cause and the repair. `further` are repairs of the same mistake at other places,
 * and `is_sure` is false if another way to make this one works as well. */
void repair_report(const Scene *scene, const Repair *repair, Repairs further, bool is_sure,
                   Diag *diag);

/* Each of these proposes the repairs for one family of mistakes. */
void propose_separators(const Scene *scene, Repairs *repairs); /* in, ; and ;; */
void propose_blocks(const Scene *scene, Repairs *repairs);     /* after then, and nested match */
void propose_brackets(const Scene *scene, Repairs *repairs);
void propose_quotes(const Scene *scene, Repairs *repairs); /* strings and comments */
void propose_calls(const Scene *scene, Repairs *repairs);
void propose_operators(const Scene *scene, Repairs *repairs);
void propose_names(const Scene *scene, Repairs *repairs);
void propose_words(const Scene *scene, Repairs *repairs); /* one token wrong, missing or extra */

#endif
