/* The dangling else, with no main, yyerror or yywrap, a mid-rule action and a wrong %expect. */
%token IF THEN ELSE ID STRING
%expect 0
%%
stmt: IF ID THEN stmt
    | IF ID THEN stmt ELSE stmt
    | ID { puts("call"); } STRING
    ;
