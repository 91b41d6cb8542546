// grammar.ts - the very file that bison was given for the chosen stage.

import { download } from "../engine/run";
import { follow } from "../page";
import type { Page } from "../page";
import { programOf } from "../state";
import type { State } from "../state";
import { element } from "../widgets/dom";

/** A comment, or a word that starts with %. The group makes `split` keep them. */
const COLOURED = /(\/\*[^]*?\*\/|%%|%[a-z][a-z-]*)/;

function coloured(grammar: string): (Node | string)[] {
  return grammar.split(COLOURED).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return element("span", { class: piece.startsWith("%") ? "tok-keyword" : "tok-comment" }, piece);
  });
}

export function grammarView(page: Page): HTMLElement {
  const pathOf = (state: State) => `grammars/${programOf[state.chapter]}/${state.stage}.y`;
  return follow(page, element("div", { class: "grammar" }), pathOf, async (state) => {
    const grammar = await (await download(pathOf(state))).text();
    return [element("pre", { tabindex: 0 }, ...coloured(grammar))];
  });
}
