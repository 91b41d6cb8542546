/* printer.h - what the files of the source printer share. Others use print.h. */
#ifndef MINICAML_SYNTAX_PRINTER_H
#define MINICAML_SYNTAX_PRINTER_H

#include "minicaml/syntax/operators.h"
#include "minicaml/syntax/print.h"

typedef struct {
    Arena *arena;
    ARRAY(char) text;
    Mark *mark;
} Printer;

/* Adds `text`, after a space if two operators would otherwise run together. */
void put(Printer *printer, const char *text);

/* Adds `separator`, unless this is element 0 of its list. */
void put_between(Printer *printer, size_t index, const char *separator);

/* Everything that was added. */
const char *printer_text(Printer *printer);

void put_constant(Printer *printer, Constant constant);
bool is_negative(Constant constant);
void put_name(Printer *printer, const char *name);
void put_path(Printer *printer, const Path *path);

/* `level` is the loosest that may stand here without parentheses. */
void put_pattern(Printer *printer, const Pattern *pattern, Level level);
void put_type(Printer *printer, const TypeExpr *type, Level level);
void put_type_arguments(Printer *printer, TypeExprs arguments); /* "(a, b) ", before a name */
void put_factors(Printer *printer, TypeExprs factors);          /* "a * b" */

/* An expression with nothing after it that it could take for its own. */
void put_whole_expr(Printer *printer, const Expr *expr);
void put_definitions(Printer *printer, bool is_recursive, Definitions definitions);
void put_item(Printer *printer, const Item *item);

#endif
