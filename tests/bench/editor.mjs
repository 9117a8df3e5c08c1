// Prints how long the app's editor takes to answer a move in the file's first game, in Chromium: the
// median and the longest of 60 moves, in seconds, from the click until the new position is drawn.
// usage: node tests/bench/editor.mjs build-web/package/xiangqi.html INPUT
import { pathToFileURL } from "node:url";

import { launchChromium } from "../web/browser.mjs";

const MOVES = 60;
const [app, input] = process.argv.slice(2);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(pathToFileURL(app).href);
  await page.locator("input[multiple]").setInputFiles(input);
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.locator(".editor .board").waitFor();
  await page.evaluate(() => {
    const board = document.querySelector(".editor .board");
    let released = 0;
    globalThis.times = [];
    board.addEventListener("pointerup", (event) => (released = event.timeStamp));
    new MutationObserver(() => {
      // Reading a size makes the browser lay the page out, which is then counted too.
      board.getBoundingClientRect();
      globalThis.times.push(performance.now() - released);
    }).observe(board.firstChild, { childList: true });
  });
  const click = async (point) => {
    const { x, y, width, height } = await point.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  const pieces = page.locator(".editor .piece");
  const targets = page.locator(".editor .target:not(.capture)");
  const picked = page.locator(".editor .picked");
  for (let move = 0, tries = 0; move < MOVES; ++tries) {
    const piece = pieces.nth((tries * 7) % (await pieces.count()));
    await click(piece);
    if ((await targets.count()) === 0) {
      if (await picked.count()) await click(piece);
      continue;
    }
    await click(targets.last());
    await page.waitForFunction((count) => globalThis.times.length === count, ++move);
    // The pauses vary, so that some moves come while the game is being stored.
    await page.waitForTimeout([200, 600, 1000, 1020][move % 4]);
  }
  const times = (await page.evaluate(() => globalThis.times)).sort((a, b) => a - b);
  console.log(times[MOVES / 2] / 1000, times.at(-1) / 1000);
} finally {
  await browser.close();
}
