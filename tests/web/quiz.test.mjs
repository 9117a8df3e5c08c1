// A quiz from render-html, solved in Chromium, Firefox and WebKit.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESK, PHONE, inEveryEngine, until } from "./engines.mjs";
import { assertSameBytes, bytesOf, load, program, scratch } from "./module-support.mjs";

const PROBLEMS = `[Title "Ladder"][FEN "4k4/9/9/9/9/9/9/9/1R7/R2K5 w"]
{Climb} 1. b1b8 {Quietly} e9f9 2. a0a9 1-0

[Title "For Black"][FEN "r2k5/1r7/9/9/9/9/9/9/9/4K4 b"]
1... b8b1 2. e0f0 a9a0 0-1

[Title "Opening"]
1. C2=5 H8+7 2. H2+3 *
`;

function quizOf(t, options) {
  const cwd = scratch(t, { "club.pgn": PROBLEMS });
  return program(cwd, ["render-html", "--quiz", "club.pgn"], options);
}

const visibleText = (page) => page.evaluate(() => document.title + document.body.innerText);
const untilMoveIsTakenBack = (page) => until(async () => (await page.points(".to")).length === 0);

test("the module makes the same quiz as the program", async (t) => {
  const page = (await load()).renderHtml([{ name: "club.pgn", bytes: bytesOf(PROBLEMS) }], {
    quiz: true,
  });
  assertSameBytes(Buffer.from(page), quizOf(t));
});

inEveryEngine(["disk"], ({ open }) => {
  for (const [screen, size] of Object.entries({ phone: PHONE, desk: DESK })) {
    test(`a first move that is not the book's solves a problem, on a ${screen}`, async (t) => {
      const page = await open(t, quizOf(t), size);
      await page.expect(".problem h2", ["Red to move, mate in 2"]);
      assert.doesNotMatch(await visibleText(page), /Ladder|Climb|Quietly|b1b8/);
      await page.tap("d0");
      assert.deepEqual(await page.points(".target"), ["d1"]);
      await page.tap("e0");
      await page.expect(".message", /cannot go there/);
      await page.tap("a0", "a8");
      await page.expect(".message", /The reply is e9f9/);
      await page.drag("b1", "b9");
      await page.expect(".message", ["Solved. Well done! The notes are below."]);
      await page.expect(".solution", /Ladder.*Climb.*b1b8 Quietly/);
      await page.expect(".total", ["Solved 1 of 3 ★ 1"]);
      assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

      // The second tap of a double tap must not give the next problem up.
      await page.click(".primary", "Next problem");
      await page.click(".actions :last-child");
      await page.expect(".problems", ["Problem 2 of 3"]);
      await page.reload();
      await page.expect(".total", ["Solved 1 of 3 ★ 1"]);
      await page.expect(".problem h2", ["Black to move, mate in 2"]);
      await page.tap("b8", "b1");
      await page.expect(".message", /The reply is e0f0/);
    });
  }

  test("a slip is taken back, hints lead on, and the keyboard moves", async (t) => {
    const page = await open(t, quizOf(t), PHONE);
    await page.tap("a0", "a1");
    await page.expect(".message", /does not mate/);
    await untilMoveIsTakenBack(page);
    await page.button("Hint");
    assert.deepEqual(await page.points(".hint"), ["b1"]);
    await page.button("Hint");
    await page.expect(".message", /along the arrow/);
    await page.reload();
    await page.evaluate(() => find(".board")[0].focus());
    const times = (count, key) => Array(count).fill(key);
    await page.press(...times(3, "ArrowLeft"), ...times(3, "ArrowDown"), "Enter");
    await page.press(...times(7, "ArrowUp"), "Enter");
    await page.expect(".message", /The reply is/);
    await page.tap("a0", "a9");
    await page.expect(".total", ["Solved 1 of 3 ★ 0"]);
  });

  test("a line that is no mate is followed, and may be given up and tried again", async (t) => {
    const page = await open(t, quizOf(t), PHONE);
    await page.button("Previous problem");
    await page.expect(".problem h2", ["Red to move"]);
    await page.tap("b2", "e2");
    await page.expect(".message", /not the move of the solution/);
    await page.button("Show the solution");
    await page.expect(".line [aria-current=true]", ["H2+3"]);
    await page.button("Try again");
    assert.doesNotMatch(await visibleText(page), /Opening|H2\+3/);
    await page.tap("h2", "e2");
    await page.expect(".message", /The reply is H8\+7/);
    await page.tap("h0", "g2");
    await page.click(".problems");
    await page.expect(".numbers button", ["1", "2", "3✓"]);
    await page.button("Clear my score");
    await page.button("Yes, clear it");
    await page.expect(".total", ["Solved 0 of 3 ★ 0"]);
  });

  test("two problems from one position have their own marks, and a stalemate is explained", async (t) => {
    const cwd = scratch(t, {
      "a.pgn":
        '[Event "a"] 1. C2=5 *\n\n[Event "b"] 1. P7+1 *\n\n[FEN "3k5/9/9/9/R8/9/9/9/9/4K4 w"] a5a8 *',
    });
    const page = await open(t, program(cwd, ["render-html", "--quiz", "a.pgn"]), PHONE);
    await page.tap("h2", "e2");
    await page.expect(".total", ["Solved 1 of 3 ★ 1"]);
    await page.button("Previous problem");
    await page.tap("a5", "a8");
    await page.expect(".message", /left without a move/);
  });

  test("in Chinese, the board and the buttons fit a phone's screen", async (t) => {
    const page = await open(t, quizOf(t, { language: "zh", notation: "chinese" }), PHONE);
    await page.expect(".problem h2", ["红先，两步杀"]);
    await page.tap("b1");
    await page.picture("quiz-start");
    assert(
      await page.evaluate(() => find(".actions")[0].getBoundingClientRect().bottom <= innerHeight),
    );
    await page.tap("b8");
    await page.expect(".message", /对方应/);
    await page.tap("a0", "a9");
    await page.picture("quiz-solved");
    await page.click(".problems");
    await page.picture("quiz-score");
  });
});
