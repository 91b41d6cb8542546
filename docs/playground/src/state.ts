// state.ts - everything that is on the screen, as one plain value.
// The panels keep nothing of their own: each draws itself from the state, by running the programs
// again. That is why a link, which holds just the state, reproduces the screen.

export type Program = "dentaku" | "game" | "minicaml";

export const chapters = ["2", "3", "4", "5"] as const;
export type Chapter = (typeof chapters)[number];

export const programOf: Record<Chapter, Program> = {
  2: "dentaku",
  3: "dentaku",
  4: "game",
  5: "minicaml",
};

export const views = ["trees", "walk", "compare", "step", "grammar"] as const;
export type View = (typeof views)[number];

/** What minicaml is asked for: a plain run, or one of its options. */
export const outputs = ["run", "echo", "types", "code"] as const;
export type Output = (typeof outputs)[number];

export const languages = ["en", "ja"] as const;
export type Language = (typeof languages)[number];

/** In place of a stage's name: the program's own grammar, which it uses without --stage. */
export const FINISHED = "finished";

export interface State {
  language: Language;
  chapter: Chapter;
  stage: string;
  /** The second stage of a comparison. */
  other: string;
  view: View;
  /** How many steps of the parse, or of the evaluation, have been taken. */
  position: number;
  /** The editor's text, or the line being typed to the game. */
  text: string;
  /** The lines already sent to the game. */
  moves: string[];
  /** An ML program's standard input. */
  input: string;
  output: Output;
}

export function viewsOf(chapter: Chapter): View[] {
  return views.filter((view) => view !== "step" || programOf[chapter] === "minicaml");
}

/** The text that the views explain. In the game it is the line being typed, or else the last. */
export function subjectOf(state: State): string {
  return state.text || (state.moves.at(-1) ?? "");
}

export class Store {
  private readonly changes = new EventTarget();

  constructor(public state: Readonly<State>) {}

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.changes.dispatchEvent(new Event("change"));
  }

  /**
   * Calls `react` now, and again whenever what `select` picks from the state changes, until
   * `lifetime` ends. Each call gets a signal that aborts when that call is out of date.
   */
  watch(
    lifetime: AbortSignal,
    select: (state: State) => unknown,
    react: (state: State, current: AbortSignal) => void,
  ): void {
    let seen: string | undefined;
    let call = new AbortController();
    const check = () => {
      const selected = JSON.stringify(select(this.state));
      if (selected === seen) return;
      seen = selected;
      call.abort();
      call = new AbortController();
      react(this.state, call.signal);
    };
    this.changes.addEventListener("change", check, { signal: lifetime });
    lifetime.addEventListener("abort", () => call.abort());
    check();
  }
}
