// index.ts - the examples of each chapter. A chapter opens on its first.

import { FINISHED } from "../state";
import type { Chapter, State } from "../state";
import { calculatorExamples, conflictExamples } from "./dentaku";
import type { Example } from "./example";
import { gameExamples } from "./game";
import { coreExamples } from "./minicaml-book";
import { programExamples } from "./minicaml-programs";

type Examples = readonly [Example, ...Example[]];

export const examplesOf: Record<Chapter, Examples> = {
  2: calculatorExamples,
  3: conflictExamples,
  4: gameExamples,
  5: [...coreExamples, ...programExamples],
};

/** Whether the example goes past the end of the book. */
export function isBeyondBook(example: Example): boolean {
  return example.stage === FINISHED;
}

export function exampleState(chapter: Chapter, example: Example): Omit<State, "language"> {
  const {
    stage,
    other = "book",
    view = "trees",
    text = "",
    moves = [],
    input = "",
    output = "run",
  } = example;
  return { chapter, stage, other, view, text, moves, input, output, position: 0 };
}

export function openingState(chapter: Chapter): Omit<State, "language"> {
  return exampleState(chapter, examplesOf[chapter][0]);
}

/** The example whose input is on the screen, if there is one. */
export function exampleShown(state: State): Example | undefined {
  return examplesOf[state.chapter].find(
    ({ text = "", moves = [] }) =>
      text === state.text && moves.join("\n") === state.moves.join("\n"),
  );
}
