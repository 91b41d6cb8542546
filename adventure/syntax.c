/* syntax.c - the constructors of commands, and the questions about lines that are not commands. */
#include "adventure/syntax.h"

#include "common/text.h"

/* A question quotes at most this many bytes of the line. */
enum { QUOTE_LIMIT = 600 };

static Command *node(Parse *parse, Command command) {
    return arena_copy(parse->arena, &command, sizeof command);
}

Command *idousuru(Parse *parse, Span span, const char *direction) {
    return node(parse, (Command){COMMAND_IDOUSURU, span, .direction = direction});
}

Command *tadoushi(Parse *parse, Span span, const char *object, const char *verb) {
    return node(parse, (Command){COMMAND_TADOUSHI, span, .verb = verb, .object = object});
}

Command *tandokudoushi(Parse *parse, Span span, const char *verb) {
    return node(parse, (Command){COMMAND_TANDOKUDOUSHI, span, .verb = verb});
}

Command *with_tool(Parse *parse, Span span, const char *tool, const Command *command) {
    Command *copy = tadoushi(parse, span, command->object, command->verb);
    copy->tool = tool;
    return copy;
}

static Tree *word(Arena *arena, Span span, const char *text) {
    if (!text) return NULL;
    Tree *leaf = tree_leaf(arena, span, "string", text);
    leaf->ocaml = arena_printf(arena, "\"%s\"", text);
    return leaf;
}

Tree *command_to_tree(Arena *arena, const void *command) {
    const Command *c = command;
    switch (c->kind) {
    case COMMAND_IDOUSURU:
        return tree_node(arena, c->span, "Idousuru", NULL,
                         {"direction", word(arena, c->span, c->direction)});
    case COMMAND_TADOUSHI:
        return tree_node(
            arena, c->span, "Tadoushi", NULL, {"object", word(arena, c->span, c->object)},
            {"verb", word(arena, c->span, c->verb)}, {"tool", word(arena, c->span, c->tool)});
    case COMMAND_TANDOKUDOUSHI:
        return tree_node(arena, c->span, "Tandokudoushi", NULL,
                         {"verb", word(arena, c->span, c->verb)});
    }
    return NULL;
}

void ask(Parse *parse, const char *format, ...) {
    if (parse->context) return;
    va_list arguments;
    va_start(arguments, format);
    parse->context = arena_vprintf(parse->arena, format, arguments);
    va_end(arguments);
}

int ask_about_rest(Parse *parse) {
    const char *rest = span_text(parse->cursor);
    size_t length = parse->source->length - parse->cursor.begin;

    char quote[QUOTE_LIMIT + 1] = "";
    size_t shown = text_cut(rest, length, QUOTE_LIMIT);
    for (size_t at = 0; at < shown;) {
        Character character = text_character(rest + at, length - at);
        if (character.code == NOT_UTF8) ask(parse, "文字が読めない。UTF-8 で入力してほしい。");
        for (int i = 0; i < character.size && at < shown; i++, at++)
            quote[at] = (char)(character.width < 0 ? '?' : rest[at]);
    }
    ask(parse, "「%s%s」？", quote, shown < length ? "…" : "");
    return TOKEN_CODE_ERROR;
}

const char *question(const Parse *parse) { return parse->context ? parse->context : "えっ？"; }
