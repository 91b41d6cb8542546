%option noyywrap yylineno
%%
a        return A;
b        return B;
c        return C;
.|\n     ;
<<EOF>>  return END;
