/* spelling.c - running a scanner backwards: from a token to text that matches its pattern.
 * The shortest way through a regular expression is easy to find. Take the first alternative, leave
 * out whatever is optional, and pick one character from each class. */
#include "common/tools/spelling.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_DEFINITION = 20, DECIMAL = 10 };

/* The end of the class, string, {name}, escape or single byte that starts at `at`. */
static const char *skip_atom(const char *at) {
    if (*at == '\\') return at[1] ? at + 2 : at + 1;
    char close = *at == '"' ? '"' : *at == '[' ? ']' : *at == '{' ? '}' : '\0';
    at++;
    if (!close) return at;
    while (*at && *at != close) {
        const char *named_end = has_prefix(at, "[:") ? strstr(at, ":]") : NULL;
        at = named_end ? named_end + 2 : *at == '\\' ? skip_atom(at) : at + 1;
    }
    return *at ? at + 1 : at;
}

static void read_rule_line(Arena *arena, Spellings *spellings, const char *line) {
    const char *action = line;
    while (*action && !isspace((unsigned char)*action)) action = skip_atom(action);
    if (action > line && *line != '}' && strcmp(line, "{") != 0) {
        ARRAY_PUSH(arena, &spellings->patterns, arena_string(arena, line, (size_t)(action - line)));
        ARRAY_PUSH(arena, &spellings->actions, action);
    } else if (spellings->actions.count > 0) {
        const char **last = &spellings->actions.items[spellings->actions.count - 1];
        *last = arena_printf(arena, "%s %s", *last, line);
    }
}

Spellings spellings_read(Arena *arena, const char *path) {
    Spellings spellings = {0};
    Strings lines = read_lines(arena, path);
    for (size_t i = 0, section = 0; i < lines.count && section < 2; i++) {
        const char *line = lines.items[i];
        size_t name_length = strcspn(line, " \t");
        if (has_prefix(line, "%%")) {
            section++;
        } else if (section == 1) {
            read_rule_line(arena, &spellings, line);
        } else if (isalpha((unsigned char)*line) || *line == '_') {
            ARRAY_PUSH(arena, &spellings.names, arena_string(arena, line, name_length));
            ARRAY_PUSH(arena, &spellings.definitions,
                       line + name_length + strspn(line + name_length, " \t"));
        }
    }
    return spellings;
}

/* The bytes [from, to) with their backslash escapes undone. */
static const char *unescape(Arena *arena, const char *from, const char *to) {
    char *plain = arena_alloc(arena, (size_t)(to - from) + 1), *end = plain;
    for (; from < to; from++) {
        bool escaped = *from == '\\' && from + 1 < to;
        char byte = escaped ? *++from : *from;
        *end++ = (char)(escaped && byte == 'n' ? '\n' : escaped && byte == 't' ? '\t' : byte);
    }
    return plain;
}

static const char *pick_from_class(Arena *arena, const char *class, int variant) {
    static const char *const KINDS[] = {"abcdefgh", "123456789", "ABCDEFGH",
                                        "0+-*/<>=!?;:,.()[]{}\"'&|^%$#@~_\n"};
    for (size_t kind = 0; kind < sizeof KINDS / sizeof *KINDS; kind++) {
        size_t count = strlen(KINDS[kind]), first = count <= DECIMAL ? (size_t)variant : 0;
        for (size_t i = 0; i < count; i++) {
            const char *candidate = arena_string(arena, &KINDS[kind][(first + i) % count], 1);
            if (fnmatch(class, candidate, FNM_NOESCAPE) == 0) return candidate;
        }
    }
    return arena_string(arena, class + 1, 1);
}

typedef struct {
    Arena *arena;
    const Spellings *spellings;
    int variant;
    int depth; /* of {names} within {names} */
    const char *at;
} Sampler;

static const char *sample_group(Sampler *sampler);

static const char *sample_definition(const Sampler *outer, const char *name) {
    int place = find_string(&outer->spellings->names, name);
    if (place < 0 || outer->depth > DEEPEST_DEFINITION) return "";
    Sampler inner = *outer;
    inner.depth++;
    inner.at = outer->spellings->definitions.items[place];
    return sample_group(&inner);
}

static const char *sample_atom(Sampler *sampler) {
    Arena *arena = sampler->arena;
    const char *from = sampler->at, *to = sampler->at = skip_atom(from);
    if (strchr("\"{", *from) && to - from < 2) return "";
    switch (*from) {
    case '(': return sample_group(sampler);
    case '"': return unescape(arena, from + 1, to - 1);
    case '[': return pick_from_class(arena, unescape(arena, from, to), sampler->variant);
    case '{': return sample_definition(sampler, unescape(arena, from + 1, to - 1));
    case '.': return "a";
    case '^':
    case '$':
    case '+': return "";
    default: return unescape(arena, from, to);
    }
}

/* The least number of times that the atom just read must occur. */
static long read_repetition(Sampler *sampler) {
    const char *at = sampler->at;
    bool is_count = *at == '{' && isdigit((unsigned char)at[1]);
    if (*at != '*' && *at != '?' && !is_count) return 1;
    sampler->at = skip_atom(at);
    return is_count ? strtol(at + 1, NULL, DECIMAL) : 0;
}

/* Reads to the closing parenthesis, or to the end. What follows a `/` is context, not text. */
static const char *sample_group(Sampler *sampler) {
    const char *text = "";
    bool done = false;
    while (*sampler->at && *sampler->at != ')' && !isspace((unsigned char)*sampler->at)) {
        if (*sampler->at == '|' || *sampler->at == '/') done = true;
        const char *piece = sample_atom(sampler);
        for (long times = read_repetition(sampler); times > 0 && !done; times--)
            text = arena_printf(sampler->arena, "%s%s", text, piece);
    }
    if (*sampler->at == ')') sampler->at++;
    return text;
}

static bool returns_token(Arena *arena, const char *action, const char *name) {
    return has_word(action, name) || has_word(action, arena_printf(arena, "TOK_%s", name));
}

const char *spelling_of(Arena *arena, const Spellings *spellings, const Report *report, int token,
                        int variant) {
    const char *name = report->symbols.items[token].name;
    for (size_t i = 0; i < spellings->patterns.count && name[0] != '\''; i++) {
        const char *pattern = spellings->patterns.items[i];
        if (has_prefix(pattern, "<INITIAL>")) pattern += strlen("<INITIAL>");
        if (*pattern == '<' || has_prefix(pattern, "/*")) continue;
        if (!returns_token(arena, spellings->actions.items[i], name)) continue;
        const char *text = sample_group(&(Sampler){arena, spellings, variant, 0, pattern});
        if (*text) return text;
    }
    const char *tag = report->symbol_facts.items[token].tag;
    bool is_literal = tag[0] == '\'' || (tag[0] == '"' && !strchr(tag, ' '));
    return is_literal ? unescape(arena, tag + 1, tag + strlen(tag) - 1) : name;
}
