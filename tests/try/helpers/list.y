/* Its helpers are in a file of their own, and have names that the common library has too. */
%{
#include "tree.h"
%}
%token WORD "word"
%left ','
%%
list: "word" { tree_new(); } | list ',' list ;
