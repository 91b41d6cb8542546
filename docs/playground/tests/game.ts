// game.ts - playing the game, with and without an input method.

import assert from "node:assert/strict";
import { browserTest } from "./harness";

const WINNING_MOVES =
  "南へ行く 鍵を取る 北へ行く 北へ行く 扉を開く 家に入る 宝を取る 部屋から出る 南へ行く".split(" ");

browserTest("the game can be won, and a move taken back", async (screen, page) => {
  await screen.open({ chapter: "4", text: "" });
  await screen.play(...WINNING_MOVES);
  await screen.shows(".move", WINNING_MOVES);
  await screen.shows(".transcript", /ゲームクリア！.*The game has ended/s);
  await screen.play("北へ行く");
  await screen.shows(".move", WINNING_MOVES);
  await page.click("#undo");
  assert.doesNotMatch((await screen.texts(".transcript")).join(), /ゲームクリア|ended/);
  await page.click("#restart");
  await screen.shows(".move", []);
});

browserTest("beside the game is the parse of its last line", async (screen, page) => {
  await screen.open({ chapter: "4", stage: "book", text: "" });
  await screen.play("南へ行く", "かぎを取る");
  await screen.shows(".tokens .text", ["かぎ", "を", "取る"]);
  await screen.shows(".cst .label", /TADOUSHI/);

  await screen.play("鍵を");
  await screen.shows(".reply:last-of-type", ["「鍵を」どうする？"]);
  await page.click("#view-walk");
  await screen.press("last");
  await screen.shows(".growing .label", /^error$/m);
  await page.selectOption("#stage", "plain");
  await screen.shows(".reply:last-of-type", ["えっ？"]);
});

browserTest("Enter that ends a conversion does not send the line", async (screen, page) => {
  await screen.open({ chapter: "4", text: "" });
  await page.focus("#line");
  const inputMethod = await page.context().newCDPSession(page);
  const enter = (windowsVirtualKeyCode: number) =>
    inputMethod.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key: "Enter",
      windowsVirtualKeyCode,
    });

  await inputMethod.send("Input.imeSetComposition", {
    text: "きたへいく",
    selectionStart: 5,
    selectionEnd: 5,
  });
  await enter(13);
  await inputMethod.send("Input.insertText", { text: "北へ行く" });
  await enter(229); // Safari's order: the key comes after the composition has ended
  await screen.shows(".move", []);
  assert.equal(await page.inputValue("#line"), "北へ行く");

  await page.keyboard.press("Enter");
  await screen.shows(".move", ["北へ行く"]);
  assert.equal(await page.inputValue("#line"), "");
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.inputValue("#line"), "北へ行く");
});
