/* random_text.c - phrases made by filling in templates. In a template, #E is an expression, #P a
 * pattern, #T a type, #I an item and #O an operator. The first few of each list have no holes. */
#include "tests/unit/minicaml/random_text.h"

// clang-format off
static const char *const EXPRESSIONS[] = {
    "x", "f", "1", "2.5", "A", "M.y", "M.B", "()", "[]", "true", "'c'", "\"s\"", "( + )", "-3",
    "(#E)", "(#E)", "(#E)", "(#E)", "begin #E end", "#E #O #E", "#E #O #E", "#E #O #E", "#E #O #E",
    "#E #E", "f #E #E", "(#E) (#E)", "A #E", "- #E", "-. #E", "+ #E", "! #E", "~- #E", "!! #E",
    "#E, #E", "#E; #E", "#E;", "[#E; #E]", "[|#E|]", "{a = #E; M.b = #E}", "{#E with a = #E}",
    "{a; b : #T = #E;}", "#E .a", "#E .M.a <- #E", "#E .(#E)", "#E .[#E]", "#E .(#E) <- #E",
    "if #E then #E", "if #E then #E else #E", "if #E then #E else #E", "let #P = #E in #E",
    "let rec f #P = #E and g = #E in #E", "let f #P : #T = #E in #E", "fun #P -> #E",
    "fun #P #P : #T -> #E", "function #P -> #E | #P when #E -> #E", "match #E with #P -> #E",
    "match #E with | #P -> #E | exception A x -> #E", "try #E with #P -> #E | #P -> #E",
    "while #E do #E done", "for i = #E downto #E do #E done", "(#E : #T)", "assert #E", "lazy #E",
    "M.(#E)", "M.[#E]", "let open M in #E", "let exception A of #T in #E",
    "let module M = struct #I #I end in #E",
};
static const char *const PATTERNS[] = {
    "x", "_", "1", "-1", "A", "()", "[]", "'a'..'z'", "M.B", "\"s\"", "( * )", "false", "2.5", "y",
    "(#P)", "(#P)", "(#P)", "#P, #P", "#P | #P", "#P :: #P", "#P as z", "A #P", "lazy #P",
    "[#P; #P;]", "[|#P|]", "{a = #P; b; _}", "{M.a : #T = #P}", "(#P : #T)", "M.(#P)",
};
static const char *const TYPES[] = {
    "int", "'a", "_", "M.t", "t", "int", "'b", "bool", "int", "'a", "t", "t", "int", "unit",
    "(#T)", "#T -> #T", "#T * #T", "#T list", "(#T, #T) M.t", "#T * #T -> #T", "(#T) list",
};
static const char *const ITEMS[] = {
    "open M", "exception A", "type t", "include M.N", "module M = N", "exception B = M.A",
    "type t = A | B", "open struct end", "type nonrec t = t", "let x = 1", "let _ = f", "let () = x",
    "type ('a, 'b) t", "type t = M.t = A",
    "let #P = #E", "let rec f #P = #E", "type 'a t = #T and u = | A of #T | B of {a : #T}",
    "type t = {mutable a : #T; b : #T}", "exception A of #T", "external f : #T = \"f\"",
    "module M = struct #E ;; #E #I end",
};
static const char *const OPERATORS[] = {
    "+", "-", "*", "/", "mod", "+.", "-.", "**", "lsl", "land", "=", "<>", "<", "!=", "|>", "@@",
    "^", "::", "::", "&&", "||", "or", "&", ":=", "$", "%", "&&&", "->>",
};
// clang-format on

enum { WITHOUT_HOLES = 14, DEEPEST = 4 };

#define PICK(list, depth)                                                                          \
    (list)[next(writer) % ((depth) > 0 ? sizeof(list) / sizeof *(list) : WITHOUT_HOLES)]

typedef struct {
    Arena *arena;
    uint64_t state;
    ARRAY(char) text;
} Writer;

static uint32_t next(Writer *writer) {
    writer->state = writer->state * UINT64_C(2862933555777941757) + 3037000493U;
    return (uint32_t)(writer->state >> 32);
}

static const char *template_for(Writer *writer, char hole, int depth) {
    switch (hole) {
    case 'E': return PICK(EXPRESSIONS, depth);
    case 'P': return PICK(PATTERNS, depth);
    case 'T': return PICK(TYPES, depth);
    case 'I': return PICK(ITEMS, depth);
    default: return PICK(OPERATORS, 1);
    }
}

static void fill(Writer *writer, const char *form, int depth) {
    for (; *form; form++) {
        if (*form == '#')
            fill(writer, template_for(writer, *++form, depth), depth - 1);
        else
            ARRAY_PUSH(writer->arena, &writer->text, *form);
    }
}

const Source *random_text(Arena *arena, uint64_t seed) {
    Writer writer = {arena, .state = seed * UINT64_C(0x9E3779B97F4A7C15)};
    fill(&writer, seed % 8 ? "#E" : "#I #I", 2 + (int)(seed % (DEEPEST - 1)));
    return source_from_string(arena, "random", writer.text.items, writer.text.count);
}
