// editor.ts - CodeMirror, tied to the state's text. Tab is left to move the focus.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { oCaml } from "@codemirror/legacy-modes/mode/mllike";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Page } from "../page";
import { programOf } from "../state";

export function editor({ store, labels, lifetime }: Page, onRun: () => void): EditorView {
  const isMl = programOf[store.state.chapter] === "minicaml";
  const run = () => {
    onRun();
    return true;
  };
  const view = new EditorView({
    doc: store.state.text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      history(),
      bracketMatching(),
      isMl ? [StreamLanguage.define(oCaml), syntaxHighlighting(classHighlighter)] : [],
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": labels.source }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) store.update({ text: update.state.doc.toString() });
      }),
    ],
  });
  store.watch(
    lifetime,
    (state) => state.text,
    ({ text }) => {
      const { doc } = view.state;
      if (text !== doc.toString())
        view.dispatch({ changes: { from: 0, to: doc.length, insert: text } });
    },
  );
  lifetime.addEventListener("abort", () => view.destroy());
  return view;
}
