// The browser app, opened from disk in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DESK, PHONE, assertFitsTheWidth, currentMove, marked, useBrowser } from "./browser.mjs";

const { folder, xiangqi, open } = useBrowser();
const APP = pathToFileURL(process.env.XIANGQI_APP).href;
const XQF = "samples/games/thirteen-moves.xqf";

before(() => {
  cpSync(fileURLToPath(new URL("../../samples", import.meta.url)), join(folder, "samples"), {
    recursive: true,
  });
  // In Big5 the second byte of 許 is a backslash.
  const record = '[Red "許銀川"]\n[Black "呂欽"]\n\n1. 炮二平五 {中炮</script>} 馬８進７ 1-0\n';
  xiangqi(["convert", "--output-encoding", "big5", "-o", "big5.pgn"], record);
  execFileSync(
    "bsdtar",
    ["-a", "-cf", "棋谱.zip", "big5.pgn", "samples/broken/blocked-chariot.pgn", XQF],
    { cwd: folder },
  );
});

const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Drops files or folders through the browser's real input path, and not with a scripted event. */
async function drop(page, ...names) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: names.map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 100, y: 200, data });
}

async function summary(page) {
  await page.locator(".summary:not([aria-busy]) b").waitFor();
  return (await page.locator(".summary > *").allTextContents()).join(", ");
}

async function download(page, choices) {
  if (!(await page.getByRole("dialog").isVisible())) await click(page, "Download…");
  for (const [label, value] of Object.entries(choices))
    await page.getByRole("dialog").getByLabel(label, { exact: true }).selectOption(value);
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Download")]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("the app opens in the browser's language, and offers a broken sample", async (t) => {
  const titles = {
    "zh-TW": "象棋棋譜檢查",
    "vi-VN": "Kiểm tra ván cờ tướng",
    "fr-FR": "Xiangqi record checker",
  };
  for (const [locale, title] of Object.entries(titles))
    assert.equal(await (await open(t, APP, { locale })).title(), title);
  const page = await open(t, APP, { ...DESK, locale: "zh-CN" });
  await click(page, "记错一步的对局");
  assert.equal(await summary(page), "1局, 1局有错");
  assert.match(await page.locator(".card").innerText(), /红方七路没有马[^]*H8\+7/);
  assert.deepEqual(await marked(page, "fault"), ["a2", "g2"]);
  await page.getByLabel("语言").selectOption("en");
  await page.locator(".card", { hasText: "Red has no horse on file 7" }).waitFor();
});

test("a dropped Big5 PGN and an XQF are checked and played", async (t) => {
  const page = await open(t, APP);
  await drop(page, "big5.pgn", XQF);
  assert.equal(await summary(page), "2 games, no errors");
  assert.equal(await page.locator(".place h2").innerText(), "許銀川 – 呂欽");
  assert.equal(await page.locator(".comment").innerText(), "中炮</script>");
  await page.getByRole("searchbox").fill("弃马");
  await page.locator(".row").click();
  await page.locator(".place h2", { hasText: "棄馬十三著" }).waitFor();
  await page.keyboard.press("End");
  assert.match(await currentMove(page), /^13\. /);
  assert.equal((await marked(page, "check")).length, 1);
});

test("the app classifies the openings of untagged games, and can search them", async (t) => {
  writeFileSync(join(folder, "untagged.pgn"), "1. P7+1 *\n\n1. C2=5 C8=5 *\n");
  const page = await open(t, APP);
  await drop(page, "untagged.pgn");
  assert.equal(await summary(page), "2 games, no errors");
  await page.getByRole("searchbox").fill("順炮");
  await page.keyboard.press("Enter");
  await page.locator(".opening", { hasText: "D00" }).waitFor();
  assert.equal(await page.locator(".row").count(), 1);
});

test("a fault in a dropped zip names its member, and the download is readable", async (t) => {
  const page = await open(t, APP);
  await drop(page, "棋谱.zip");
  assert.equal(await summary(page), "3 games, 1 with errors");
  await page.locator(".row.error").click();
  assert.match(
    await page.locator(".card").innerText(),
    /棋谱.zip\/samples\/broken\/blocked-chariot.pgn · line 7/,
  );

  const { bytes } = await download(page, { Notation: "chinese", Encoding: "gbk" });
  assert.deepEqual(
    bytes,
    xiangqi(["convert", "棋谱.zip", "--notation", "chinese", "--output-encoding", "gbk"]),
  );
  assert.match(
    await page.locator("[open] .report").innerText(),
    /2 games written[^]*1 left out[^]*blocked-chariot/,
  );
  writeFileSync(join(folder, "back.pgn"), bytes);
  const moves = (...args) => String(xiangqi(["convert", "--to", "moves", ...args]));
  assert.equal(moves("back.pgn"), moves("big5.pgn", XQF));

  const zip = await download(page, { Format: "xqf", "Games with a bad move": "truncate" });
  assert.match(zip.name, /\.zip$/);
  writeFileSync(join(folder, "back.zip"), zip.bytes);
  assert.equal(moves("back.zip"), moves("棋谱.zip", "--on-error", "truncate"));
  assert.match(await page.locator("[open] .report").innerText(), /1 cut at a bad move/);
});

