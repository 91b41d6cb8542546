# The game: the finished lexer and grammar, and the book's pair with its two stages.

$(call program,adventure/game,$(wildcard adventure/*.[cly] adventure/book/*.[ly]) \
    $(call stages,adventure/book,game))
