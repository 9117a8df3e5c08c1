// The pages of render-html, in Chromium.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DESK, PHONE, assertFitsTheWidth, currentMove, marked, useBrowser } from "./browser.mjs";

const { folder, xiangqi, open } = useBrowser();
const sample = (name) => fileURLToPath(new URL(`../../samples/${name}`, import.meta.url));
const ANNOTATED = sample("games/central-cannon.pgn");
let pages = 0;

function render(args, input) {
  const path = join(folder, `${++pages}.html`);
  xiangqi(["render-html", ...args, "-o", path], input);
  return pathToFileURL(path).href;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const click = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await click(page, name);
  await page.getByRole("button", { name, exact: true }).waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a problem says who begins, and names its judgement, in the players' words", async (t) => {
  const problem = '[Judgement "mistake"]\n[FEN "3k5/9/9/9/9/9/9/9/9/R3K4 b"]\nd9d8 *\n';
  const page = await open(t, render(["--lang", "zh"], problem));
  assert.equal(await page.locator(".player em").textContent(), "黑先");
  assert.ok((await page.locator(".about dd").allTextContents()).includes("失着"));
  await press(page, "ArrowRight");
  assert.equal(await page.locator(".player em").textContent(), "走棋");
});

test("keys step into a variation and out of it", async (t) => {
  const page = await open(t, render([ANNOTATED]));
  await press(page, "ArrowRight", "ArrowDown", "ArrowRight");
  assert.equal(await currentMove(page), "1… 炮８平５");
  assert.deepEqual([await marked(page, "from"), await marked(page, "to")], [["h7"], ["e7"]]);
  assert.match(await page.locator(".unseen").textContent(), /炮８平５; Same-direction cannons/);
  await press(page, "End");
  assert.equal(await currentMove(page), "2… 马８进７");
  await press(page, "Escape", "ArrowRight");
  assert.equal(await currentMove(page), "1… 马８进７");
  await press(page, "End", "ArrowRight");
  assert.equal(await currentMove(page), "4… 卒７进１");
});

const ANALYSED = `1. C2=5 {[%eval 0.20]} H8+7 {[%eval 0.25] Solid} 2. H2+3 R9=8?? {[%eval 4.00]}
(2... P7+1 {[%eval 0.30]}) 3. R1=2?! {[%eval -1.50,20]} H2+3 {[%eval #-3]} 4. P7+1 {[%eval #0]} *`;

test("the graph plots winning chances, with a gap for a missing evaluation", async (t) => {
  const page = await open(t, render([], ANALYSED));
  assert.equal(
    await page.locator(".curve path").getAttribute("d"),
    "M1 48.5h0L2 48.1M4 23.7h0L5 61.3L6 92L7 8",
  );
  assert.deepEqual(await page.locator(".moves .comment").allTextContents(), ["Solid"]);
  const graph = page.getByRole("slider");
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 6) / 7, y: 5 } });
  assert.equal(await graph.getAttribute("aria-valuetext"), "3… H2+3, Black mates in 3");
  await press(page, "ArrowLeft");
  assert.equal(await page.locator(".evaluation .value").textContent(), "-1.50");
  assert.equal(await graph.getAttribute("aria-valuenow"), "5");

  const plain = await open(t, render([ANNOTATED]));
  await plain.locator(".board").waitFor();
  assert.equal(await plain.getByRole("slider").count(), 0);
});

test("a tap, a button and a key lead to the mistakes", async (t) => {
  const page = await open(t, render([], ANALYSED), PHONE);
  await assertFitsTheWidth(page);
  await page.locator(".graph .blunder").tap();
  assert.equal(await currentMove(page), "2… R9=8??");
  await click(page, "2… P7+1");
  assert.equal(await page.locator(".evaluation .value").textContent(), "+0.30");
  await click(page, "Next mistake");
  assert.equal(await currentMove(page), "3. R1=2?!");
  await press(page, "m");
  assert.equal(await currentMove(page), "2… R9=8??");
  await press(page, "End", "M");
  assert.equal(await currentMove(page), "3. R1=2?!");
});

test("the opening is named and searched, and the record's own name wins", async (t) => {
  const games = '1. P7+1 *\n\n1. C2=5 C8=5 *\n\n[Opening "Mine"]\n\n1. C2=5 C8=5 *\n';
  const page = await open(t, render(["--lang", "zh"], games));
  await page.getByRole("searchbox").fill("d00");
  assert.equal(await page.locator(".row").count(), 2);
  await page.locator(".row").first().click();
  assert.match(await page.locator(".opening").textContent(), /^D00 顺炮/);
  await press(page, "]");
  assert.equal(await page.locator(".opening").textContent(), "D00 Mine");
});

