// Editing in the app, in Chromium, Firefox and WebKit. Each download is read by the program.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";

import { DESK, PHONE, inEveryEngine, until } from "./engines.mjs";
import { program, programObjects, run, sample, scratch } from "./module-support.mjs";

const APP = readFileSync(process.env.XIANGQI_APP);
const CURRENT = ".line [aria-current]";
const MESSAGE = ".editor .message";
const SUMMARY = ".summary:not([aria-busy]) > *";

/** Forty random moves of each side. */
const LONG_GAME = `h2e2 b7f7 e2f2 f7f0 f2f5 g6g5 f5a5 f9e8 d0e1 a9a8 b2b4 f0f9 b4a4 a8b8 a4c4 h7d7
g0e2 d7d0 c4e4 b8c8 e1d2 f9f0 e4c4 i9i8 c4g4 f0f2 g4b4 e8f7 b4g4 f2f1 i3i4 c8f8
a3a4 g9i7 g4b4 e6e5 b4d4 d9e8 d4e4 g5g4 a5c5 i8i9 c3c4 i9i8 c5d5 h9g7 e4e8 g4h4
e8d8 d0d5 d8i8 h4g4 i8h8 f1f2 e2g4 d5d4 h8g8 f2f1 g8i8 f8c8 a0a3 c8b8 c0a2 f1f6
i8c8 i6i5 e3e4 i7g5 c8i8 g7f9 i4i5 b8c8 i8d8 f7e8 d8d9 f6f5 e4e5 f9e7 e5e6 f5f3`.split(/\s+/);
/** The pair 3. R1=2 P7+1 is missing, which shows only at 4. R2+6. */
const GAP = `[Event "gap"]
1. C2=5 H8+7 2. H2+3 R9=8 3. P7+1 {Seventh} H2+3 4. R2+6 {Across} C8=9 1-0

`;
const LADDER = "4k4/9/9/9/9/9/9/9/1R7/R2K5 w - - 0 1";

/** Opens the app without the games that other tests have edited. */
async function openApp(open, t, size) {
  const page = await open(t, APP, size);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  return page;
}

async function openFiles(open, t, size, files) {
  const cwd = scratch(t, files);
  const page = await openApp(open, t, size);
  await page.chooseFiles(...Object.keys(files).map((name) => join(cwd, name)));
  await page.expect(SUMMARY, /game/);
  return { page, cwd };
}

/** Downloads the games into a folder of their own, and closes the dialog. */
async function download(t, page, choices = {}) {
  await page.button("Download…");
  for (const [label, value] of Object.entries(choices)) await page.set(label, value);
  await page.click("dialog .primary", "Download");
  const { name, bytes } = await page.download();
  await page.click("dialog button", "Close");
  return { cwd: scratch(t, { [name]: bytes }), name, text: bytes.toString() };
}

