// source.ts - the editor, and under it the result of running its text.
// The text is run after every change, but only for a moment. Run lifts that limit.

import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import { diagnosticsIn } from "../engine/diagnostics";
import { commandFor, fileNameOf, subjectIn } from "../engine/programs";
import { run } from "../engine/run";
import type { Stream } from "../engine/system";
import { follow } from "../page";
import type { Page } from "../page";
import { outputs, programOf } from "../state";
import type { Output, State } from "../state";
import { button, element, remark } from "../widgets/dom";
import { editor } from "../widgets/editor";
import { endingNote } from "../widgets/parts";

const AS_YOU_TYPE_MS = 2000;
const OUTPUT_LIMIT = 100_000;

/** Adds to `transcript` what a program writes, with its messages in their own colour. */
function writerTo(transcript: HTMLElement): (stream: Stream, text: string) => void {
  return (stream, text) => {
    if (transcript.lastElementChild?.className !== stream)
      transcript.append(element("span", { class: stream }));
    transcript.lastElementChild?.append(text);
  };
}

function outputMenu({ store, labels, lifetime }: Page): HTMLElement {
  const options = outputs.map((value) => element("option", { value }, labels.outputs[value]));
  const menu = element("select", { id: "output", "aria-label": labels.show }, ...options);
  menu.addEventListener("change", () => store.update({ output: menu.value as Output }));
  store.watch(
    lifetime,
    (state) => state.output,
    ({ output }) => (menu.value = output),
  );
  return menu;
}

function standardInput({ store, labels, lifetime }: Page): HTMLElement {
  const area = element("textarea", {
    id: "input",
    rows: 3,
    spellcheck: "false",
    "aria-label": labels.standardInput,
  });
  const fold = element("details", {}, element("summary", {}, labels.standardInput), area);
  area.addEventListener("input", () => store.update({ input: area.value }));
  store.watch(
    lifetime,
    (state) => state.input,
    ({ input }) => {
      if (area.value !== input) area.value = input;
      if (input) fold.open = true;
    },
  );
  return fold;
}

class Result {
  readonly box = element("div", { class: "result", role: "status", tabindex: 0 });
  readonly runButton: HTMLButtonElement;
  readonly stopButton: HTMLButtonElement;
  private running = new AbortController();
  /** How often Run has been pressed, and how many of those presses have been served. */
  private presses = 0;
  private served = 0;

  constructor(
    private readonly page: Page,
    private readonly code: EditorView,
  ) {
    const { labels } = page;
    this.runButton = button(labels.run, () => this.runToEnd(), {
      id: "run",
      class: "primary",
      title: "Ctrl+Enter",
    });
    this.stopButton = button(labels.stop, () => this.running.abort(), { id: "stop" });
    this.stopButton.ariaDisabled = "true";
    follow(
      page,
      this.box,
      ({ text, stage, input, output }) => [text, stage, input, output, this.presses],
      (state, current) => this.draw(state, current),
    );
  }

  runToEnd(): void {
    this.presses++;
    this.page.store.update({});
  }

  private async draw(state: State, current: AbortSignal): Promise<Node[]> {
    const subject = subjectIn(state);
    const timeLimit = this.presses > this.served ? Infinity : AS_YOU_TYPE_MS;
    this.served = this.presses;
    this.running = new AbortController();
    this.stopButton.ariaDisabled = "false";

    const transcript = element("pre");
    this.box.replaceChildren(transcript);
    const options =
      subject.program === "minicaml" && state.output !== "run" ? [`--${state.output}`] : [];
    const outcome = await run(
      {
        ...commandFor(subject, ...options),
        input: state.input,
        timeLimit,
        outputLimit: OUTPUT_LIMIT,
        onOutput: writerTo(transcript),
      },
      AbortSignal.any([current, this.running.signal]),
    );
    if (current.aborted) return [];

    this.stopButton.ariaDisabled = "true";
    const marks = diagnosticsIn(outcome.stderr, fileNameOf[subject.program], state.text);
    this.code.dispatch(setDiagnostics(this.code.state, marks));
    const isSilent = outcome.ending === "success" && !transcript.hasChildNodes();
    if (isSilent) return [remark(this.page.labels.noOutput)];
    return [transcript, ...endingNote(this.page.labels, outcome)];
  }
}

export function sourcePanel(page: Page): HTMLElement {
  const { store, labels } = page;
  const program = programOf[store.state.chapter];
  const isMl = program === "minicaml";
  const code = editor(page, () => result.runToEnd());
  const result = new Result(page, code);
  const controls = isMl ? [outputMenu(page), result.runButton, result.stopButton] : [];
  return element(
    "section",
    { class: `panel source ${program}` },
    element(
      "div",
      { class: "bar" },
      element("h2", {}, labels.source),
      element("code", {}, fileNameOf[program]),
    ),
    code.dom,
    ...(isMl ? [standardInput(page)] : []),
    element("div", { class: "bar" }, element("h2", {}, labels.result), ...controls),
    result.box,
  );
}
