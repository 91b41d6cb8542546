/* readings.c - two trees of one input, cut down to what tells them apart.
 * A part that both trees have is drawn as one line, and the nodes above the difference not at all.
 */
#include "common/tools/readings.h"

#include "common/tree_view.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Arena *arena;
    Strings words;            /* the text of each token */
    const char *open, *close; /* brackets that the input does not use itself */
} Input;

static const char *join(Arena *arena, const char *left, const char *right) {
    return arena_printf(arena, "%s%s%s", left, *left && *right ? " " : "", right);
}

static const char *text_between(const Input *input, size_t begin, size_t end) {
    const char *text = "";
    for (size_t i = begin; i < end && i < input->words.count; i++)
        text = join(input->arena, text, input->words.items[i]);
    return text;
}

static Input spell(Arena *arena, const Report *report, const Spellings *spellings,
                   const Numbers *tokens) {
    Input input = {arena, {0}, "(", ")"};
    int *uses = arena_alloc(arena, report->symbols.count * sizeof *uses);
    for (size_t i = 0; i < tokens->count; i++) {
        int token = tokens->items[i];
        const char *word = spelling_of(arena, spellings, report, token, uses[token]++);
        ARRAY_PUSH(arena, &input.words, strcmp(word, "\n") == 0 ? "\\n" : word);
        if (strchr(word, '(')) input = (Input){arena, input.words, "«", "»"};
    }
    return input;
}

static const Tree *child(const Tree *tree, size_t i) { return tree->children.items[i].tree; }

static bool same_place(const Tree *a, const Tree *b) {
    return tree_is(a, b->label) && a->span.begin == b->span.begin && a->span.end == b->span.end;
}

static bool same_tree(const Tree *a, const Tree *b) {
    if (!same_place(a, b) || a->children.count != b->children.count) return false;
    for (size_t i = 0; i < a->children.count; i++)
        if (!same_tree(child(a, i), child(b, i))) return false;
    return true;
}

static bool occurs_in(const Tree *part, const Tree *whole) {
    for (size_t i = 0; i < whole->children.count; i++)
        if (occurs_in(part, child(whole, i))) return true;
    return same_tree(part, whole);
}

/* Moves both trees down for as long as they differ only inside one child. */
static void find_difference(const Tree *trees[2]) {
    if (trees[0]->children.count != trees[1]->children.count) return;
    size_t differing = 0, last = 0;
    for (size_t i = 0; i < trees[0]->children.count; i++) {
        if (!same_place(child(trees[0], i), child(trees[1], i))) return;
        if (same_tree(child(trees[0], i), child(trees[1], i))) continue;
        differing++;
        last = i;
    }
    if (differing != 1) return;
    for (int side = 0; side < 2; side++) trees[side] = child(trees[side], last);
    find_difference(trees);
}

static Tree *cut_down(const Input *input, const Tree *tree, const Tree *other) {
    Tree *copy = tree_new(input->arena, tree->span, tree->label);
    if (tree->span.begin == tree->span.end)
        copy->text = "(empty)";
    else if (tree->children.count == 0 || occurs_in(tree, other))
        copy->text = text_between(input, tree->span.begin, tree->span.end);
    for (size_t i = 0; !copy->text && i < tree->children.count; i++)
        tree_add(input->arena, copy, NULL, cut_down(input, child(tree, i), other));
    if (copy->text && copy->label[0] == '\'') copy->text = NULL;
    return copy;
}

static bool groups(const Tree *tree, Span span) {
    for (size_t i = 0; i < tree->children.count; i++)
        if (groups(child(tree, i), span)) return true;
    return tree->span.begin == span.begin && tree->span.end == span.end;
}

/* The input, with brackets round what this tree groups and the other does not. */
static const char *bracketed(const Input *input, const Tree *tree, const Tree *other) {
    if (tree->children.count == 0) return text_between(input, tree->span.begin, tree->span.end);
    const char *text = "";
    int parts = 0;
    for (size_t i = 0; i < tree->children.count; i++) {
        const char *part = bracketed(input, child(tree, i), other);
        parts += *part != '\0';
        text = join(input->arena, text, part);
    }
    if (parts < 2 || groups(other, tree->span)) return text;
    return arena_printf(input->arena, "%s%s%s", input->open, text, input->close);
}

static void draw_indented(const Tree *tree) {
    char *drawing = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&drawing, &size);
    if (!out) out_of_memory();
    tree_write(out, tree, FORMAT_TEXT);
    fclose(out);
    for (const char *line = drawing; *line; line += strcspn(line, "\n") + 1)
        printf("      %.*s\n", (int)strcspn(line, "\n"), line);
    free(drawing);
}

static void print_ambiguity(const Input *input, const Example *example,
                            const char *const titles[2]) {
    const Tree *whole[2] = {example->readings[0].tree, example->readings[1].tree};
    const Tree *part[2] = {whole[0], whole[1]};
    find_difference(part);
    printf("\n  This input has two readings:  %s\n",
           input->words.count > 0 ? text_between(input, 0, input->words.count) : "(empty)");
    for (int side = 0; side < 2; side++) {
        printf("\n  %s:  %s\n", titles[side], bracketed(input, whole[side], whole[!side]));
        draw_indented(cut_down(input, part[side], part[!side]));
    }
}

void readings_print(Arena *arena, const Report *report, const Spellings *spellings,
                    const Example *example, const char *const titles[2]) {
    if (example->is_ambiguous) {
        Input input = spell(arena, report, spellings, &example->readings[0].tokens);
        print_ambiguity(&input, example, titles);
        return;
    }
    puts("\n  No input with two readings was found. It may be only that the parser has to choose\n"
         "  too early, with one token to look at. Each choice is right for some input:");
    for (int side = 0; side < 2; side++) {
        const Reading *reading = &example->readings[side];
        Input input = spell(arena, report, spellings, &reading->tokens);
        printf("\n  %s:  %s\n", titles[side],
               reading->tree ? text_between(&input, 0, input.words.count) : "(none found in time)");
        if (!reading->tree) continue;
        const Tree nothing = {.label = ""};
        draw_indented(cut_down(&input, reading->tree, &nothing));
    }
}
