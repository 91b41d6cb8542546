// programs.ts - running, stopping and stepping ML programs.

import assert from "node:assert/strict";
import { browserTest } from "./harness";

const ML = { chapter: "5", stage: "finished" };

browserTest("an ML program runs with its input, and shows its types", async (screen, page) => {
  await screen.open({
    ...ML,
    text: 'let n = read_int ()\nlet () = Printf.printf "答え %d" (n * max_int)',
    input: "1",
  });
  await screen.shows(".result", ["答え 4611686018427387903"]);
  await page.fill("#input", "0");
  await screen.shows(".result", ["答え 0"]);
  await page.selectOption("#output", "types");
  await screen.shows(".result", ["val n : int\n"]);
});

browserTest("deep recursion works, and endless recursion is an error", async (screen) => {
  await screen.open({
    ...ML,
    text: "let rec f n = if n = 0 then 0 else 1 + f (n - 1) in f 250000",
  });
  await screen.shows(".result", /- : int = 250000/);
  await screen.write("let rec f n = 1 + f n in f 0");
  await screen.shows(".result", /Stack_overflow/);
});

browserTest("an endless loop can be stopped, and keeps its output", async (screen, page) => {
  await screen.open({ ...ML, text: 'let () = print_endline "started"; while true do () done' });
  await screen.shows(".result", /started\n.*takes a while/s);

  await page.click("#run");
  await page.waitForTimeout(3000); // past the limit of a run that was not asked for
  assert.equal(await page.getAttribute("#stop", "aria-disabled"), "false");
  assert.equal(await page.textContent(".result"), "started\n");
  await page.click("#stop");
  await screen.shows(".result", ["started\nStopped."]);

  await screen.write("6 * 7");
  await screen.shows(".result", /- : int = 42/);
});

browserTest("endless output is cut short", async (screen) => {
  await screen.open({ ...ML, text: 'while true do print_endline "again and again" done' });
  await screen.shows(".result .remark", /too much output/);
});

browserTest("an ML program is stepped forward and back", async (screen) => {
  const now = ".board li:last-child";
  await screen.open({ ...ML, view: "step", text: '("😀", (fun x -> x + 1) (2 * 3))' });
  await screen.shows(`${now} mark`, /^\(?2 \* 3\)?$/);
  await screen.press("forward", 2);
  await screen.shows(`${now} mark`, ["6 + 1"]);
  await screen.press("last");
  await screen.shows(`${now} pre`, /, 7\)?$/);
  await screen.press("back");
  await screen.shows(`${now} mark`, ["6 + 1"]);
});

browserTest("stepping shows output and the store when they come about", async (screen) => {
  await screen.open({ ...ML, view: "step", text: "let r = ref 1 in r := 41 + !r; print_int !r" });
  await screen.shows(".printed, .store", []);
  await screen.press("last");
  await screen.shows(".printed pre", ["42"]);
  await screen.press("back", 2);
  await screen.shows(".printed", []);
  await screen.shows(".store pre", ["ref1 = 42"]);
});

browserTest("stepping an endless loop ends at the stepper's limit", async (screen) => {
  await screen.open({ ...ML, view: "step", text: "let rec f x = f x in f 0", position: "999999" });
  await screen.shows(".step .problem", /steps/);
});
