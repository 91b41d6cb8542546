/* front_end.h - the game's two ways to read a line. Both give a Command (syntax.h). */
#ifndef ADVENTURE_FRONT_END_H
#define ADVENTURE_FRONT_END_H

#include "common/front_end.h"

extern const FrontEnd adventure_front_end; /* lexer.l and parser.y */
extern const FrontEnd chapter4_front_end;  /* book/lexer.l and book/parser.y */

/* For chapter4_front_end. The build makes the list from book/stages/stages.txt. */
extern const Stage adventure_book_stages[];

#endif
