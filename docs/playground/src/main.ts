// main.ts - puts the page together: the input on the left, and a view of it on the right.

import { listStages } from "./engine/programs";
import { labelsIn } from "./labels";
import { linkOf, stateOf } from "./link";
import type { Page } from "./page";
import { gamePanel } from "./panels/game";
import { header } from "./panels/header";
import { sourcePanel } from "./panels/source";
import { toolbar } from "./panels/toolbar";
import { viewsPanel } from "./panels/views";
import { programOf, Store } from "./state";
import { element } from "./widgets/dom";

/** Browsers refuse to have the address rewritten at every key. */
const ADDRESS_DELAY_MS = 400;

function workspace(page: Page): HTMLElement {
  const main = element("main");
  page.store.watch(
    page.lifetime,
    (state) => state.chapter,
    (state, lifetime) => {
      const chapter = { ...page, lifetime };
      const inputPanel = programOf[state.chapter] === "game" ? gamePanel : sourcePanel;
      main.replaceChildren(toolbar(chapter), inputPanel(chapter), viewsPanel(chapter));
    },
  );
  return main;
}

const stages = await listStages();
const usualLanguage = navigator.language.startsWith("ja") ? "ja" : "en";
const stateInAddress = () => stateOf(location.hash, stages, usualLanguage);
const store = new Store(stateInAddress());
const forever = new AbortController().signal;

store.watch(
  forever,
  (state) => state.language,
  ({ language }, lifetime) => {
    const page = { store, stages, lifetime, labels: labelsIn[language] };
    const focused = document.activeElement?.id;
    document.documentElement.lang = language;
    document.title = `lex / yacc ${page.labels.playground}`;
    document.body.replaceChildren(header(page), workspace(page));
    if (focused) document.getElementById(focused)?.focus();
  },
);

store.watch(forever, linkOf, (state, current) => {
  const address = location.hash;
  setTimeout(() => {
    if (!current.aborted && location.hash === address)
      history.replaceState(null, "", linkOf(state));
  }, ADDRESS_DELAY_MS);
});
addEventListener("hashchange", () => store.update(stateInAddress()));
