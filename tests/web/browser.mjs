// Helpers for the tests that run only in Chromium.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";

import { findProgram } from "./drivers.mjs";

const { chromium } = createRequire(new URL("../../tools/web/", import.meta.url))("playwright-core");

export const DESK = { viewport: { width: 1366, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export function launchChromium() {
  const executablePath = findProgram("CHROMIUM", "chromium");
  return chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

/** Starts Chromium for the tests of a file, and gives them a folder to work in. */
export function useBrowser() {
  const folder = mkdtempSync(join(tmpdir(), "xiangqi-"));
  let browser;
  before(async () => (browser = await launchChromium()));
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  /** Runs the xiangqi program in the tests' folder, and returns its standard output. */
  function xiangqi(args, input = "") {
    const program = process.env.XIANGQI_PROGRAM;
    assert(program, "XIANGQI_PROGRAM must name the program; tools/dist web sets it");
    const ran = spawnSync(program, args, { cwd: folder, input, maxBuffer: 1 << 28 });
    assert(ran.status === 0 || ran.status === 1, String(ran.error ?? ran.stderr));
    return ran.stdout;
  }

  /** Opens a page. The test fails if the page throws, logs an error, or requests any other URL. */
  async function open(t, url, options = DESK) {
    const context = await browser.newContext({
      locale: "en-US",
      reducedMotion: "reduce",
      ...options,
    });
    const troubles = [];
    t.after(async () => {
      await context.close();
      assert.deepEqual(troubles, []);
    });
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    context.on("request", (request) => {
      const own = request.url().split("#")[0] === url.split("#")[0];
      if (!own && !/^(blob|data):/.test(request.url())) troubles.push(request.url());
    });
    await page.goto(url);
    return page;
  }

  return { folder, xiangqi, open };
}

/** Returns the points of the board that have a mark of this kind, such as "fault". */
export function marked(page, kind) {
  return page
    .locator(`.board .${kind}`)
    .evaluateAll((marks) => marks.map((mark) => mark.dataset.point).sort());
}

export function currentMove(page) {
  return page.locator(".move[aria-current]").getAttribute("aria-label");
}

export async function assertFitsTheWidth(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(width, page.viewportSize().width);
}
