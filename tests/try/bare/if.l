%{
#include "y.tab.h"
%}
%x QUOTED
%%
if                  return IF;
then                return THEN;
else                return ELSE;
[[:alpha:]]+        return ID;
\"                  BEGIN QUOTED;
<QUOTED>[^"]+       ;
<QUOTED>\"          { BEGIN INITIAL; return STRING; }
[ \n]               ;
