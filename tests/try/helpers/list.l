%option noyywrap
%{
#include "list.tab.h"
%}
%%
[a-z]+  { return WORD; }
","     { return ','; }
.|\n    { }
