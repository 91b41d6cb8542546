/* lexer.l - the finished game's words, in all the ways that people type them.
 * book/lexer.l lists each spelling. Here each syllable is defined once, in hiragana, katakana,
 * half-width katakana and romaji, so that {ka}{gi} is かぎ, カギ, ｶｷﾞ and kagi together.
 * To add a word, add a row. It need not use the syllables: "剣"|"けん" will do. */

%option reentrant bison-bridge bison-locations prefix="adventure_" extra-type="Parse *"
%option noyywrap noinput nounput nodefault warn caseless

%{
#include "adventure/parser.h"
#include "adventure/world.h"
#define YYSTYPE ADVENTURE_STYPE
#include "common/scanner.h"

#define WORD(token, text) return (yylval->token = (text), token)
%}

a       "あ"|"ア"|"ｱ"|a
i       "い"|"イ"|"ｲ"|i
u       "う"|"ウ"|"ｳ"|u
e       "え"|"エ"|"ｴ"|e
o       "お"|"オ"|"ｵ"|o
ka      "か"|"カ"|"ｶ"|ka
ki      "き"|"キ"|"ｷ"|ki
ku      "く"|"ク"|"ｸ"|ku
ke      "け"|"ケ"|"ｹ"|ke
sa      "さ"|"サ"|"ｻ"|sa
shi     "し"|"シ"|"ｼ"|sh?i
su      "す"|"ス"|"ｽ"|su
so      "そ"|"ソ"|"ｿ"|so
ta      "た"|"タ"|"ﾀ"|ta
chi     "ち"|"チ"|"ﾁ"|chi|ti
tsu     "つ"|"ツ"|"ﾂ"|ts?u
te      "て"|"テ"|"ﾃ"|te
to      "と"|"ト"|"ﾄ"|to
na      "な"|"ナ"|"ﾅ"|na
ni      "に"|"ニ"|"ﾆ"|ni
no      "の"|"ノ"|"ﾉ"|no
ha      "は"|"ハ"|"ﾊ"|ha
hi      "ひ"|"ヒ"|"ﾋ"|hi
fu      "ふ"|"フ"|"ﾌ"|[fh]u
he      "へ"|"ヘ"|"ﾍ"|he
ho      "ほ"|"ホ"|"ﾎ"|ho
mi      "み"|"ミ"|"ﾐ"|mi
mu      "む"|"ム"|"ﾑ"|mu
me      "め"|"メ"|"ﾒ"|me
mo      "も"|"モ"|"ﾓ"|mo
ya      "や"|"ヤ"|"ﾔ"|ya
yu      "ゆ"|"ユ"|"ﾕ"|yu
ra      "ら"|"ラ"|"ﾗ"|ra
ri      "り"|"リ"|"ﾘ"|ri
ru      "る"|"ル"|"ﾙ"|ru
ro      "ろ"|"ロ"|"ﾛ"|ro
wa      "わ"|"ワ"|"ﾜ"|wa
wo      "を"|"ヲ"|"ｦ"|wo
n       "ん"|"ン"|"ﾝ"|nn?

/* A voicing mark can be a character of its own: half-width kana have no other kind, and macOS
 * often stores が as か and an invisible combining mark, which is given here by its bytes. */
voiced  "ﾞ"|"゛"|"\xE3\x82\x99"
ga      "が"|"ガ"|{ka}{voiced}|ga
gi      "ぎ"|"ギ"|{ki}{voiced}|gi
ji      "じ"|"ジ"|{shi}{voiced}|[jz]i
de      "で"|"デ"|{te}{voiced}|de
do      "ど"|"ド"|{to}{voiced}|do
bi      "び"|"ビ"|{hi}{voiced}|bi
be      "べ"|"ベ"|{he}{voiced}|be
bo      "ぼ"|"ボ"|{ho}{voiced}|bo
pu      "ぷ"|"プ"|{fu}("ﾟ"|"゜"|"\xE3\x82\x9A")|pu

/* Syllables with a small kana. */
kku     ("っ"|"ッ"|"ｯ"|k){ku}
shuu    ({shi}("ゅ"|"ュ"|"ｭ")|s[hy]u){u}?
ryou    ({ri}("ょ"|"ョ"|"ｮ")|ryo){u}?

/* In romaji, the する of a verb is often written as a word apart. */
suru    " "?{su}{ru}

space   [ \t\r\n]|"　"|"\xEF\xBB\xBF"
stop    [.,!?]|"。"|"、"|"．"|"，"|"！"|"？"|"｡"|"､"

/* Any Japanese character: three bytes of UTF-8. */
zenkaku [\xE0-\xEF][\x80-\xBF]{2}

