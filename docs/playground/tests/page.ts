// page.ts - the page as a whole: examples, links, languages, the keyboard and a narrow window.

import assert from "node:assert/strict";
import { examplesOf } from "../src/examples";
import { chapters, languages, programOf, viewsOf } from "../src/state";
import { browserTest } from "./harness";

/** The examples that are there to show an error, by their English titles. */
const MEANT_TO_FAIL = [
  "2 The main file",
  "5 The main file",
  "5 if without else",
  "5 Application",
  "5 A beginner's mistake",
];

for (const chapter of chapters) {
  browserTest(`every example of chapter ${chapter} works`, async (screen, page) => {
    await screen.open({ chapter });
    for (const [index, { title, stage, note, view }] of examplesOf[chapter].entries()) {
      await page.selectOption("#example", String(index));
      await screen.shows(".note", [note.en]);
      assert.equal(await page.inputValue("#stage"), stage);
      const failed = /error/.test(
        (await screen.texts(".result .stderr, .transcript .problem")).join(),
      );
      assert.equal(failed, MEANT_TO_FAIL.includes(`${chapter} ${title.en}`), title.en);
      assert.notDeepEqual(
        await screen.texts(".views :is(.chip, .parens, .board li, .grammar .tok-keyword)"),
        [],
        title.en,
      );
      if (view === "compare") await screen.shows(".verdict", /differently|Only one/);
    }
  });
}

browserTest(
  "every section with a stage has an example, and every stage its grammar",
  async (screen, page) => {
    for (const chapter of ["3", "4", "5"] as const) {
      await screen.open({ chapter, view: "grammar" });
      const titles = chapters.flatMap((other) => examplesOf[other].map(({ title }) => title.ja));
      for (const option of await page.locator("#stage option").all()) {
        await page.selectOption("#stage", await option.getAttribute("value"));
        await screen.shows(".grammar", /^%%$/m);
        const section = await option.getAttribute("title");
        assert.ok(!section || titles.includes(section), `${programOf[chapter]}: ${section}`);
      }
    }
  },
);

browserTest("a link reproduces the screen", async (screen, page) => {
  const reopens = async () => {
    const before = await screen.texts(".panel");
    await page.click("#link");
    await page.waitForSelector(".notice:not(:empty)");
    await screen.visit(await page.evaluate(() => navigator.clipboard.readText()));
    await screen.shows(".panel", before);
  };
  await screen.open({ chapter: "5" });
  await page.selectOption("#stage", "if-ambiguous");
  await screen.write("if 1 < 2 (* 100% & #1 + あ *)\nthen 3 else 4");
  await page.click("#view-walk");
  await screen.press("forward", 5);
  await page.click("#language");
  await reopens();
  await screen.shows(".count", /^5 \//);
  assert.equal(await page.inputValue("#stage"), "if-ambiguous");

  await page.click("#chapter-4");
  await screen.play("鍵を取る");
  await reopens();
  await screen.shows(".move", ["南へ行く", "鍵を取る"]);
});

browserTest("the address follows the screen, and the screen the address", async (screen, page) => {
  await screen.open();
  await screen.write("9*9");
  await page.waitForURL(/text=9\*9/);
  await page.evaluate(() => (location.hash = "text=8*8"));
  await page.waitForSelector(".cm-line:text-is('8*8')");
  await screen.shows(".result", /Result : 64/);
});

browserTest("a damaged link falls back on the defaults", async (screen, page) => {
  await screen.open({
    chapter: "9",
    stage: "--help",
    view: "step",
    position: "-x",
    language: "constructor",
  });
  assert.equal(await page.inputValue("#stage"), "book");
  await screen.shows(".result", /Result : 42/);
});

browserTest("text from the user or from a link stays text", async (screen, page) => {
  const markup = "<b id=x>&lt;</b>";
  const text = `print_string "${markup}"`;
  for (const view of viewsOf("5")) {
    await screen.open({
      chapter: "5",
      stage: "finished",
      other: "finished",
      view,
      text,
      input: markup,
      position: "99",
    });
    await screen.shows(".result", [markup]);
    if (view !== "grammar") await screen.shows(".views", new RegExp(markup));
    assert.equal(await page.locator("#x").count(), 0);
  }
  await screen.open({ chapter: "4", stage: "book", move: markup });
  await screen.shows(".move, .reply:last-of-type", [markup, `「${markup}」？`]);
  assert.equal(await page.locator("#x").count(), 0);
});

browserTest(
  "the labels follow the browser's language, and can be switched",
  async (screen, page) => {
    await screen.open({ text: "5 - 1" });
    await screen.shows(".views h3", ["トークン", "抽象構文木", "具象構文木"]);
    assert.equal(await page.getAttribute("html", "lang"), "ja");
    await page.click("#language");
    await screen.shows(".views h3", ["Tokens", "Abstract tree", "Concrete tree"]);
    await screen.shows(".result", /Result : 4/);
  },
  { locale: "ja-JP" },
);

browserTest("the keyboard alone chooses a chapter, types and walks", async (screen, page) => {
  const tabTo = async (selector: string) => {
    await screen.settle();
    for (let presses = 0; presses < 20; presses++) {
      await page.keyboard.press("Tab");
      if (await page.locator(`${selector}:focus`).count()) return;
    }
    assert.fail(`Tab does not reach ${selector}`);
  };
  await screen.open();
  await tabTo("#chapter-2");
  await page.keyboard.press("ArrowRight");
  await tabTo("#stage");
  await page.keyboard.press("End");
  await tabTo(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("9-3-1");
  await screen.shows(".result", /Result : 5/);
  await tabTo("#view-compare");
  await page.keyboard.press("ArrowLeft");
  await tabTo(".player .forward");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await screen.shows(".count", /^2 \//);
  await page.keyboard.press("End");
  await screen.shows(".next .verb", ["accept"]);
});

browserTest(
  "in a narrow window every control is within its width",
  async (screen, page) => {
    for (const language of languages) {
      for (const chapter of ["3", "4", "5"] as const) {
        await screen.open({ language, chapter });
        for (const view of viewsOf(chapter)) {
          await page.click(`#view-${view}`);
          await screen.settle();
          const outside = await page.$$eval("button, select, input, .panel", (controls) =>
            controls
              .filter((control) => control.getBoundingClientRect().right > innerWidth)
              .map((control) => control.outerHTML),
          );
          assert.deepEqual(outside, [], `${language} ${chapter} ${view}`);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
        }
      }
    }
  },
  { viewport: { width: 360, height: 700 } },
);
