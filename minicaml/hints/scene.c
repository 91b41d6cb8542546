/* scene.c - gathering the evidence: layout, which the parser ignores but the writer meant, and the
 * definitions from which the clashing types may have come. */
#include "minicaml/hints/scene.h"

#include "common/text.h"
#include "minicaml/syntax/parse.h"
#include "minicaml/syntax/walk.h"

#include <string.h>

/* These keep the work small in a large file. */
enum { WORDS_BEFORE = 3000, WORDS_AFTER = 1000, MOST_SUSPECTS = 4000, MOST_NAMES = 500 };

enum { TAB_STOP = 8, BYTES_PER_STEP = 16 };

/* Distances. */
enum { FROM_ORIGIN = 3, SAME_ITEM = 10, USED_ITEM = 14, OTHER_ITEM = 20 };

/* ---- Spans and kinds of token ---- */

bool span_overlaps(Span a, Span b) {
    return a.source == b.source && a.begin < b.end && b.begin < a.end;
}

bool span_spells(Span span, const char *text) {
    return strlen(text) == (size_t)span_length(span) &&
           memcmp(span_text(span), text, strlen(text)) == 0;
}

bool spans_spell_alike(Span a, Span b) {
    return span_length(a) == span_length(b) &&
           memcmp(span_text(a), span_text(b), (size_t)span_length(a)) == 0;
}

static const int BRACKETS[][2] = {
    {TOK_LPAREN, TOK_RPAREN}, {TOK_LBRACKET, TOK_RBRACKET}, {TOK_LBRACKETBAR, TOK_BARRBRACKET},
    {TOK_LBRACE, TOK_RBRACE}, {TOK_BEGIN, TOK_END},         {TOK_STRUCT, TOK_END},
    {TOK_DO, TOK_DONE},
};

int word_closer(int code) {
    for (size_t i = 0; i < sizeof BRACKETS / sizeof *BRACKETS; i++)
        if (BRACKETS[i][0] == code) return BRACKETS[i][1];
    return 0;
}

bool word_closes(int code) {
    for (size_t i = 0; i < sizeof BRACKETS / sizeof *BRACKETS; i++)
        if (BRACKETS[i][1] == code) return true;
    return false;
}

static bool is_one_word_expr(int code) {
    return code == TOK_VAR || code == TOK_CAPITALIZED || code == TOK_NUMBER || code == TOK_FLOAT ||
           code == TOK_CHAR || code == TOK_STRING || code == TOK_TRUE || code == TOK_FALSE;
}

bool word_starts_atom(int code) {
    return is_one_word_expr(code) || code == TOK_BANG ||
           (word_closer(code) && code != TOK_DO && code != TOK_STRUCT);
}

bool word_starts_expr(int code) {
    return word_starts_atom(code) || code == TOK_IF || code == TOK_MATCH || code == TOK_TRY ||
           code == TOK_FOR || code == TOK_WHILE || code == TOK_LET || code == TOK_FUN ||
           code == TOK_FUNCTION || code == TOK_ASSERT || code == TOK_LAZY;
}

bool word_ends_expr(int code) { return is_one_word_expr(code) || word_closes(code); }

/* ---- Words ---- */

static void read_words(Scene *scene) {
    Tokens tokens = parse_tokens(scene->source, scene->arena);
    Word *words = arena_alloc(scene->arena, tokens.count * sizeof *words);
    const char *text = scene->source->text;
    size_t mark = strlen(BYTE_ORDER_MARK), offset = strncmp(text, BYTE_ORDER_MARK, mark) ? 0 : mark;
    Word word = {.line = 1};
    for (size_t i = 0; i < tokens.count; i++) {
        word.code = tokens.items[i].code;
        word.span = tokens.items[i].span;
        word.starts_line = i == 0 || word.code == TOKEN_CODE_END;
        for (; offset < word.span.begin; offset++) {
            if (text[offset] == '\n') {
                word.line++;
                word.column = 0;
                word.starts_line |= i > 0 && offset >= words[i - 1].span.end;
            } else if (!text_continues(text[offset])) {
                word.column += text[offset] == '\t' ? TAB_STOP - word.column % TAB_STOP : 1;
            }
        }
        if (word.code == TOKEN_CODE_END) word.column = 0;
        if (word.starts_line) word.indent = word.column;
        words[i] = word;
    }
    scene->words = words;
    scene->count = (int)tokens.count;
}

