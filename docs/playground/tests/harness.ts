// harness.ts - one Chromium and one server for all the tests, and a new page for each.
// Every test also fails if its page throws, logs an error or asks for anything off the site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { serve } from "../tools/server";

const PATIENCE_MS = 30_000;

const name = process.env.CHROMIUM ?? "chromium";
const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', name], {
  encoding: "utf8",
}).trim();
const browser = chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
const server = serve(process.env.SITE ?? "build/playground", 0);
after(async () => {
  await (await browser).close();
  await (await server).close();
});

export class Screen {
  constructor(
    readonly page: Page,
    private readonly site: string,
  ) {}

  /** Loads the page afresh, from a link with these fields. */
  async open(fields: Record<string, string> | [string, string][] = {}): Promise<void> {
    await this.visit(`${this.site}#${new URLSearchParams(fields)}`);
  }

  async visit(link: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(link);
    await this.settle();
  }

  /** Waits until every panel has caught up with the state. */
  async settle(): Promise<void> {
    await this.page.waitForSelector("main:not(:has([aria-busy=true]))");
  }

  /** The text of each element that matches, once the page has settled. */
  async texts(selector: string): Promise<string[]> {
    await this.settle();
    return this.page.locator(selector).allTextContents();
  }

  async shows(selector: string, expected: RegExp | string[]): Promise<void> {
    const texts = await this.texts(selector);
    if (expected instanceof RegExp) assert.match(texts.join("\n"), expected);
    else assert.deepEqual(texts, expected);
  }

  /** Replaces the editor's text. */
  async write(text: string): Promise<void> {
    await this.page.focus(".cm-content");
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Sends lines to the game. */
  async play(...moves: string[]): Promise<void> {
    for (const move of moves) {
      await this.page.fill("#line", move);
      await this.page.press("#line", "Enter");
    }
  }

  async press(control: "first" | "back" | "forward" | "last", times = 1): Promise<void> {
    await this.settle();
    await this.page.click(`.player .${control}`, { clickCount: times });
  }
}

export function browserTest(
  title: string,
  body: (screen: Screen, page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  void test(title, async () => {
    const { url } = await server;
    const context = await (
      await browser
    ).newContext({
      locale: "en-US",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const faults: string[] = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (thrown) => faults.push(String(thrown.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    try {
      const page = await context.newPage();
      await body(new Screen(page, url), page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
