/* words.c - one token at a syntax error that is wrong or missing.
 * Most of these are habits from other languages, so a table lists them. */
#include "minicaml/hints/repair.h"

static const Mistake WRONG_WORD = {
    "OCaml writes `%3` here, not `%1`",
    "write `%3`",
    NULL,
    false,
};
static const Mistake MISSING_WORD = {
    "`%3` is missing here",
    "add `%3`",
    NULL,
    false,
};

/* `parses`: the wrong word may parse, and give a type error. */
static const struct {
    const char *written, *meant;
    bool parses;
} HABITS[] = {
    {"<-", ":=", false},        {"==", "=", false},         {":=", "=", false},
    {"=>", "->", false},        {"=", "->", false},         {"->", "=", false},
    {":", "=", false},          {"=", ":", false},          {":", "::", false},
    {"and", "&&", false},       {"fun", "function", false}, {"function", "fun", false},
    {"do", "then", false},      {"then", "do", false},      {"of", "with", false},
    {"if", "when", false},      {",", ";", true},           {"elif", "else if", true},
    {"elsif", "else if", true}, {"%", "mod", true},         {"!", "not ", true},
    {"++", "@", true},          {"++", "^", true},
};

static const char *const KEYWORDS[] = {"then", "do", "with", "->", "=", "|", "of", "let", "fun"};

enum { WORDS_BACK = 30, HABIT_COST = 7, MISSING_COST = 12 };

static bool is_in_record(const Scene *scene, int index) {
    return scene->words[scene_block_end(scene, index, -1) + 1].code == TOK_RBRACE;
}

static void propose_habits(const Scene *scene, Repairs *repairs, int index) {
    Span place = scene->words[index].span;
    int distance = scene_distance(scene, place);
    for (size_t i = 0; i < sizeof HABITS / sizeof *HABITS; i++) {
        if (!span_spells(place, HABITS[i].written)) continue;
        if (scene->verdict.fault == FAULT_TYPE && (!HABITS[i].parses || distance > 1)) continue;
        if (span_spells(place, ",") && !is_in_record(scene, index)) continue;
        Repair repair = {&WRONG_WORD,      HABIT_COST + distance,  place, scene_line(scene, index),
                         .named = {place}, .word = HABITS[i].meant};
        repair_replace(scene, repair_propose(scene, repairs, repair), place, HABITS[i].meant);
    }
}

/* A keyword goes at the end of the line above, but `|` and `let` start their own. */
static void propose_keywords(const Scene *scene, Repairs *repairs, int index) {
    const Word *word = &scene->words[index];
    for (size_t i = 0; i < sizeof KEYWORDS / sizeof *KEYWORDS; i++) {
        const char *keyword = KEYWORDS[i];
        bool leads = *keyword == '|' || *keyword == 'l' || *keyword == 'f';
        if (!leads && index == 0) continue;
        Span place = leads ? word->span : span_end(word[-1].span);
        Repair repair = {&MISSING_WORD, MISSING_COST + (word->starts_line ? 0 : 3), place,
                         scene_line(scene, leads ? index : index - 1), .word = keyword};
        repair_before(scene, repair_propose(scene, repairs, repair), place,
                      arena_printf(scene->arena, leads ? "%s " : " %s", keyword));
    }
}

void propose_words(const Scene *scene, Repairs *repairs) {
    bool is_syntax = scene->verdict.fault == FAULT_SYNTAX;
    int first = scene->at > WORDS_BACK ? scene->at - WORDS_BACK : 0;
    for (int i = first; i <= scene->at + (is_syntax ? 0 : 2) && i < scene->count - 1; i++) {
        propose_habits(scene, repairs, i);
        if (is_syntax) propose_keywords(scene, repairs, i);
    }
}