/* The grammar wants EOL, and then bison wants its own end of input. */
%x AFTER_EOL

%%
{space}|{stop}                                                { /* skip */ }

"東"|{hi}{ga}{shi}                                            { WORD(HOUKOU, "東"); }
"西"|{ni}{shi}                                                { WORD(HOUKOU, "西"); }
"南"|{mi}{na}{mi}                                             { WORD(HOUKOU, "南"); }
"北"|{ki}{ta}                                                 { WORD(HOUKOU, "北"); }
"家"|{i}{e}                                                   { WORD(IE, "家"); }
"部屋"|{he}{ya}                                               { WORD(HEYA, "部屋"); }
"中"|{na}{ka}|"家の中"|"部屋の中"                             { WORD(HEYA, "中"); }
"外"|{so}{to}|"家の外"|"部屋の外"                             { return SOTO; }

{he}|"e"                                                      { return HE; }
{ni}                                                          { return NI; }
{ka}{ra}                                                      { return KARA; }
{wo}|"o"                                                      { return WO; }
{de}                                                          { return DE; }

"進"{mu}|{su}{su}{mu}|"行"{ku}|{i}{ku}|{yu}{ku}               { return SUSUMU; }
"歩"{ku}|{a}{ru}{ku}|"向"{ka}{u}|{mu}{ka}{u}                  { return SUSUMU; }
"戻"{ru}|{mo}{do}{ru}|("移動"|{i}{do}{u}){suru}               { return SUSUMU; }
"入"{ru}|{ha}{i}{ru}                                          { return HAIRU; }
"出"{ru}|{de}{ru}                                             { return DERU; }
"見"{ru}|{mi}{ru}|"調"{be}{ru}|{shi}{ra}{be}{ru}|"look"       { return MIRU; }

"鍵"|{ka}{gi}                                                 { WORD(ITEM, "鍵"); }
"扉"|{to}{bi}{ra}|{do}{a}                                     { WORD(ITEM, "扉"); }
{sa}{bo}{te}{n}                                               { WORD(ITEM, "サボテン"); }
"宝"|{ta}{ka}{ra}|"宝物"|{ta}{ka}{ra}{mo}{no}                 { WORD(ITEM, "宝"); }

"取"{ru}|{to}{ru}|"拾"{u}|{hi}{ro}{u}                         { WORD(TADOUSHI, "取る"); }
"置"{ku}|{o}{ku}|"捨"{te}{ru}|{su}{te}{ru}                    { WORD(TADOUSHI, "置く"); }
"開"{ku}|{hi}{ra}{ku}|"開"{ke}{ru}|{a}{ke}{ru}                { WORD(TADOUSHI, "開く"); }
"閉"{ji}{ru}|{to}{ji}{ru}|"閉"{me}{ru}|{shi}{me}{ru}          { WORD(TADOUSHI, "閉じる"); }
{no}{kku}{suru}?|"叩"{ku}|{ta}{ta}{ku}                        { WORD(TADOUSHI, "ノックする"); }
"使"{u}|{tsu}{ka}{u}                                          { WORD(TADOUSHI, "使う"); }

("終了"|{shuu}{ryou}){suru}?                                  { WORD(TANDOKUDOUSHI, "終了する"); }
"終"{wa}{ru}|{o}{wa}{ru}|{ya}{me}{ru}|"quit"                  { WORD(TANDOKUDOUSHI, "終了する"); }
"周"{ri}|"辺"{ri}|{a}{ta}{ri}                                 { WORD(JOUHOU, "見る"); }
"持ち物"|"持物"|{mo}{chi}{mo}{no}                             { WORD(JOUHOU, "持ち物"); }
{he}{ru}{pu}|"help"                                           { WORD(JOUHOU, "ヘルプ"); }
{hi}{n}{to}|"hint"                                            { WORD(JOUHOU, "ヒント"); }

    /* An item in world.c is a word without a row here. This rule is offered every run of up to
     * twelve characters, longest first; REJECT sends flex on to its next best match. */
{zenkaku}{1,12}|[a-z]{1,12} {
    const Item *item = world_item(yytext);
    if (item) WORD(ITEM, item->name);
    yyextra->cursor.end = yyextra->cursor.begin;
    REJECT;
}

.                   { return ask_about_rest(yyextra); }
<INITIAL><<EOF>>    { *yylloc = span_end(yyextra->cursor); BEGIN(AFTER_EOL); return EOL; }
<AFTER_EOL>.|\n     { /* there is nothing left */ }
%%

SCANNER(adventure_scanner)
