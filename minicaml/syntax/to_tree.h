/* to_tree.h - the language's tree as the neutral one, which every --ast view is written over. */
#ifndef MINICAML_SYNTAX_TO_TREE_H
#define MINICAML_SYNTAX_TO_TREE_H

#include "common/tree.h"
#include "minicaml/syntax/syntax.h"

/* A program that is one expression gives that expression's tree, as in the book. */
Tree *program_to_tree(Arena *arena, Items items);

#endif
