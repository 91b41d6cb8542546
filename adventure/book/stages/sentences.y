/* The six kinds of sentence. Any other line is a syntax error, and nothing says where. */
%nterm <Command *> bun
%nterm <const char *> mokutekigo
%%
start
  : bun EOL                       { parse->result = $bun; }
  ;

bun
  : HOUKOU houkoujoshi SUSUMU     { $$ = idousuru(parse, @$, $HOUKOU); }
  | IE houkoujoshi HAIRU          { $$ = idousuru(parse, @$, "入"); }
  | IE KARA DERU                  { $$ = idousuru(parse, @$, "出"); }
  | HEYA KARA DERU                { $$ = idousuru(parse, @$, "出"); }
  | mokutekigo TADOUSHI           { $$ = tadoushi(parse, @$, $mokutekigo, $TADOUSHI); }
  | TANDOKUDOUSHI                 { $$ = tandokudoushi(parse, @$, $TANDOKUDOUSHI); }
  ;

houkoujoshi
  : HE
  | NI
  ;

mokutekigo
  : ITEM WO                       { $$ = $ITEM; }
  ;
