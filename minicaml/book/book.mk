# Chapter 5 as printed: its lexer, its final grammar, and a parser for each stage on the way.

BOOK_SOURCES := minicaml/book/lexer.l minicaml/book/parser.y $(wildcard minicaml/book/*.c) \
    $(call stages,minicaml/book,minicaml)
