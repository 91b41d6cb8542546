// views.ts - the right-hand side: tabs, and the view that is chosen.

import type { Page } from "../page";
import { viewsOf } from "../state";
import type { View } from "../state";
import { element } from "../widgets/dom";
import { tabs } from "../widgets/tabs";
import { compareView } from "./compare";
import { grammarView } from "./grammar";
import { stepView } from "./step";
import { treesView } from "./trees";
import { walkView } from "./walk";

const makers: Record<View, (page: Page) => HTMLElement> = {
  trees: treesView,
  walk: walkView,
  compare: compareView,
  step: stepView,
  grammar: grammarView,
};

export function viewsPanel(page: Page): HTMLElement {
  const { store, labels } = page;
  const body = element("div", { role: "tabpanel" });
  store.watch(
    page.lifetime,
    (state) => state.view,
    ({ view }, lifetime) => {
      body.setAttribute("aria-labelledby", `view-${view}`);
      body.replaceChildren(makers[view]({ ...page, lifetime }));
    },
  );
  const row = tabs(page, {
    name: "view",
    title: labels.show,
    values: viewsOf(store.state.chapter),
    label: (view) => labels.views[view],
    chosen: (state) => state.view,
    choose: (view) => {
      if (view !== store.state.view) store.update({ view, position: 0 });
    },
  });
  return element("section", { class: "panel views" }, row, body);
}
