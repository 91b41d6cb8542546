// header.ts - the title, the chapters, the link and the language.

import { openingState } from "../examples";
import { linkOf } from "../link";
import type { Page } from "../page";
import { chapters } from "../state";
import type { Chapter, State } from "../state";
import { button, element } from "../widgets/dom";
import { tabs } from "../widgets/tabs";

const NOTICE_MS = 3000;

/** Where each chapter was left, so that looking at another loses nothing. */
const leftAt = new Map<Chapter, State>();

function chapterTabs(page: Page): HTMLElement {
  const { store, labels } = page;
  return tabs(page, {
    name: "chapter",
    title: labels.chapter,
    values: chapters,
    label: (chapter) =>
      element(
        "span",
        {},
        element("b", {}, labels.chapterNumber(chapter)),
        " ",
        labels.chapters[chapter],
      ),
    chosen: (state) => state.chapter,
    choose: (chapter) => {
      leftAt.set(store.state.chapter, store.state);
      store.update({
        ...(leftAt.get(chapter) ?? openingState(chapter)),
        language: store.state.language,
      });
    },
  });
}

function linkButton({ store, labels }: Page): HTMLElement {
  const notice = element("span", { role: "status", class: "notice" });
  const copy = async () => {
    history.replaceState(null, "", linkOf(store.state));
    try {
      await navigator.clipboard.writeText(location.href);
      notice.textContent = labels.linkCopied;
    } catch {
      notice.textContent = labels.linkInAddress;
    }
    setTimeout(() => notice.replaceChildren(), NOTICE_MS);
  };
  return element("div", { class: "share" }, button(labels.copyLink, copy, { id: "link" }), notice);
}

export function header(page: Page): HTMLElement {
  const { store, labels } = page;
  const language = store.state.language === "en" ? "ja" : "en";
  return element(
    "header",
    {},
    element("h1", {}, "lex / yacc ", element("span", {}, labels.playground)),
    chapterTabs(page),
    linkButton(page),
    button(labels.otherLanguage, () => store.update({ language }), {
      id: "language",
      lang: language,
    }),
  );
}