test("a tree from `stats` shows the replies to one position at a time", async (t) => {
  const tree = `{4 games} 1. C2=5 {3 games; Red 83.3% (+2 =1 -0)}
    (1. P7+1 {1 game} P7+1 {1 game}) H8+7 {3 games; Black 16.7% (+0 =1 -2)} *`;
  const page = await open(t, render([], tree), PHONE);
  const rows = page.locator(".tally");
  assert.deepEqual(await rows.locator("b").allTextContents(), ["1. C2=5", "1. P7+1"]);
  const shares = await rows.locator("i").evaluateAll((all) => all.map((i) => i.style.flexGrow));
  assert.deepEqual(shares, ["2", "1", "0"]);
  await assertFitsTheWidth(page);
  await rows.last().tap();
  assert.deepEqual(await page.locator(".move").allTextContents(), ["P7+1", "P7+1"]);
  assert.deepEqual(await rows.locator("b").allTextContents(), ["1… P7+1"]);

  const annotated = await open(t, render([], tree.replace("{1 game})", "{Rare})")));
  assert.equal(await annotated.locator(".variation .comment").last().textContent(), "Rare");
});

test("buttons and clicks step through the moves, as the keys do", async (t) => {
  const page = await open(t, render([ANNOTATED]));
  await click(page, "3… 马２进３!");
  await click(page, "Previous move");
  assert.equal(await currentMove(page), "3. 车一平二");
  await click(page, "Start");
  await click(page, "Next move");
  await page.locator(".branches").getByText("炮８平５").click();
  await click(page, "Next move");
  assert.equal(await page.locator(".variation [aria-current]").count(), 1);
  await click(page, "Leave the variation");
  assert.equal(await currentMove(page), "1. 炮二平五");
  await click(page, "Play by itself");
  await page.locator('[aria-current][aria-label="2. 马二进三"]').waitFor();
});

test("the board, the FEN and every notation match the program's output", async (t) => {
  const game = [
    "--fen",
    "3k5/9/9/4p4/9/9/9/4C4/4R4/5K3 b - - 7 12",
    "--moves",
    "e6e5 e1a1 d9d8 a1a5 d8d7 a5e5 d7d8 e5d5",
  ];
  const page = await open(t, render(game));
  await click(page, "12… e6e5");
  assert.equal((await marked(page, "check")).length, 0);
  await press(page, "End");
  const { fen } = JSON.parse(xiangqi(["replay", "--json", ...game]));
  assert.equal(await copied(page, "Copy FEN"), fen);
  assert.deepEqual(await marked(page, "piece"), ["d5", "d8", "e2", "f0"]);
  assert.deepEqual(await marked(page, "check"), ["d8"]);
  const notations = await page
    .getByLabel("Notation")
    .locator("option")
    .evaluateAll((all) => all.map((option) => option.value));
  assert.equal(notations.length, 8);
  for (const notation of notations) {
    await page.getByLabel("Notation").selectOption(notation);
    const { moves } = JSON.parse(xiangqi(["replay", "--json", "--notation", notation, ...game]));
    assert.deepEqual(
      await page.locator(".move").allTextContents(),
      moves.map((move) => move.text),
    );
  }
});

test("the board flips, with its players", async (t) => {
  const page = await open(t, render([sample("games/doubled-cannons.pgn")]));
  const height = async (selector) => (await page.locator(selector).boundingBox()).y;
  assert((await height('.piece[data-point="e0"]')) > (await height('.piece[data-point="e9"]')));
  await click(page, "Flip the board");
  assert((await height('.piece[data-point="e0"]')) < (await height('.piece[data-point="e9"]')));
  assert.deepEqual(await page.locator(".player b").allTextContents(), ["Ann", "Bo"]);
});

