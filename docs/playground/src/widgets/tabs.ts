// tabs.ts - a row of tabs that shows one field of the state. Tab reaches the row, and the arrow
// keys move within it.

import type { Page } from "../page";
import type { State } from "../state";
import { button, element } from "./dom";

export interface Tabs<Value> {
  name: string;
  title: string;
  values: readonly Value[];
  label: (value: Value) => Node | string;
  chosen: (state: State) => Value;
  choose: (value: Value) => void;
}

export function tabs<Value extends string>(page: Page, spec: Tabs<Value>): HTMLElement {
  const buttons = spec.values.map((value) =>
    button(spec.label(value), () => spec.choose(value), {
      role: "tab",
      id: `${spec.name}-${value}`,
    }),
  );
  page.store.watch(page.lifetime, spec.chosen, (state) => {
    for (const [index, tab] of buttons.entries()) {
      const selected = spec.values[index] === spec.chosen(state);
      tab.ariaSelected = String(selected);
      tab.tabIndex = selected ? 0 : -1;
    }
  });

  const row = element(
    "div",
    { role: "tablist", class: `${spec.name}-tabs`, "aria-label": spec.title },
    ...buttons,
  );
  row.addEventListener("keydown", (event) => {
    const here = spec.values.indexOf(spec.chosen(page.store.state));
    const target = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    const tab = buttons.at(target % buttons.length);
    tab?.focus();
    tab?.click();
  });
  return row;
}
