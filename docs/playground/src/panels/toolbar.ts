// toolbar.ts - the menus of examples and of stages, and the note that goes with an example.

import { exampleShown, examplesOf, exampleState, isBeyondBook } from "../examples";
import type { Page } from "../page";
import { element, field } from "../widgets/dom";
import { stageMenu } from "../widgets/parts";

export function toolbar(page: Page): HTMLElement {
  const { store, labels, lifetime } = page;
  const { chapter, language } = store.state;
  const examples = examplesOf[chapter];
  const inBook = element("optgroup", { label: labels.bookSections });
  const beyond = element("optgroup", { label: labels.beyondBook });
  for (const [value, example] of examples.entries()) {
    const { title } = example;
    const titleWithBooks = language === "ja" ? title.ja : `${title.en} · ${title.ja}`;
    if (isBeyondBook(example)) beyond.append(element("option", { value }, title[language]));
    else inBook.append(element("option", { value }, titleWithBooks));
  }

  const own = element("option", { value: -1, disabled: "" }, labels.ownInput);
  const groups = [inBook, beyond].filter((group) => group.hasChildNodes());
  const menu = element("select", { id: "example" }, own, ...groups);
  menu.addEventListener("change", () => {
    const example = examples[Number(menu.value)];
    if (example) store.update(exampleState(chapter, example));
  });

  const note = element("p", { class: "note" });
  store.watch(lifetime, exampleShown, (state) => {
    const example = exampleShown(state);
    menu.value = String(example ? examples.indexOf(example) : -1);
    // The last note stays while the example is being changed, so that the page does not jump.
    if (example) note.textContent = example.note[language];
    note.classList.toggle("past", !example);
  });
  return element(
    "div",
    { class: "toolbar" },
    field(labels.example, menu),
    stageMenu(page, "stage", labels.stage),
    note,
  );
}