/** The games of a download as the program reads them, in JSON Lines. */
function readBack({ cwd, name }) {
  const lines = program(cwd, ["convert", name], { to: "jsonl", onError: "keep" }).toString();
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

async function type(page, text) {
  await page.set("Type a move", text);
  await page.button("Play it");
}

/** Makes a move by two taps, and waits until the board shows it. */
async function tapMove(page, move) {
  const [from, to] = move.match(/../g);
  await page.tap(from, to);
  const isShown = async () =>
    (await page.points(".editor :is(.from, .to)")).join() === [from, to].sort().join();
  assert(await until(isShown), `${move} was not played`);
}

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const untilStored = (page, count = 1) =>
  until(() =>
    page.evaluate(
      (count) => Object.keys(localStorage).filter((key) => key.includes("edited")).length === count,
      count,
    ),
  );
const fitsWidth = (page) => page.evaluate(() => find("dialog")[0].scrollWidth <= innerWidth);

/**
 * The line on the screen, with each move's alternatives and the current comment, and the same facts
 * from the game in the browser's storage. The editor must show UCI.
 */
async function shownAndStored(page) {
  const { packed, ...shown } = await page.evaluate(() => {
    const line = [];
    for (const button of find(".line :is(.own, .other)")) {
      if (button.matches(".own")) line.push([]);
      line.at(-1).push(button.textContent);
    }
    const key = Object.keys(localStorage).find((each) => each.includes("edited"));
    return {
      line,
      ply: find(".line .own").findIndex((button) => button.hasAttribute("aria-current")) + 1,
      comment: find(".notes textarea").at(-1).value,
      packed: JSON.parse(localStorage[key]).packed,
    };
  });
  const game = JSON.parse(gunzipSync(Buffer.from(packed, "base64")));
  const stored = { line: [], ply: shown.ply, comment: game.comment ?? "" };
  const textOf = ([move]) => move.uci ?? move.text;
  for (let moves = game.moves; moves.length > 0;) {
    const choices = [moves, ...(moves[0].variations ?? [])];
    const chosen =
      choices.find((each) => textOf(each) === shown.line[stored.line.length]?.[0]) ?? moves;
    stored.line.push([chosen, ...choices.filter((each) => each !== chosen)].map(textOf));
    if (stored.line.length === shown.ply) stored.comment = chosen[0].comment ?? "";
    moves = chosen.slice(1);
  }
  return [shown, stored];
}

inEveryEngine(["disk"], ({ open }) => {
  for (const [screen, size] of Object.entries({ phone: PHONE, desk: DESK })) {
    test(`a game of 40 moves is entered with a variation and a comment, on a ${screen}`, async (t) => {
      const page = await openApp(open, t, size);
      await page.button("New game");
      await page.expect(MESSAGE, ["Red's turn"]);
      await page.tap("h0");
      assert.deepEqual(await page.points(".target"), ["g2", "i2"]);
      await page.tap("f1");
      await page.expect(MESSAGE, /leg blocked by the elephant/);
      for (const move of LONG_GAME.slice(0, 12)) await tapMove(page, move);
      await page.set("Comment on this move", "好棋 {sharp}");
      await page.click(".glyphs button", "!");
      await page.drag(...LONG_GAME[12].match(/../g));
      await type(page, LONG_GAME.slice(13).join(" "));
      await page.expect(".line small", /40\./);
      await page.click(".steps .first");
      await page.expect(CURRENT, ["Start"]);
      await type(page, "兵九进一");
      await page.expect(".line .variation", ["P9+1"]);
      await page.click(".tags summary");
      await page.set("Red", "胡荣华");
      await page.set("Result", "1/2-1/2");
      assert(await fitsWidth(page));
      await page.button("Done");
      await page.expect(".edit-bar span", ["1 edited game is not downloaded yet"]);
      assert(await asksBeforeLeaving(page));

      const [game, ...others] = readBack(await download(t, page));
      assert.deepEqual(others, []);
      assert.deepEqual(
        game.moves.map(({ uci }) => uci),
        LONG_GAME,
      );
      assert.deepEqual([game.moves[11].comment, game.moves[11].nags], ["好棋 {sharp}", [1]]);
      assert.equal(game.moves[0].variations[0][0].uci, "a3a4");
      assert.deepEqual([game.tags.Red, game.result], ["胡荣华", "1/2-1/2"]);
      assert(await until(async () => !(await asksBeforeLeaving(page))));
    });

    test(`a problem is set up and solved, on a ${screen}`, async (t) => {
      const page = await openApp(open, t, size);
      await page.button("Set up a position");
      await page.button("Black's general");
      await page.tap("e9");
      await page.expect(MESSAGE, /e0 and Black's on e9 face each other/);
      assert(await page.evaluate(() => find(".setup .primary")[0].disabled));
      await page.drag("e0", "d0");
      await page.button("Red's chariot");
      await page.tap("a0", "b1", "i5");
      await page.expect(MESSAGE, /3 chariots/);
      await page.go(-1);
      await page.button("Set up a position");
      await page.expect(MESSAGE, /3 chariots/);
      await page.reload();
      await page.button("Remove a piece");
      await page.tap("i5");
      await page.expect(MESSAGE, ["Tap the pieces to remove."]);
      assert(await fitsWidth(page));
      await page.button("Use this position");
      await page.button("Solve");
      await page.expect(".solver b", /in 2/);
      await page.button("Add these moves");
      await page.expect(".editor .ruling", /1-0/);
      await page.button("Done");

      const saved = await download(t, page);
      const [game] = readBack(saved);
      assert.deepEqual([game.start_fen, game.moves.length, game.result], [LADDER, 3, "1-0"]);
      assert.match(program(saved.cwd, ["solve", saved.name]).toString(), /\[MateIn "2"\]/);
      const quiz = await download(t, page, { Format: "quiz" });
      assert.match(quiz.text, /Red to move, mate in 2/);
    });

    test(`a missing pair of moves is put in, on a ${screen}`, async (t) => {
      const first = sample("games/central-cannon.pgn");
      const { page, cwd } = await openFiles(open, t, size, {
        "club.pgn": `${first}\n${GAP}${first}`,
      });
      await page.expect(SUMMARY, ["3 games", "1 with errors"]);
      await page.press("]");
      await page.expect(".move.bad[aria-current]", /R2\+6/);
      await page.button("Edit");
      await page.expect(MESSAGE, /no chariot.*replaces R2\+6/);
      await page.click(".line button", "P7+1");
      await page.button("Insert before");
      await page.expect(MESSAGE, ["Red's turn: make the move that is missing before P7+1."]);
      await page.tap("i0", "h0");
      await untilStored(page);
      await page.reload();
      await page.expect(MESSAGE, /Black's turn: make the move that is missing/);
      await type(page, "P7+1");
      await page.expect(MESSAGE, /Every move is legal now/);
      await page.button("Done");
      await page.expect(SUMMARY, ["3 games", "1 edited", "no errors"]);
      await page.reload();
      await page.expect(SUMMARY, ["3 games", "1 edited", "no errors"]);

      const mended = GAP.replace("3. P7+1", "3. R1=2 P7+1 4. P7+1").replace("4. R2+6", "5. R2+6");
      writeFileSync(join(cwd, "club.pgn"), `${first}\n${mended}${first}`);
      const expected = program(cwd, ["convert", "club.pgn"], { notation: "wxf" }).toString();
      assert.equal((await download(t, page, { Notation: "wxf" })).text, expected);
    });
  }

  test("edits are marked, are in every download, return with their file, and can be discarded", async (t) => {
    const { page, cwd } = await openFiles(open, t, DESK, {
      "a.xqf": sample("games/thirteen-moves.xqf"),
      "b.pgn": GAP,
    });
    await page.click(".row", "gap");
    await page.expect(".place h2", ["gap"]);
    await page.button("Edit");
    await page.set("Comment on this move", "Unreadable on the sheet");
    await untilStored(page);
    await page.reload();
    await page.expect(".notes textarea", ["Unreadable on the sheet"]);
    await page.go(-1);
    await page.expect(".row:has(.edited) b", ["gap"]);
    assert.match((await download(t, page, { Format: "dhtmlxq" })).text, /Unreadable on the sheet/);
    assert(await asksBeforeLeaving(page), "a download that cuts the game does not save it");
    const saved = await download(t, page, { Format: "pgn", "Which games": "edited" });
    assert.equal(readBack(saved)[0].moves[6].comment, "Unreadable on the sheet");
    assert.equal(programObjects(saved.cwd, "validate", [saved.name]).length, 1);

    await page.button("Other files");
    await page.button("My edited games (1)");
    await page.expect(".place h2", ["gap"]);
    await page.button("Other files");
    await page.chooseFiles(join(cwd, "b.pgn"));
    await page.expect(SUMMARY, ["1 game", "1 edited", "1 with errors"]);
    await page.evaluate(() => void (globalThis.confirm = () => true));
    await page.button("Discard the edits");
    await page.expect(SUMMARY, ["1 game", "1 with errors"]);
    assert(await untilStored(page, 0));
  });

  test("variations are promoted and deleted, with undo and redo, and a search is stopped", async (t) => {
    const page = await openApp(open, t, DESK);
    await page.button("New game");
    await type(page, "1. C2=5 H8+7");
    await page.click(".steps .previous");
    await page.expect(CURRENT, ["C2=5"]);
    await tapMove(page, "b9c7");
    await page.button("Promote variation");
    await page.expect(".line button", ["Start", "C2=5", "H2+3", "H8+7"]);
    await page.click(".line .other");
    await page.button("Delete from here");
    await page.expect(".line button", ["Start", "C2=5", "H2+3"]);
    await page.press("Control+z", "Control+z", "Home");
    await page.expect(".line button", ["Start", "C2=5", "H8+7", "H2+3"]);
    await page.press("Control+y");
    await page.expect(CURRENT, ["H2+3"]);

    await page.button("Solve");
    for (let longer = 0; longer < 2; ++longer)
      await page.evaluate(async () => {
        while (!find(".solver button", "Search longer")[0])
          await new Promise((resolve) => setTimeout(resolve, 50));
        find(".solver button", "Search longer")[0].click();
      });
    await page.click(".solver button", "Stop");
    await page.expect(".solver", ["Stopped before the end."]);
  });

  test("after each of many random edits, undos and redos, the stored game is the one on screen", async (t) => {
    const page = await openApp(open, t, DESK);
    await page.set("", LONG_GAME.slice(0, 8).join(" "));
    await page.button("Check the text");
    await page.click(".moves .move", LONG_GAME[7]);
    await page.button("Edit");
    await page.set("Comment on this move", "first");
    await page.button("Done");
    await page.button("Edit");
    await page.expect(CURRENT, [LONG_GAME[7]]);
    let seed = 34;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const labels = [
      "Undo",
      "Undo",
      "Redo",
      "Promote variation",
      "Delete from here",
      "Delete move",
      "Replace move",
      "Insert before",
      "Previous move",
      "Previous move",
    ];
    const seen = new Set();
    for (let step = 0; step < 40; ++step) {
      const label = labels[below(labels.length)];
      await page.evaluate((label) => find(".editor button", label)[0]?.click(), label);
      if (below(2)) {
        const pieces = await page.points(".editor .piece");
        await page.tap(pieces[below(pieces.length)]);
        const targets = await page.points(".editor .target");
        if (targets.length > 0) await page.tap(targets[below(targets.length)]);
      }
      if (below(4) === 0) {
        await page.evaluate((text) => {
          const field = find(".notes textarea").at(-1);
          field.value = text;
          field.dispatchEvent(new Event("input"));
        }, `note ${step}`);
      }
      const [shown, stored] = await until(
        () => shownAndStored(page),
        ([shown, stored]) => isDeepStrictEqual(shown, stored),
      );
      assert.deepEqual(stored, shown, `step ${step}`);
      seen.add(JSON.stringify(shown));
    }
    assert(seen.size > 15, "the edits changed too little");
  });

  test("a piece is dragged from the palette, and a second tap takes a piece away", async (t) => {
    const page = await openApp(open, t, PHONE);
    await page.button("Set up a position");
    await page.expect(MESSAGE, /Choose a piece/);
    const [point] = await page.placesOf("c4");
    const button = await page.evaluate(() => {
      const { x, y } = find(".palette button")[1].getBoundingClientRect();
      return [x + 20, y + 20];
    });
    await page.driver.drag(button, point);
    await page.expect("[aria-label=FEN]", /^3k5\/9\/9\/9\/9\/2N6\//);
    await page.button("Red's cannon");
    await page.tap("a1", "b1", "a1");
    await page.expect("[aria-label=FEN]", /\/1C7\/4K4/);
  });

  test("an edit never takes the place of another game", async (t) => {
    const game = (name) => `[Event "${name}"]\n1. C2=5 *\n\n`;
    const padded = (...names) =>
      [game("x").repeat(50_000), ...names.map(game), game("x").repeat(50_000)].join("");
    const cwd = scratch(t, {
      "one/x.pgn": game("first"),
      "two/x.pgn": game("second"),
      "b.pgn": game("other"),
      "big.pgn": padded("M1", "M2"),
    });
    run(cwd, "bsdtar", "-acf", "twice.zip", "-C", "one", "x.pgn", "-C", "../two", "x.pgn");
    const page = await openApp(open, t, DESK);
    const comment = async (title) => {
      await page.set("Search players, events, openings", title);
      await page.click(".row", title);
      await page.expect(".place h2", [title]);
      await page.button("Edit");
      await page.set("Comment on the game", "mine");
      await page.button("Done");
      await page.expect(".row:has(.edited) b", [title]);
    };
    const summaryOf = async (choices) =>
      readBack(await download(t, page, choices)).map(
        (each) => `${each.tags.Event} ${each.comment ?? "-"}`,
      );

    await page.chooseFiles(join(cwd, "twice.zip"));
    await comment("second");
    await page.reload();
    assert.deepEqual(await summaryOf(), ["first -", "second mine"]);

    // A file that is dropped on the results leaves the editor's entry in the browser's history.
    await page.button("Edit");
    await page.button("Done");
    await page.expect(".editor", []);
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "b.pgn"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
      },
      game("other") + game("last"),
    );
    await page.expect(".place h2", ["other"]);
    await page.go(1);
    await until(() => page.evaluate(() => !history.state.layers));
    assert.deepEqual(await summaryOf(), ["other -", "last -"]);

    await page.button("Other files");
    await page.chooseFiles(join(cwd, "big.pgn"));
    await page.expect(SUMMARY, ["100,002 games", "no errors"]);
    await comment("M1");
    writeFileSync(join(cwd, "big.pgn"), padded("M2", "M1"));
    await page.button("Other files");
    await page.chooseFiles(join(cwd, "big.pgn"));
    await page.expect(SUMMARY, ["100,002 games", "no errors"]);
  });

  test("a record that could not be read is not edited, and a lossy download does not save", async (t) => {
    const { page } = await openFiles(open, t, DESK, {
      "a.txt": "[DhtmlXQ]\n[DhtmlXQ_movelist]7747",
      "b.pgn": '[Event "b"] 1. C2=5 *',
    });
    await page.button("Edit");
    await page.expect(".editing [role=alert]", /cannot be edited/);
    await page.click("dialog button", "Close");
    await page.click(".row", "b.pgn");
    await page.expect(".place h2", ["b"]);
    await page.button("Edit");
    await page.set("Comment on the game", "Nguyễn 😀");
    await page.button("Done");
    await page.expect(".edit-bar span", /not downloaded/);
    await download(t, page, { Encoding: "big5" });
    await page.expect(".edit-bar span", /not downloaded/);
  });

  test("if the browser refuses to store, the user is told and the download has the edits", async (t) => {
    const page = await openApp(open, t, PHONE);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.button("New game");
    await type(page, "C2=5");
    await page.expect(".editor [role=alert]", /cannot keep the edits/);
    await page.button("Done");
    assert.equal(readBack(await download(t, page))[0].moves[0].uci, "h2e2");
  });

  test("in Chinese, the board and its first buttons fit a phone's screen", async (t) => {
    const cwd = scratch(t, {
      "gap.pgn": program(scratch(t, { "a.pgn": GAP }), ["convert", "a.pgn"], {
        notation: "chinese",
        onError: "keep",
      }),
    });
    const page = await openApp(open, t, PHONE);
    t.after(() => page.evaluate(() => localStorage.clear()));
    const isOnFirstScreen = (selector) =>
      page.evaluate(
        (selector) => find(selector)[0].getBoundingClientRect().bottom <= innerHeight,
        selector,
      );
    await page.set("Language", "zh");
    await page.picture("edit-home");
    await page.button("摆一个局面");
    await page.button("红车");
    await page.tap("a0", "b1");
    await page.picture("edit-setup");
    assert(await isOnFirstScreen(".palette"));
    await page.button("摆好了");
    await page.expect(MESSAGE, ["轮到红方 找杀法"]);
    await page.picture("edit-start");
    assert(await isOnFirstScreen(".steps"));
    await page.button("找杀法");
    await page.button("把这些着法加入棋谱");
    await page.click(".tags summary");
    await page.picture("edit-lower");
    await page.button("完成");
    await page.expect(".edit-bar span", ["1 局编辑后还没有下载"]);
    await page.picture("edit-results");
    await page.click(".back");
    await page.chooseFiles(join(cwd, "gap.pgn"));
    await page.expect(SUMMARY, /错/);
    await page.picture("edit-broken");
    await page.click(".status button", "编辑");
    await page.expect(MESSAGE, /替换/);
    await page.picture("edit-fault");
    assert(await isOnFirstScreen(".mend"));
  });
});
