// parts.ts - small pieces that several panels show.

import type { Action, Stage } from "../engine/programs";
import type { Outcome } from "../engine/run";
import type { Labels } from "../labels";
import type { Page } from "../page";
import { FINISHED, programOf } from "../state";
import { element, field, remark } from "./dom";
import { shortened } from "./picture";

/** A token or a nonterminal: its name, over its text if it has any. */
export function chip(kind: string, name: string, text = ""): HTMLElement {
  return element(
    "li",
    { class: `chip ${kind}` },
    element("span", { class: "name" }, name),
    element("span", { class: "text" }, shortened(text.trim())),
  );
}

export function ellipsis(): HTMLElement {
  return element("li", { class: "ellipsis" }, "…");
}

/** One action of the parser: what it does, with what, and why if there was a choice. */
export function actionCard({ action, symbol, rule, lookahead, reason }: Action): HTMLElement {
  const object =
    action === "accept" || action === "abort" ? "" : (rule ?? symbol ?? lookahead?.name ?? "");
  return element(
    "p",
    { class: "action" },
    element("strong", { class: `verb ${action}` }, action),
    " ",
    element("code", {}, object),
    " ",
    element("span", { class: "reason" }, reason ?? ""),
  );
}

/** Says why a run ended, unless it ended by itself. */
export function endingNote(labels: Labels, { ending }: Outcome): HTMLElement[] {
  return ending === "success" || ending === "failure" ? [] : [remark(labels.endings[ending])];
}

/** A run's messages, if there are any, and the reason for an early end. */
export function messages(labels: Labels, outcome: Outcome): HTMLElement[] {
  const written = outcome.stderr ? [element("pre", { class: "problem" }, outcome.stderr)] : [];
  return [...written, ...endingNote(labels, outcome)];
}

function stageLabel(labels: Labels, { name, shiftReduce, reduceReduce }: Stage): string {
  const conflicts = [
    shiftReduce && `${shiftReduce} s/r`,
    reduceReduce && `${reduceReduce} r/r`,
  ].filter(Boolean);
  if (name === FINISHED) return labels.finished;
  return conflicts.length > 0 ? `${name} (${conflicts.join(", ")})` : name;
}

/** A menu of the chapter's stages, with their conflicts, tied to one field of the state. */
export function stageMenu(page: Page, key: "stage" | "other", label: string): HTMLElement {
  const { store, labels, stages, lifetime } = page;
  const options = stages[programOf[store.state.chapter]].map((stage) =>
    element("option", { value: stage.name, title: stage.section }, stageLabel(labels, stage)),
  );
  const menu = element("select", { id: key }, ...options);
  menu.addEventListener("change", () => store.update({ [key]: menu.value }));
  store.watch(
    lifetime,
    (state) => state[key],
    (state) => (menu.value = state[key]),
  );
  return field(label, menu);
}
