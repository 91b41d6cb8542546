/* parser.y - chapter 4's grammar (構文解析ファイル), with its error rules (手動のエラー処理).
 * When the next token fits no rule, bison backs up to the nearest place where `error` may stand,
 * and shifts that. So a rule that ends in `error` knows how much of the sentence was understood.
 * YYABORT then ends the parse, as `raise` does in the book. */

%define api.pure full
%define api.prefix {chapter4_}
%define api.value.type union
%define api.location.type {Span}
%locations
%param {Parse *parse}
%code requires { #include "adventure/syntax.h" }
%code { #include "common/parser.h" }

%token <const char *> HOUKOU ITEM TADOUSHI TANDOKUDOUSHI
%token IE HEYA HE NI KARA SUSUMU HAIRU DERU WO
%token EOL

%nterm <Command *> bun
%nterm <const char *> mokutekigo

%expect 0

%%

start
  : bun EOL                       { parse->result = $bun; }
  ;

/* 文: a sentence */
bun
  : HOUKOU houkoujoshi SUSUMU     { $$ = idousuru(parse, @$, $HOUKOU); }
  | HOUKOU houkoujoshi error      { ask(parse, "「%sに」どうする？", $HOUKOU); YYABORT; }
  | HOUKOU error                  { ask(parse, "「%s」にどうする？", $HOUKOU); YYABORT; }
  | IE houkoujoshi HAIRU          { $$ = idousuru(parse, @$, "入"); }
  | IE houkoujoshi error          { ask(parse, "「家に」どうする？"); YYABORT; }
  | IE KARA DERU                  { $$ = idousuru(parse, @$, "出"); }
  | IE KARA error                 { ask(parse, "「家から」どうする？"); YYABORT; }
  | IE error                      { ask(parse, "「家」にどうする？"); YYABORT; }
  | HEYA KARA DERU                { $$ = idousuru(parse, @$, "出"); }
  | HEYA KARA error               { ask(parse, "「部屋から」どうする？"); YYABORT; }
  | HEYA error                    { ask(parse, "「部屋」にどうする？"); YYABORT; }
  | mokutekigo TADOUSHI           { $$ = tadoushi(parse, @$, $mokutekigo, $TADOUSHI); }
  | mokutekigo error              { ask(parse, "「%sを」どうする？", $mokutekigo); YYABORT; }
  | TANDOKUDOUSHI                 { $$ = tandokudoushi(parse, @$, $TANDOKUDOUSHI); }
  | error                         { ask(parse, "え？"); YYABORT; }
  ;

/* 方向助詞: a particle that means "to" */
houkoujoshi
  : HE
  | NI
  ;

/* 目的語: a verb's object */
mokutekigo
  : ITEM WO                       { $$ = $ITEM; }
  | ITEM error                    { ask(parse, "「%s」をどうする？", $ITEM); YYABORT; }
  ;
