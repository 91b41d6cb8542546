/* syntax.h - what a line of input means (抽象構文木の定義): a command, or a question back.
 * However a sentence was typed, its words are here in one spelling. Both grammars, the book's
 * and the finished one, build this tree. Commands and replies live in the parse's arena. */
#ifndef ADVENTURE_SYNTAX_H
#define ADVENTURE_SYNTAX_H

#include "common/parse.h"
#include "common/tree.h"

typedef enum { COMMAND_IDOUSURU, COMMAND_TADOUSHI, COMMAND_TANDOKUDOUSHI } CommandKind;

typedef struct {
    CommandKind kind;
    Span span;
    union {
        const char *direction; /* IDOUSURU, a move: 東, 西, 南, 北, 入 or 出 */
        struct {
            const char *verb;   /* TADOUSHI, a verb with an object; TANDOKUDOUSHI, one without */
            const char *object; /* TADOUSHI */
            const char *tool;   /* TADOUSHI: the 鍵 of 鍵で扉を開く, or NULL */
        };
    };
} Command;

Command *idousuru(Parse *parse, Span span, const char *direction);
Command *tadoushi(Parse *parse, Span span, const char *object, const char *verb);
Command *tandokudoushi(Parse *parse, Span span, const char *verb);
Command *with_tool(Parse *parse, Span span, const char *tool, const Command *command);

/* A Command as the neutral tree, for --ast. */
Tree *command_to_tree(Arena *arena, const void *command);

/* Asks back about a line that was not understood. This is the book's `raise (Error ...)`, but it
 * returns, so the first question asked is the one that counts. It is kept in parse->context. */
void ask(Parse *parse, const char *format, ...) PRINTF_LIKE(2, 3);

/* For a scanner's last rule: asks about the rest of the line, and returns TOKEN_CODE_ERROR. */
int ask_about_rest(Parse *parse);

/* What to say after a parse has failed. */
const char *question(const Parse *parse);

#endif
