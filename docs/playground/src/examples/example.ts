// example.ts - what an example is: a section of the book, and a screen that illustrates it.

import type { Language, State } from "../state";

export interface Example extends Partial<
  Pick<State, "other" | "view" | "text" | "moves" | "input" | "output">
> {
  /** The Japanese title is the book's own, where the book has the section. */
  title: Record<Language, string>;
  stage: string;
  /** What to look at. */
  note: Record<Language, string>;
}
