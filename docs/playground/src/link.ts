// link.ts - the state as the part of a URL after `#`, which a browser never sends to a server.
// A link can say anything, so whatever is not a known choice gives way to the chapter's default.

import type { Stages } from "./engine/programs";
import { openingState } from "./examples";
import { chapters, languages, outputs, programOf, viewsOf } from "./state";
import type { Language, State } from "./state";

export function linkOf({ moves, position, ...rest }: State): string {
  const fields = new URLSearchParams({ ...rest, position: String(position) });
  for (const move of moves) fields.append("move", move);
  return `#${fields}`;
}

export function stateOf(link: string, stages: Stages, usualLanguage: Language): State {
  const fields = new URLSearchParams(link.slice(1));
  const choice = <T extends string>(name: string, known: readonly T[], otherwise: T): T =>
    known.find((value) => value === fields.get(name)) ?? otherwise;

  const chapter = choice("chapter", chapters, "2");
  const opening = openingState(chapter);
  const stageNames = stages[programOf[chapter]].map((stage) => stage.name);
  const isGame = programOf[chapter] === "game";
  const text = fields.get("text") ?? opening.text;
  return {
    language: choice("language", languages, usualLanguage),
    chapter,
    stage: choice("stage", stageNames, opening.stage),
    other: choice("other", stageNames, opening.other),
    view: choice("view", viewsOf(chapter), opening.view),
    position: Math.max(0, Number.parseInt(fields.get("position") ?? "") || 0),
    text: isGame ? oneLine(text) : text.replace(/\r\n?/g, "\n"),
    moves: isGame ? fields.getAll("move").map(oneLine).filter(Boolean) : [],
    input: fields.get("input") ?? "",
    output: choice("output", outputs, "run"),
  };
}

function oneLine(text: string): string {
  return text.replace(/[\r\n]/g, " ").trim();
}