int scene_word_at(const Scene *scene, uint32_t offset) {
    int low = 0, high = scene->count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (scene->words[middle].span.end > offset)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

Span scene_span(const Scene *scene, int first, int last) {
    return span_join(scene->words[first].span, scene->words[last].span);
}

/* The last word that a scan from word `index` may reach. */
static int horizon(const Scene *scene, int index) {
    return index + WORDS_AFTER < scene->count - 2 ? index + WORDS_AFTER : scene->count - 2;
}

Span scene_line(const Scene *scene, int index) {
    int first = index, last = index;
    while (!scene->words[first].starts_line && index - first < WORDS_AFTER) first--;
    while (last < horizon(scene, index) && !scene->words[last + 1].starts_line) last++;
    return scene_span(scene, first, last);
}

int scene_block_end(const Scene *scene, int index, int column) {
    int last = index;
    for (int depth = 0; last < horizon(scene, index); last++) {
        const Word *next = &scene->words[last + 1];
        if (depth == 0 && next->starts_line && next->column <= column) break;
        if (next->code == TOK_SEMISEMI) break;
        depth += (word_closer(next->code) != 0) - word_closes(next->code);
        if (depth < 0) break;
    }
    return last;
}

bool scene_parts_lines(const Scene *scene, int one, int other) {
    for (const Word *word = scene->words; word < scene->words + scene->count; word++)
        if (word->code == TOK_LET && word->column == 0 &&
            (word->line > one) != (word->line > other))
            return true;
    return false;
}

bool scene_is_enclosed(const Scene *scene, Span span) {
    int first = scene_word_at(scene, span.begin), code = scene->words[first].code;
    if (code != TOK_LPAREN && code != TOK_BEGIN) return false;
    return scene->words[scene_block_end(scene, first, -1) + 1].span.end == span.end;
}

/* ---- Suspects ---- */

/* The index of the top-level item that holds `span`, or of the next one. */
static size_t item_at(const Scene *scene, Span span) {
    Items items = scene->verdict.items;
    size_t low = 0, high = items.count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (items.items[middle]->span.end > span.begin)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

typedef struct {
    Scene *scene;
    Suspect place;             /* the parent and item of what is being visited */
    ARRAY(const char *) names; /* used by the faulty item, or by those that it uses */
} Gathering;

static void gather(Visitor *visitor, const Expr *expr, const Pattern *pattern) {
    Gathering *gathering = visitor->context;
    Scene *scene = gathering->scene;
    Span span = expr ? expr->span : pattern->span;
    bool is_huge = span_length(gathering->place.item->span) > WORDS_BEFORE * BYTES_PER_STEP;
    if (is_huge && !span_overlaps(span, scene_span(scene, scene->first, scene->last))) return;
    if (scene->suspects.count >= MOST_SUSPECTS) return;

    Suspect outer = gathering->place, suspect = {expr, pattern, outer.parent, outer.item};
    gathering->place.parent = arena_copy(scene->arena, &suspect, sizeof suspect);
    ARRAY_PUSH(scene->arena, &scene->suspects, gathering->place.parent);
    if (expr)
        walk_expr(visitor, expr);
    else
        walk_pattern(visitor, pattern);
    gathering->place = outer;
}

static void gather_expr(Visitor *visitor, const Expr *expr) {
    Gathering *gathering = visitor->context;
    if (expr->kind == EXPR_VARIABLE && gathering->names.count < MOST_NAMES) {
        const Path *path = expr->variable.path;
        while (path->module) path = path->module;
        ARRAY_PUSH(gathering->scene->arena, &gathering->names, path->name);
    }
    gather(visitor, expr, NULL);
}

static void gather_pattern(Visitor *visitor, const Pattern *pattern) {
    gather(visitor, NULL, pattern);
}

static void gather_item(Visitor *visitor, const Item *item) {
    Gathering *gathering = visitor->context;
    const Item *outer = gathering->place.item;
    if (item->kind == ITEM_LET) gathering->place.item = item;
    walk_item(visitor, item);
    gathering->place.item = outer;
}

static bool is_named(const Gathering *gathering, const char *name) {
    for (size_t i = 0; i < gathering->names.count; i++)
        if (strcmp(gathering->names.items[i], name) == 0) return true;
    return false;
}

static bool defines_used_name(const Gathering *gathering, const Item *item) {
    if (item->kind == ITEM_MODULE) return is_named(gathering, item->module.name);
    for (size_t i = 0; item->kind == ITEM_LET && i < item->let.definitions.count; i++) {
        const Pattern *pattern = item->let.definitions.items[i].pattern;
        if (pattern->kind != PATTERN_VARIABLE || is_named(gathering, pattern->variable.name))
            return true;
    }
    return false;
}

static bool holds_origin(const Scene *scene, const Item *item) {
    return span_overlaps(item->span, scene->verdict.failure.found) ||
           span_overlaps(item->span, scene->verdict.failure.expected);
}

/* Goes up from the faulty item, through what it uses, then what those use. The other items come
 * last, if there is room: one of them may have fixed the type of a shared reference. */
static void find_suspects(Scene *scene) {
    Items items = scene->verdict.items;
    Gathering gathering = {.scene = scene};
    Visitor visitor = {gather_expr, gather_pattern, NULL, gather_item, &gathering};
    size_t faulty = item_at(scene, scene->verdict.failure.span);
    scene->is_used = arena_alloc(scene->arena, items.count * sizeof *scene->is_used);
    for (size_t i = faulty + 1; i-- > 0;) {
        const Item *item = gathering.place.item = items.items[i];
        scene->is_used[i] =
            i == faulty || holds_origin(scene, item) || defines_used_name(&gathering, item);
        if (scene->is_used[i]) walk_item(&visitor, item);
    }
    for (size_t i = faulty; i-- > 0;) {
        gathering.place.item = items.items[i];
        if (!scene->is_used[i]) walk_item(&visitor, items.items[i]);
    }
}

/* ---- Distance ---- */

static int least(int a, int b) { return a < b ? a : b; }

/* A mistake is seldom after the place where it is noticed, so that way counts double. */
static int steps_between(Span span, Span anchor) {
    if (span_overlaps(span, anchor)) return 0;
    uint32_t gap = span.begin < anchor.begin
                       ? (span.end < anchor.begin ? anchor.begin - span.end : 0)
                       : 2 * (span.begin > anchor.end ? span.begin - anchor.end : 0);
    return least(1 + (int)(gap / BYTES_PER_STEP), SAME_ITEM);
}

int scene_distance(const Scene *scene, Span span) {
    const TypeFailure *failure = &scene->verdict.failure;
    if (scene->verdict.fault == FAULT_SYNTAX) return steps_between(span, failure->span);

    size_t item = item_at(scene, span);
    int distance = scene->is_used[item] ? USED_ITEM : OTHER_ITEM;
    const Span anchors[] = {failure->span, failure->found, failure->expected};
    for (size_t i = 0; i < sizeof anchors / sizeof *anchors; i++)
        if (anchors[i].source == span.source && item_at(scene, anchors[i]) == item)
            distance = least(distance, steps_between(span, anchors[i]) + (i ? FROM_ORIGIN : 0));
    return distance;
}

Scene scene_new(Arena *arena, const Source *source, Typer *typer, Verdict verdict) {
    Scene scene = {.arena = arena, .source = source, .typer = typer, .verdict = verdict};
    read_words(&scene);
    scene.at = scene_word_at(&scene, verdict.failure.span.begin);
    scene.first = scene.at > WORDS_BEFORE ? scene.at - WORDS_BEFORE : 0;
    scene.last = horizon(&scene, scene.at);
    if (verdict.fault == FAULT_TYPE) find_suspects(&scene);
    return scene;
}
