// page.ts - what every panel is given, and how a panel keeps up with the state.

import type { Stages } from "./engine/programs";
import type { Labels } from "./labels";
import type { State, Store } from "./state";
import { element } from "./widgets/dom";

export interface Page {
  store: Store;
  labels: Labels;
  stages: Stages;
  /** Aborts when the panel leaves the screen. */
  lifetime: AbortSignal;
}

/** Long enough to let a burst of typing pass, and too short to notice. */
const PAUSE_MS = 80;

/**
 * Fills `box` with what `draw` makes, and again whenever the selected part of the state changes.
 * The old content stays until the new is ready, and a drawing that is out of date is abandoned.
 */
export function follow(
  page: Page,
  box: HTMLElement,
  select: (state: State) => unknown,
  draw: (state: State, current: AbortSignal) => Promise<Node[]>,
): HTMLElement {
  page.store.watch(page.lifetime, select, async (state, current) => {
    box.ariaBusy = "true";
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    if (current.aborted) return;
    const content = await draw(state, current).catch((error: unknown) => [
      element("pre", { class: "problem" }, String(error)),
    ]);
    if (current.aborted) return;
    box.replaceChildren(...content);
    box.ariaBusy = "false";
  });
  return box;
}
