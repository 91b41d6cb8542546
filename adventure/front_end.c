/* front_end.c - pairs each scanner with its parser. flex and bison generate what is named here. */
#include "adventure/front_end.h"

#include "adventure/syntax.h"

/* The parsers' own headers cannot both be included, since they have tokens of the same names. */
int adventure_parse(Parse *parse);
int chapter4_parse(Parse *parse);
extern const Scanner adventure_scanner, chapter4_scanner;
extern const Automaton adventure_parser_automaton, adventure_book_parser_automaton;

const FrontEnd adventure_front_end = {
    .scanner = &adventure_scanner,
    .parser = {adventure_parse, &adventure_parser_automaton},
    .to_tree = command_to_tree,
    .hidden_token = "EOL",
};

const FrontEnd chapter4_front_end = {
    .scanner = &chapter4_scanner,
    .parser = {chapter4_parse, &adventure_book_parser_automaton},
    .to_tree = command_to_tree,
    .hidden_token = "EOL",
};
