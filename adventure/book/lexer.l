/* lexer.l - chapter 4's scanner (字句解析ファイル), with the book's words and no others.
 * All the spellings of a word give the same token, so the grammar never sees the difference.
 * flex matches bytes, and a kanji is three of them: write "東"|"西", never [東西]. */

%option reentrant bison-bridge bison-locations prefix="chapter4_" extra-type="Parse *"
%option noyywrap noinput nounput nodefault warn

%{
#include "adventure/book/parser.h"
#define YYSTYPE CHAPTER4_STYPE
#include "common/scanner.h"

#define WORD(token, text) return (yylval->token = (text), token)
%}

/* The grammar wants EOL, and then bison wants its own end of input. */
%x AFTER_EOL

%%
"東"|"ひがし"                   { WORD(HOUKOU, "東"); }
"西"|"にし"                     { WORD(HOUKOU, "西"); }
"南"|"みなみ"                   { WORD(HOUKOU, "南"); }
"北"|"きた"                     { WORD(HOUKOU, "北"); }
"家"|"いえ"                     { return IE; }
"部屋"|"へや"                   { return HEYA; }
"へ"                            { return HE; }
"に"                            { return NI; }
"から"                          { return KARA; }
"進む"|"すすむ"|"行く"|"いく"   { return SUSUMU; }
"入る"|"はいる"                 { return HAIRU; }
"出る"|"でる"                   { return DERU; }
"を"                            { return WO; }
"鍵"|"かぎ"                     { WORD(ITEM, "鍵"); }
"ドア"|"扉"|"とびら"            { WORD(ITEM, "扉"); }
"サボテン"                      { WORD(ITEM, "サボテン"); }
"宝"|"たから"                   { WORD(ITEM, "宝"); }
"取る"|"とる"                   { WORD(TADOUSHI, "取る"); }
"置く"|"おく"                   { WORD(TADOUSHI, "置く"); }
"開く"|"ひらく"                 { WORD(TADOUSHI, "開く"); }
"閉じる"|"とじる"               { WORD(TADOUSHI, "閉じる"); }
"ノックする"                    { WORD(TADOUSHI, "ノックする"); }
"終了する"|"しゅうりょうする"   { WORD(TANDOKUDOUSHI, "終了する"); }
"\xEF\xBB\xBF"                  { /* skip a byte-order mark */ }
.|\n                            { return ask_about_rest(yyextra); }
<INITIAL><<EOF>>                { *yylloc = span_end(yyextra->cursor); BEGIN(AFTER_EOL); return EOL; }
<AFTER_EOL>.|\n                 { /* there is nothing left */ }
%%

SCANNER(chapter4_scanner)
