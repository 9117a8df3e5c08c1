// Prints the seconds that the app's checker takes for its first file or folder in a new Chromium,
// until the page has the last row. As in the app, its worker is started when the page opens.
// usage: node tests/bench/web.mjs build-web/checker.html INPUT
import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { launchChromium } from "../web/browser.mjs";

const [checker, input] = process.argv.slice(2);
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(checker).href);
  await page.evaluate(() => (globalThis.checker = new globalThis.checking.Checker()).lists());
  const chooser = page.locator("input").nth(statSync(input).isDirectory() ? 1 : 0);
  await chooser.setInputFiles(input, { timeout: 0 });
  // As a user takes to choose. Chromium is busy with itself meanwhile, and the worker warms up.
  await page.waitForTimeout(2000);
  const seconds = await chooser.evaluate(async ({ files }) => {
    const sources = Array.from(files, (blob) => ({
      name: blob.webkitRelativePath || blob.name,
      blob,
    }));
    const { checker } = globalThis;
    const start = performance.now();
    let games = 0;
    const { unreadable } = await checker.check(sources, "en", (rows) => (games += rows.length));
    if (games !== 14_342) throw new Error(`${games} games were checked. ${unreadable}`);
    return (performance.now() - start) / 1000;
  });
  console.log(seconds);
} finally {
  await browser.close();
}
