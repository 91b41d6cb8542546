// compare.ts - one input under two stages, and the first action at which their parsers differ.

import { commandFor, records, subjectIn, treeOf } from "../engine/programs";
import type { Action, Subject, Tree } from "../engine/programs";
import { run } from "../engine/run";
import type { Outcome } from "../engine/run";
import type { Labels } from "../labels";
import { follow } from "../page";
import type { Page } from "../page";
import { FINISHED } from "../state";
import { element, remark, section } from "../widgets/dom";
import { actionCard, messages, stageMenu } from "../widgets/parts";
import { picture } from "../widgets/picture";

interface Reading {
  stage: string;
  tree: Tree[];
  parenthesised: Outcome;
  actions: Action[];
}

async function readingOf(subject: Subject, stop: AbortSignal): Promise<Reading> {
  return {
    stage: subject.stage,
    tree: await treeOf(subject, "ast", stop),
    parenthesised: await run(commandFor(subject, "--ast=parens"), stop),
    actions: (await records<Action>(subject, "--trace=json", stop)).records,
  };
}

function verdict(left: Reading, right: Reading): keyof Labels["verdicts"] {
  const parsed = [left, right].filter((reading) => reading.tree.length > 0).length;
  if (parsed < 2) return parsed === 0 ? "neither" : "onlyOne";
  return left.parenthesised.stdout === right.parenthesised.stdout ? "same" : "different";
}

/** The index of the first action that differs, or -1. A finished grammar has rules of its own. */
function parting(left: Reading, right: Reading): number {
  if ((left.stage === FINISHED) !== (right.stage === FINISHED)) return -1;
  const gist = (step?: Action) => [step?.action, step?.symbol, step?.length].join();
  return left.actions.findIndex((step, index) => gist(step) !== gist(right.actions[index]));
}

async function column(labels: Labels, reading: Reading, partsAt: number): Promise<HTMLElement> {
  const { stage, tree, parenthesised, actions } = reading;
  const title = stage === FINISHED ? labels.finished : stage;
  const choice = actions[partsAt];
  return element(
    "section",
    { class: "reading" },
    element("h2", {}, title),
    element("pre", { class: "parens" }, parenthesised.stdout),
    ...messages(labels, parenthesised),
    ...(choice ? [section("parting", labels.parting(partsAt), actionCard(choice))] : []),
    ...(tree.length > 0 ? [(await picture(labels, title, tree)).element] : []),
  );
}

export function compareView(page: Page): HTMLElement {
  const { labels } = page;
  const readings = follow(
    page,
    element("div"),
    (state) => [subjectIn(state), state.other],
    async (state, current) => {
      if (!subjectIn(state).text.trim()) return [remark(labels.typeSomething)];
      const left = await readingOf(subjectIn(state), current);
      const right = await readingOf(subjectIn(state, state.other), current);
      const partsAt = parting(left, right);
      const finding = verdict(left, right);
      return [
        element("p", { class: `verdict ${finding}`, role: "status" }, labels.verdicts[finding]),
        element(
          "div",
          { class: "readings" },
          await column(labels, left, partsAt),
          await column(labels, right, partsAt),
        ),
      ];
    },
  );
  return element(
    "div",
    { class: "compare" },
    stageMenu(page, "other", labels.compareWith),
    readings,
  );
}
