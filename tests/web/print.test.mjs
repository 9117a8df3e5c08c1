// Handouts, books and the viewer's printout on paper, in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { useBrowser } from "./browser.mjs";
import { needsReference, reference, run, scratch } from "./module-support.mjs";

const { folder, xiangqi, open } = useBrowser();
let pages = 0;

function render(args, input) {
  const path = join(folder, `${++pages}.html`);
  xiangqi(["render-html", ...args, "-o", path], input);
  return pathToFileURL(path).href;
}

const withoutSpaces = (text) => text.normalize("NFKC").replace(/\s/g, "");

/** Prints the page, and returns the text of each sheet without its spaces and its page number. */
async function sheetsOf(page, paper) {
  const input = await page.pdf({ preferCSSPageSize: true });
  if (paper) assert.match(String(execFileSync("pdfinfo", ["-"], { input })), paper);
  return String(execFileSync("pdftotext", ["-raw", "-", "-"], { input }))
    .split("\f")
    .slice(0, -1)
    .map((sheet, i) => withoutSpaces(sheet.replace(new RegExp(`^${i + 1}$`, "m"), "")));
}

/** The elements and text of a game as it is set for print. A diagram counts only as one element. */
function markupOf(page) {
  return page.locator(".book article").evaluate((article) => {
    const copy = article.cloneNode(true);
    for (const diagram of copy.querySelectorAll("svg")) diagram.replaceWith("[board]");
    return copy.innerHTML.replaceAll("\n", "").replaceAll("</p>", "</p>\n");
  });
}

async function assertPrintsAsBook(t, args, input) {
  const page = await open(t, render(args, input));
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const book = await open(t, render([...args, "--book"], input));
  assert.equal(await markupOf(page), await markupOf(book));
  await Promise.all([page.close(), book.close()]);
}

test("a handout prints six to a sheet of A4, and then the solutions", async (t) => {
  const games = Array.from(
    { length: 13 },
    (_, i) => `[Title "${i === 4 ? "长".repeat(200) : `习题 ${i}`}"]\n1. C2=5 H8+7 *\n\n`,
  );
  const page = await open(t, render(["--handout", "--titles", "--lang", "zh"], games.join("")));
  const sheets = await sheetsOf(page, /\(A4\)/);
  const count = (text) => sheets.map((sheet) => sheet.split(text).length - 1);
  assert.deepEqual(count("红先"), [6, 6, 1, 0]);
  assert.deepEqual(count("H8+7"), [0, 0, 0, 13]);
});

test("a page prints its open game as a book, in the notation that was chosen", async (t) => {
  const games =
    '[Event "First"]\n1. b2e2 *\n\n[Event "Second"]\n1. h2e2 {Long words. Last words.} h9g7 *';
  const page = await open(t, `${render([], games)}#game=2&ply=2`);
  await page.getByLabel("Notation").selectOption("wxf");
  const [sheet, ...rest] = await sheetsOf(page);
  assert.match(sheet, /^Second.*1\.C2=5Longwords\.Lastwords\..*H8\+7Diagram1Redtomove$/);
  assert.deepEqual(rest, []);
  assert(await page.locator(".board").isVisible());
});

test("the printout has the markup of a book", async (t) => {
  const deep =
    "(a3a4 {Deep\nand deeper} a6a5 (i6i5 i3i4 (c3c4 c6c5 (g6g5 g3g4 (e3e4 e6e5 (b9c7 {diagram} b0c2 (h0g2)) a0a1)))))";
  const wrapped = "This line was wrapped by a program when it had grown\nlong enough.\n\nNext.";
  const annotated = `[Title "T"][Red "A"][Site "S"][Annotator "N"]
    {${wrapped}} 1. h2e2 $1 {[%eval 0.2] 如图三} ({See diagram 4} b2e2 h9g7) ${deep} h9g7 2. h0g2 i9h9 1-0`;
  const problem = '[MateIn "2"][FEN "3k5/r8/9/9/9/9/9/9/1R7/4K4 b - - 0 7"][Event "E"] a8a0 e0e1 *';
  for (const language of ["en", "zh", "zh-Hant", "vi"]) {
    for (const record of [annotated, problem])
      await assertPrintsAsBook(t, ["--lang", language], record);
  }
});

test(
  "a real book prints whole, and its contents have the right pages",
  needsReference,
  async (t) => {
    const cwd = scratch(t);
    run(cwd, "bsdtar", "-xf", join(reference, "library/library.tar.xz"), "*银川棋路完整版*");
    const folders = String(run(cwd, "find", cwd, "-type", "d", "-name", "银川棋路完整版"));
    const book = folders.trim();
    for (const [paper, size] of [
      ["a4", /\(A4\)/],
      ["a5", /\(A5\)/],
    ]) {
      const page = await open(t, render([book, "--book", "--lang", "zh", "--paper", paper]));
      const sheets = await sheetsOf(page, size);
      const { entries, paragraphs } = await page.evaluate(() => ({
        entries: Array.from(document.querySelectorAll("nav a"), (link) => [
          document.querySelector(`${link.hash} header`).textContent,
          Number(link.dataset.page),
        ]),
        paragraphs: Array.from(
          document.querySelectorAll("article p, figcaption"),
          (each) => each.textContent,
        ),
      }));
      assert.equal(entries.length, 45);
      for (const [heading, number] of entries)
        assert(
          sheets[number - 1].includes(withoutSpaces(heading)),
          `${heading} is not on page ${number}`,
        );
      const printed = sheets.join("");
      assert.deepEqual(
        paragraphs.filter((text) => !printed.includes(withoutSpaces(text))),
        [],
      );
    }
    for (const file of String(run(cwd, "find", book, "-name", "1?.*"))
      .trim()
      .split("\n"))
      await assertPrintsAsBook(t, [file, "--lang", "zh"]);
  },
);
