/* parser.y - the finished game's grammar: the book's (book/parser.y), with everyday sentences.
 * Each kind of sentence is followed by an `error` rule for each place where it can break off, so
 * the game can ask back about just the part that it understood. */

%define api.pure full
%define api.prefix {adventure_}
%define api.value.type union
%define api.location.type {Span}
%locations
%param {Parse *parse}
%code requires { #include "adventure/syntax.h" }
%code { #include "common/parser.h" }

%token <const char *> HOUKOU IE HEYA ITEM TADOUSHI TANDOKUDOUSHI JOUHOU
%token SOTO HE NI KARA WO DE SUSUMU HAIRU DERU MIRU
%token EOL

%nterm <Command *> bun idou dousa
%nterm <const char *> okunai kiten mokutekigo

%expect 0

%%

start
  : bun EOL                       { parse->result = $bun; }
  ;

/* 文: a sentence. JOUHOU (情報) is something to be shown: 持ち物, ヘルプ or ヒント. */
bun
  : idou
  | dousa
  | ITEM DE dousa                 { $$ = with_tool(parse, @$, $ITEM, $dousa); }
  | ITEM DE error                 { ask(parse, "「%sで」どうする？", $ITEM); YYABORT; }
  | MIRU                          { $$ = tandokudoushi(parse, @$, "見る"); }
  | okunai WO MIRU                { $$ = tandokudoushi(parse, @$, "見る"); }
  | JOUHOU                        { $$ = tandokudoushi(parse, @$, $JOUHOU); }
  | JOUHOU WO MIRU                { $$ = tandokudoushi(parse, @$, $JOUHOU); }
  | TANDOKUDOUSHI                 { $$ = tandokudoushi(parse, @$, $TANDOKUDOUSHI); }
  | error                         { ask(parse, "え？"); YYABORT; }
  ;

/* 移動: going somewhere */
idou
  : HOUKOU houkoujoshi SUSUMU     { $$ = idousuru(parse, @$, $HOUKOU); }
  | HOUKOU houkoujoshi error      { ask(parse, "「%sに」どうする？", $HOUKOU); YYABORT; }
  | HOUKOU error                  { ask(parse, "「%s」にどうする？", $HOUKOU); YYABORT; }
  | okunai houkoujoshi HAIRU      { $$ = idousuru(parse, @$, "入"); }
  | okunai houkoujoshi error      { ask(parse, "「%sに」どうする？", $okunai); YYABORT; }
  | okunai kiten DERU             { $$ = idousuru(parse, @$, "出"); }
  | okunai kiten error            { ask(parse, "「%s%s」どうする？", $okunai, $kiten); YYABORT; }
  | okunai error                  { ask(parse, "「%s」にどうする？", $okunai); YYABORT; }
  | SOTO houkoujoshi DERU         { $$ = idousuru(parse, @$, "出"); }
  | SOTO houkoujoshi error        { ask(parse, "「外に」どうする？"); YYABORT; }
  | SOTO error                    { ask(parse, "「外」にどうする？"); YYABORT; }
  ;

/* 動作: doing something to an item */
dousa
  : mokutekigo TADOUSHI           { $$ = tadoushi(parse, @$, $mokutekigo, $TADOUSHI); }
  | mokutekigo MIRU               { $$ = tadoushi(parse, @$, $mokutekigo, "見る"); }
  | mokutekigo error              { ask(parse, "「%sを」どうする？", $mokutekigo); YYABORT; }
  ;

/* 目的語: a verb's object */
mokutekigo
  : ITEM WO                       { $$ = $ITEM; }
  | ITEM error                    { ask(parse, "「%s」をどうする？", $ITEM); YYABORT; }
  ;

/* 屋内: indoors */
okunai
  : IE
  | HEYA
  ;

/* 方向助詞: a particle that means "to" */
houkoujoshi
  : HE
  | NI
  ;

/* 起点: a particle that means "from" */
kiten
  : KARA                          { $$ = "から"; }
  | WO                            { $$ = "を"; }
  ;