test("a link leads to a game and a move in a variation", async (t) => {
  const url = render([sample("games/stalemate.pgn"), ANNOTATED]);
  const page = await open(t, url);
  await press(page, "]", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight");
  const link = await copied(page, "Copy link");
  assert.equal(link, `${url}#game=2&ply=3&line=2.1`);
  assert.equal(await currentMove(await open(t, link)), "2. 马二进三");
  await page.goto(`${url}#game=1&ply=99&line=nonsense`);
  await page.locator('[aria-current][aria-label="1. B5.1"]').waitFor();
});

test("a broken game opens at its fault, with the pieces marked", async (t) => {
  const page = await open(t, render([sample("broken/blocked-chariot.pgn"), "--lang", "zh"]));
  assert.equal(await currentMove(page), "3. 车一进五");
  assert.match(await page.locator(".card").innerText(), /红方一路车被一路兵挡住去路[^]*车一进一/);
  assert.deepEqual(await marked(page, "fault"), ["i0", "i3"]);
  assert.match(await page.locator(".unplayed").innerText(), /卒７进１/);
  await press(page, "ArrowRight", "ArrowLeft");
  assert.equal(await currentMove(page), "2… 车９平８");
  assert.deepEqual(await marked(page, "fault"), []);
  await click(page, "错误 · 3. 车一进五");
  assert.equal((await marked(page, "fault")).length, 2);
});

test("a game opens at a fault in a variation, with points labelled as in the message", async (t) => {
  const page = await open(t, render(["--input-notation", "uci1"], "1. h3e3 (1. b1d2) h10g8 *"));
  assert.match(await page.locator(".card").innerText(), /horse on b1 .* on c1/);
  assert.deepEqual(await page.locator(".board .name").allTextContents(), ["b1", "c1"]);
});

test("a game opens at the move that `filter --mark` has marked", async (t) => {
  const marks = xiangqi(
    ["filter", "--pieces", "nc7", "--variations", "--mark"],
    "h2e2 h9g7 (b9c7 {Left.}) *",
  );
  const page = await open(t, render(["--notation", "chinese"], marks));
  assert.equal(await currentMove(page), "1… 马２进３");
  assert.match(await page.locator(".unseen").textContent(), /马２进３; Left\./);
  assert.equal(await page.getByText("%match").count(), 0);
});

test("a game with a wrong result opens at its final position", async (t) => {
  const page = await open(t, render([sample("broken/wrong-result.pgn")]));
  assert.equal(await page.locator(".move[aria-current]").count(), 1);
  assert.deepEqual(await marked(page, "fault"), ["d9"]);
});

test("a file without a game and a game without a start are explained", async (t) => {
  writeFileSync(join(folder, "empty.pgn"), "Nothing here");
  writeFileSync(join(folder, "fen.pgn"), '[FEN "9/9 w"]\n1. h2e2 *');
  const page = await open(t, render(["empty.pgn", "fen.pgn"]));
  assert.match(await page.locator(".card").innerText(), /holds no game/);
  await press(page, "]");
  assert.match(await page.locator(".card").innerText(), /bad-fen/);
  assert.equal(await page.locator(".board").count(), 0);
});

test("markup in names, comments and bad moves stays text", async (t) => {
  const text = "</script><!--<script></title><img src=x onerror=alert(1)>&amp;$&{count}";
  const comment = text.replace("{count}", "");
  const record = `[Red "${text}"]\n[Black "b"]\n[Event "${text}"]\n\n{${comment}} 1. h2e2 {${comment}} <img/src=x> *\n\n`;
  const url = render(["--title", text], record + record);
  for (const javaScriptEnabled of [true, false]) {
    const page = await open(t, url, { ...DESK, javaScriptEnabled });
    assert.equal(await page.title(), text);
    assert.equal(
      await page.getByRole("heading", { name: `${text} – b` }).count(),
      javaScriptEnabled ? 1 : 2,
    );
    assert.equal(
      await page.locator(".moves .comment, .moves i").filter({ visible: true }).first().innerText(),
      comment,
    );
    assert.equal(await page.locator("img[src]").count(), 0);
  }
});

test("the list is searched in either script and without accents", async (t) => {
  const games = Array.from(
    { length: 250 },
    (_, i) => `[Red "Player ${i}"]\n[Black "B"]\n1. h2e2 *\n\n`,
  );
  games[180] = '[Red "廣東 許銀川"]\n[Black "Nguyễn Đức"]\n1. h2e2 h9g7 *\n\n';
  games[240] = '[Red "R"]\n[Black "B"]\n1. h2e3 *\n\n';
  const page = await open(t, render([], games.join("")));
  for (const query of ["广东许银川", "DUC 许 nguyen"]) {
    await page.getByRole("searchbox").fill(query);
    assert.deepEqual(await page.locator(".row .number").allTextContents(), ["181"]);
  }
  await press(page, "Enter");
  assert.match(await page.locator(".place h2").innerText(), /許銀川/);
  await page.getByRole("searchbox").fill("");
  await page.getByLabel("Show").selectOption("error");
  assert.deepEqual(await page.locator(".row .number").allTextContents(), ["241"]);
});

test("the page fits a phone, and a tap on the board plays a move", async (t) => {
  const long = `[Event "${"x".repeat(300)}"]\n[Red "${"许".repeat(80)}"]\n1. h2e2 {${"y".repeat(300)}} h9g7 h0f1 *`;
  const page = await open(t, render(["-", ANNOTATED], long), PHONE);
  await assertFitsTheWidth(page);
  await click(page, "Game 1 of 2");
  await assertFitsTheWidth(page);
  await page.locator(".row").last().tap();
  const board = page.locator(".board");
  assert((await board.boundingBox()).width > 330);
  for (const x of [300, 300, 40]) await board.tap({ position: { x, y: 200 } });
  assert.equal(await page.locator(".caption").innerText(), "1. 炮二平五");
  const controls = await page.locator(".controls").boundingBox();
  assert(controls.y + controls.height < PHONE.viewport.height);
});

test("a tablet gets a large board, and a phone on its side the board with its controls", async (t) => {
  const page = await open(t, render([ANNOTATED]), {
    ...PHONE,
    viewport: { width: 768, height: 1024 },
  });
  assert((await page.locator(".board").boundingBox()).width > 400);
  await page.setViewportSize({ width: 740, height: 360 });
  for (const part of [".board", ".controls"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert(y + height < 360, part);
  }
});

test("the page follows the system's dark mode", async (t) => {
  const page = await open(t, render([ANNOTATED]));
  const red = (selector) =>
    page
      .locator(selector)
      .evaluate((element) => Number(/\d+/.exec(getComputedStyle(element).backgroundColor)));
  assert((await red("body")) > 200 && (await red(".viewer .moves")) > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  assert((await red("body")) < 60 && (await red(".viewer .moves")) < 60);
});

test("a screen reader is told the board, and every control has a name", async (t) => {
  const page = await open(t, render([sample("games/stalemate.pgn"), ANNOTATED]));
  const tree = await page.locator("#viewer").ariaSnapshot();
  const name = "Board: Black's general d9, Red's soldier e7, Red's general f0";
  assert.equal(await page.getByRole("img", { name }).count(), 1);
  assert.doesNotMatch(tree, /- (button|combobox|searchbox|img)(:|$)/m);
});

test("without scripts, or if truncated, the page shows a diagram and the moves", async (t) => {
  const url = render([ANNOTATED, sample("games/stalemate.pgn")]);
  const page = await open(t, url, { ...PHONE, javaScriptEnabled: false });
  assert.match(
    await page.locator("body").innerText(),
    /1\.炮二平五 马８进７ \(1…炮８平５[^]*1\.B5\.1/,
  );
  assert.equal(await page.getByRole("img").count(), 2);
  assert((await page.locator('use[href="#K"]').first().boundingBox()).width > 20);
  await assertFitsTheWidth(page);

  const whole = readFileSync(new URL(url), "utf8");
  writeFileSync(new URL(url), whole.slice(0, whole.lastIndexOf("<article>")));
  assert(await (await open(t, url)).getByText("1.炮二平五").isVisible());
});

test("in a tree of 200,000 moves, few are drawn but all can be reached", async (t) => {
  const shuffle = ["h0g2", "h9g7", "g2h0", "g7h9"];
  const line = (first, plies) => Array.from({ length: plies }, (_, i) => shuffle[(first + i) % 4]);
  const main = line(0, 2000).map((move, i) => `${move} (${line(i, 100).join(" ")})`);
  const url = render([], `[Event "book"]\n${main.join("\n")} *`);
  const page = await open(t, `${url}#game=1&ply=1099&line=1000.1`);
  assert.equal(await currentMove(page), "550. g2h0");
  await press(page, "Escape", "End");
  assert.equal(await currentMove(page), "1000… g7h9");
  await page.locator(".folded").last().click();
  await press(page, "End");
  assert.equal(await currentMove(page), "1050. g2h0");
  assert((await page.locator(".move").count()) < 4000);
});

test("the picture can be saved and copied", async (t) => {
  const page = await open(t, render(["--ply", "1"], '[Title "a/b"]\n1. h2e2 *'));
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await click(page, "Picture");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save", { exact: true }).click(),
  ]);
  assert.equal(saved.suggestedFilename(), "a_b-1.png");
  assert.equal(readFileSync(await saved.path()).readUInt32BE(16), 1200);
  await click(page, "Copy");
  await page.getByText("Copied").waitFor();
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  assert.deepEqual(types, ["image/png"]);
});