test("a dropped folder is read as the program reads it, and gives a page of the games found", async (t) => {
  cpSync(join(folder, "samples"), join(folder, "club"), { recursive: true });
  mkdirSync(join(folder, "club/many"));
  for (let i = 0; i < 120; ++i) writeFileSync(join(folder, `club/many/${i}.pgn`), "1. h2e2 *");
  writeFileSync(join(folder, "club/notes.txt"), "Bring boards");
  const page = await open(t, APP);
  await drop(page, "club");
  assert.equal(await summary(page), "137 games, 4 with errors, 1 file skipped");
  await page.getByRole("searchbox").fill("thirteen");
  const { bytes } = await download(page, { "Which games": "found", Format: "page" });
  writeFileSync(join(folder, "found.html"), bytes);
  const found = await open(t, pathToFileURL(join(folder, "found.html")).href);
  assert.deepEqual(await found.locator(".row b").allTextContents(), ["棄馬十三著", "棄馬十三著"]);
});

test("on a phone, pasted text is checked, and stays in the box for editing", async (t) => {
  const page = await open(t, APP, PHONE);
  await assertFitsTheWidth(page);
  await page.getByRole("textbox").fill("炮二平五 马８进７ 马二进四");
  await click(page, "Check the text");
  assert.match(await page.locator(".card").innerText(), /2\. 马二进四[^]*leg blocked/);
  assert((await page.locator(".card p").first().boundingBox()).y < PHONE.viewport.height - 20);
  await assertFitsTheWidth(page);
  await click(page, "Download…");
  await click(page, "Download");
  await page.getByText("There was no game to write.").waitFor();
  await click(page, "Close");
  await click(page, "Other files");
  assert.equal(await page.getByRole("textbox").inputValue(), "炮二平五 马８进７ 马二进四");
});

test("a wrong move is repaired on request, and downloads as the program writes it", async (t) => {
  const page = await open(t, APP);
  await drop(page, "samples/broken/early-slip.pgn", "samples/broken/wrong-result.pgn");
  assert.equal(await summary(page), "2 games, 2 with errors");
  await click(page, "Repair");
  await page.locator(".summary", { hasText: "1 repaired" }).waitFor();
  assert.match(await page.locator(".card.repair").innerText(), /H8\+7, was written as H8\+9/);
  assert.equal(await currentMove(page), "7. H8+7");
  await page.getByLabel("Repairs").selectOption("guess");
  await page.locator(".summary", { hasText: "no errors" }).waitFor();
  const { bytes } = await download(page, { Notation: "" });
  assert.deepEqual(
    bytes,
    xiangqi([
      "repair",
      "--guess",
      "samples/broken/early-slip.pgn",
      "samples/broken/wrong-result.pgn",
    ]),
  );
});

test("the module repairs as the program does", async () => {
  const module = await (await import(pathToFileURL(process.env.XIANGQI_MODULE))).load();
  const bytes = readFileSync(join(folder, "samples/broken/early-slip.pgn"));
  const { files, repairs } = module.repair(bytes);
  assert.deepEqual(
    Buffer.from(files[0].bytes),
    xiangqi(["repair", "--report", "report.jsonl"], bytes),
  );
  assert.deepEqual(repairs, [JSON.parse(readFileSync(join(folder, "report.jsonl")))]);
});

const MIXED = `[FEN "4k4/9/9/9/c5R2/9/9/9/4A4/4K4 w"]\n${"g5g9 e9e8 g9g5 e8e9 ".repeat(3)}1/2-1/2`;

test("the Chinese rules can be chosen, and stay for the next files", async (t) => {
  const page = await open(t, APP);
  await page.getByRole("textbox").fill(MIXED);
  await click(page, "Check the text");
  assert.equal(await summary(page), "1 game, no errors");
  await page.getByLabel("Rules on repetition").selectOption("cxa");
  await page.locator(".summary", { hasText: "warning" }).waitFor();
  assert.match(await page.locator(".card.warning").innerText(), /perpetual-attack.*CXA rules/);
  await page.getByLabel("Rules on repetition").selectOption("cxa2020");
  await page.locator(".card.warning", { hasText: "CXA rules of 2020" }).waitFor();
  await click(page, "Other files");
  await click(page, "Check the text");
  assert.match(await summary(page), /warning/);
});

test("the module gives the same rulings and explanations as the program", async () => {
  const module = await (await import(pathToFileURL(process.env.XIANGQI_MODULE))).load();
  const record = MIXED.replace("1/2-1/2", "(e8d8) *");
  for (const rules of ["wxf", "cxa"]) {
    const flags = ["--json", "--explain", "--variations", "--rules", rules];
    assert.deepEqual(
      [...module.replay(record, { rules, explain: true, variations: true })],
      [JSON.parse(xiangqi(["replay", ...flags], record))],
    );
  }
  const slow = '[FEN "4k4/9/9/9/9/9/9/9/R8/3K5 w - - 99 70"]\na1a2 (a1a3) *';
  const [{ ending, tree }] = module.replay(slow, { rules: "cxa", variations: true });
  assert.deepEqual([ending, tree[1].ending], [null, null]);
});

test("saving a handout reports what was left out of it", async (t) => {
  const page = await open(t, APP);
  await page.getByRole("textbox").fill('[FEN "9/9"]\n*\n\n[Event "e"]\n1. h2e2 *');
  await click(page, "Check the text");
  await click(page, "Download…");
  await page.getByLabel("Format", { exact: true }).selectOption("handout");
  await page.getByLabel("Position after").fill("5");
  await download(page, {});
  assert.match(
    await page.locator("[open] .report").innerText(),
    /1 game written[^]*1 left out\s+game 1[^]*1 too short[^]*game 2[^]*1 without a solution\s+game 2/,
  );
});

test("the app saves a book, and prints the open game as one", async (t) => {
  const page = await open(t, APP);
  const record = '[Event "e"]\n1. h2e2 {See the diagram.} h9g7 *';
  await page.getByRole("textbox").fill(record);
  await click(page, "Check the text");
  await page.locator(".board").waitFor();
  const input = await page.pdf();
  const printed = String(execFileSync("pdftotext", ["-raw", "-", "-"], { input }));
  assert.match(printed, /h2e2[^]*Diagram 1[^]*See the diagram/);
  assert.doesNotMatch(printed, /Download/);
  await click(page, "Download…");
  await page.getByLabel("Format", { exact: true }).selectOption("book");
  await page.getByLabel("Paper").selectOption("a5");
  const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "Download")]);
  assert.equal(saved.suggestedFilename(), "games-book.html");
  const book = xiangqi(["render-html", "--book", "--paper", "a5", "--notation", "uci"], record);
  assert.equal(readFileSync(await saved.path(), "utf8"), String(book));
});

test("dragging the page's own text keeps the results, and Back leaves them", async (t) => {
  const page = await open(t, APP);
  await click(page, "An annotated opening");
  const comment = page.locator("p.comment").first();
  await comment.click({ clickCount: 3, position: { x: 40, y: 15 } });
  await comment.dragTo(page.locator(".board"), { sourcePosition: { x: 60, y: 15 } });
  await click(page, "Next move");
  assert.equal(await summary(page), "1 game, no errors");
  await page.goBack();
  await page.getByRole("button", { name: "Choose files" }).waitFor();
});

test("a long check shows progress and can be stopped, and its games can still be seen", async (t) => {
  // This input is quick to make, but has so many games that the check is still running when
  // stopped.
  const games = '[Event "e"]\n[Red "r"]\n1. h2e2 h9g7 h0g2 i9h9 *\n\n'.repeat(200_000);
  const part = execFileSync("gzip", { input: games });
  writeFileSync(join(folder, "long.pgn.gz"), Buffer.concat(Array(200).fill(part)));
  const page = await open(t, APP);
  await page.locator("input[multiple]").setInputFiles(join(folder, "long.pgn.gz"));
  await page.locator("progress[value]").first().waitFor();
  await page.locator(".row").first().waitFor();
  await click(page, "Stop");
  assert.match(await summary(page), /^[\d,]+ games$/);
  assert.match(await page.locator(".results .troubles").innerText(), /Stopped/);
  await page.locator(".row").nth(5).click();
  await page.locator(".place:not([aria-busy]) .move").first().waitFor();
  await drop(page, XQF);
  await page.locator(".summary", { hasText: "no errors" }).waitFor();
});

test("the browser asks before a reload would lose what is too large to keep", async (t) => {
  mkdirSync(join(folder, "thousands"));
  for (let i = 0; i <= 3000; ++i) writeFileSync(join(folder, `thousands/${i}.pgn`), "1. h2e2 *");
  const page = await open(t, APP);
  await drop(page, "thousands");
  assert.equal(await summary(page), "3,001 games, no errors");
  await click(page, "Next move");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();
  assert.equal(await currentMove(page), "1. h2e2");
});

test("a phone that cannot choose a folder gets no button for folders", async (t) => {
  const iphone = (version) =>
    `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`;
  const android = (rest) => `Mozilla/5.0 (Linux; Android 14${rest} Mobile Safari/537.36`;
  for (const [userAgent, count] of [
    [iphone("18_3"), 0],
    [iphone("18_4"), 1],
    [android(") Chrome/131.0.0.0"), 0],
    [android(") Chrome/132.0.0.0"), 1],
    [android("; wv) Chrome/140.0.0.0"), 0],
  ]) {
    const page = await open(t, APP, { ...PHONE, userAgent });
    await page.getByText("Open files or a zip").waitFor();
    assert.equal(await page.getByText("Choose a folder").count(), count, userAgent);
  }
});

test("the app works from a static host, and requests no other file", async (t) => {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(new URL(APP)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  const page = await open(t, `http://127.0.0.1:${server.address().port}/xiangqi.html`);
  await drop(page, "samples/games");
  assert.equal(await summary(page), "7 games, no errors");
  assert.deepEqual(asked, ["/xiangqi.html"]);
});
