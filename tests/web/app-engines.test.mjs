// The app in Chromium, Firefox and WebKit, from disk and over HTTP.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, inEveryEngine, until } from "./engines.mjs";
import { assertSameBytes, program, run, sample, scratch } from "./module-support.mjs";

const APP = readFileSync(process.env.XIANGQI_APP);
/** A game whose illegal horse move has two equally likely repairs, one to each side. */
const UNSURE = '[Event "unsure"]\n1. C2=5 H8+7 2. H2+4 R9=8 *\n\n';
const SUMMARY = ".summary:not([aria-busy]) > *";
const CURRENT = ".move[aria-current]";
const SEARCH = "Search players, events, openings";

/** A zip with two sound games, three broken ones, one with a warning, and two other files. */
function club(t) {
  const cwd = scratch(t, {
    "a.pgn": sample("games/central-cannon.pgn"),
    "b.xqf": sample("games/thirteen-moves.xqf"),
    "c-slip.pgn": sample("broken/early-slip.pgn"),
    "d-unsure.pgn": UNSURE,
    "e-result.pgn": sample("broken/wrong-result.pgn"),
    "f-open.pgn": '[Event "mate"]\n[FEN "3k5/9/4P4/9/9/9/9/9/9/5K3 w"]\n1. P5+1 *',
    "g-empty.pgn": "Nothing here",
    "notes.md": "Bring boards",
  });
  run(cwd, "bash", "-c", "bsdtar -acf 棋谱.zip *");
  return { cwd, zip: join(cwd, "棋谱.zip") };
}
const CLUB = ["6 games", "3 with errors", "1 faulty file", "1 with warnings", "1 file skipped"];

async function download(page, choices = {}) {
  for (const [label, value] of Object.entries(choices)) await page.set(label, value);
  await page.click("dialog .primary");
  return page.download();
}

const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
const untilSaved = async (page) =>
  assert(await until(async () => !(await asksBeforeLeaving(page))));

inEveryEngine(["disk", "HTTP"], ({ open, origin }) => {
  // Declares a test that runs only from disk, for behaviour that is the same over HTTP.
  const testOnce = (name, work) => origin === "disk" && test(name, work);

  test("a zip is checked and played, and its download matches the program's output", async (t) => {
    const { cwd, zip } = club(t);
    const page = await open(t, APP);
    await page.chooseFiles(zip);
    await page.expect(SUMMARY, CLUB);
    await page.click(".row", "棄馬十三著");
    await page.expect(".place h2", ["棄馬十三著"]);
    await page.press("End");
    await page.expect(".moves .number:nth-last-of-type(1)", ["13"]);
    await page.button("Download…");
    const { name, bytes } = await download(page, { Notation: "wxf", Encoding: "gbk" });
    assert.equal(name, "棋谱.pgn");
    assertSameBytes(
      bytes,
      program(cwd, ["convert", "棋谱.zip"], { notation: "wxf", outputEncoding: "gbk" }),
    );
  });

  test("a reload keeps the text, results, repairs, language and place", async (t) => {
    const page = await open(t, APP);
    const text = `${sample("games/central-cannon.pgn")}\n${sample("broken/early-slip.pgn")}\n${UNSURE}`;
    await page.set("", text);
    await page.reload();
    await page.expect("textarea", [text]);
    await page.button("Check the text");
    await page.button("Repair");
    await page.expect(SUMMARY, ["3 games", "1 repaired", "1 with errors"]);
    await page.click(".row.error");
    await page.click(".choices button", "H2+1");
    await page.expect(SUMMARY, ["3 games", "2 repaired", "no errors"]);
    await page.set(SEARCH, "sample");
    await page.click(".row", "Opening sample");
    await page.click(".variation .move", "马二进三");
    await page.set("Notation", "vietnamese");
    await page.set("Language", "zh");
    for (const again of [false, true]) {
      if (again) await untilSaved(page).then(() => page.reload());
      await page.expect(SUMMARY, /^3局\|[^|]*2[^|]*\|[^|]*$/);
      await page.expect(`.variation ${CURRENT}`, /M2\.3/);
      await page.expect("input[type=search]", ["sample"]);
      await page.expect(".row b", ["Opening sample"]);
    }
    await page.go(-1);
    await page.expect("textarea", [text]);
    await page.go(1);
    await page.expect(`.variation ${CURRENT}`, /M2\.3/);
  });

  test("files survive a reload, or the app warns before they are lost", async (t) => {
    const { cwd, zip } = club(t);
    const page = await open(t, APP);
    await page.chooseFiles(zip);
    await page.expect(SUMMARY, CLUB);
    await untilSaved(page);
    await page.reload();
    await page.expect(SUMMARY, CLUB);
    await page.expect(".notice", /files as they were/);
    await page.click(".notice button");
    await page.expect(".notice", []);

    const large = join(cwd, "large.pgn");
    writeFileSync(
      large,
      `${UNSURE}[Event "large"]\nh2e2 {${randomBytes(19 << 20).toString("base64")}} *`,
    );
    await page.button("Other files");
    await page.chooseFiles(large);
    await page.click(".choices button", "H2+1");
    await page.expect(SUMMARY, ["2 games", "1 repaired", "no errors"]);
    assert(await asksBeforeLeaving(page));
    await page.reload();
    await page.expect(".notice", /too large to keep/);
    await page.chooseFiles(large);
    await page.expect(SUMMARY, ["2 games", "1 repaired", "no errors"]);
  });

  test("the app asks for a file again if it has changed on disk", async (t) => {
    const cwd = scratch(t, { "a.pgn": '[Event "one"] h2e2 *', "b.pgn": '[Event "two"] h2e2 *' });
    const paths = [join(cwd, "a.pgn"), join(cwd, "b.pgn")];
    utimesSync(paths[1], 1e9, 1e9);
    const page = await open(t, APP);
    await page.chooseFiles(...paths);
    await page.expect(SUMMARY, ["2 games", "no errors"]);
    writeFileSync(paths[1], '[Event "two"] b2e2 *');
    const again = /b\.pgn has changed or can no longer be read\. Please choose it again/;
    await page.click(".row", "two");
    await page.expect(".card", again);
    await page.button("Download…");
    await page.click("dialog .primary");
    await page.expect(".report", again);
    await page.expect("a[download]", []);
    await page.button("Close");
    await page.expect("dialog", []);
    await page.set("Repairs", "sure");
    await page.expect(".results .troubles", again);
    await page.button("Download…");
    await download(page);
    await page.expect(
      ".report",
      /1 game written.*Not checked, and so not written b\.pgn has changed/,
    );
    await page.button("Close");
    await page.button("Other files");
    await page.chooseFiles(...paths);
    await page.expect(SUMMARY, ["2 games", "0 repaired", "no errors"]);
    await page.click(".row", "two");
    await page.expect(".move", ["b2e2"]);
  });

  test("Back closes a dialog, then the list, and then the results", async (t) => {
    const page = await open(t, APP, PHONE);
    await page.chooseFiles(club(t).zip);
    await page.button("Game 1 of 6");
    await page.button("Download…");
    await page.expect("dialog h2", ["Download the games"]);
    await page.go(-1);
    await page.expect("dialog", []);
    await page.expect(".list [role=status]", ["6 games · 1 file with a fault"]);
    await page.go(-1);
    await page.expect(".list", []);
    // Closing the list by hand removes its history entry, so Back then has no list to close.
    await page.button("Game 1 of 6");
    await page.click(".row", "棄馬十三著");
    await page.expect(".place h2", ["棄馬十三著"]);
    await page.button("Report…");
    await page.expect("dialog h2", /Faults/);
    await page.press("Escape");
    assert(await until(() => page.evaluate(() => !history.state.layers)));
    await page.go(-1);
    await page.button("Back to the results");
    await page.expect(".place h2", ["棄馬十三著"]);
  });

  testOnce("text pasted on the results screen is a search, not a new check", async (t) => {
    const page = await open(t, APP);
    await page.paste(`${UNSURE}[Red "许银川"]\n1. h2e2 *`);
    await page.expect(SUMMARY, ["2 games", "1 with errors"]);
    await page.paste("許銀川");
    await page.expect(".row b", ["许银川"]);
    await page.paste("1. C2=5\nH8+7");
    await page.expect(".notice", /first go to/);
    await page.expect(SUMMARY, ["2 games", "1 with errors"]);
    await page.button("Other files");
    await page.expect("textarea", /unsure/);
  });

  testOnce("the counts match the list, and Repair keeps the user's place in it", async (t) => {
    const page = await open(t, APP);
    await page.chooseFiles(club(t).zip);
    await page.expect(SUMMARY, CLUB);
    const listed = async (filter, count, files) => {
      await page.set("Show", filter);
      await page.expect(".list [role=status]", [count]);
      await page.expect(".row .file :last-child", files);
    };
    await listed("warning", "1 game", ["f-open.pgn"]);
    await listed("error", "3 games · 1 file with a fault", [
      "c-slip.pgn",
      "d-unsure.pgn",
      "e-result.pgn",
      "g-empty.pgn",
    ]);
    await page.set(SEARCH, "pgn");
    await page.click(".row", "d-unsure");
    await page.expect(".place h2", ["unsure"]);
    await page.button("Repair");
    await page.expect(SUMMARY, [
      "6 games",
      "2 repaired",
      "2 with errors",
      "1 faulty file",
      "1 file skipped",
    ]);
    await page.expect(".list :is(input, select)", ["pgn", "error"]);
    await page.expect(".card.error", /H2\+4.*no repair is certain/);
    await page.button("Guess the rest");
    await page.expect(SUMMARY, [
      "6 games",
      "2 repaired",
      "2 repaired by a guess",
      "1 faulty file",
      "1 file skipped",
    ]);
    await listed("repair", "2 games", ["c-slip.pgn", "f-open.pgn"]);
    await listed("guess", "2 games", ["d-unsure.pgn", "e-result.pgn"]);
    await page.expect(".row .outcome", ["Guessed", "Guessed"]);

    await page.expect(CURRENT, ["H2+3"]);
    await page.click(".card.guess button", "move 2 (Red): H2+1");
    await page.expect(".card.repair strong", ["Your choice · 2. H2+1"]);
    await page.button("Download…");
    const { bytes } = await download(page, { "Which games": "current" });
    assert.match(String(bytes), /2\. H2\+1 \{Repaired by choice/);
    await page.button("Close");
    await page.button("Undo this choice");
    await page.expect(".card.guess strong", ["Guessed · 2. H2+3"]);
  });

  testOnce("the report names every broken and skipped file, and can be saved", async (t) => {
    const page = await open(t, APP);
    await page.chooseFiles(club(t).zip);
    await page.button("Report…");
    await page.expect("dialog li", /棋谱\.zip\/notes\.md: no game was found in it$/);
    await page.button("Save this list");
    const lines = String((await page.download()).bytes).split("\r\n");
    assert.match(lines[2], /d-unsure\.pgn · line 2: move 2 \(Red\), H2\+4: the horse/);
    assert.deepEqual(
      lines.map((line) => line.replace(/^棋谱.zip\/|( ·|:).*/g, "")).filter(Boolean),
      [
        "\uFEFFWith errors (4)",
        "c-slip.pgn",
        "d-unsure.pgn",
        "e-result.pgn",
        "g-empty.pgn",
        "With warnings (1)",
        "f-open.pgn",
        "Skipped files (1)",
        "notes.md",
      ],
    );
  });

  testOnce("a download has the selected games, and reports what was lost", async (t) => {
    const { cwd, zip } = club(t);
    const page = await open(t, APP);
    await page.chooseFiles(zip);
    await page.expect(SUMMARY, CLUB);
    await page.set("Notation", "vietnamese");
    await page.button("Download…");
    await page.expect("dialog select", ["all", "pgn", "vietnamese", "utf-8", "skip"]);
    const formats = await page.evaluate(() =>
      [...find("select", "Format")[0].options].map((each) => each.value),
    );
    assert.deepEqual(formats, [
      "pgn",
      "text",
      "xqf",
      "dhtmlxq",
      "page",
      "quiz",
      "handout",
      "book",
      "more",
    ]);
    const text = await download(page, { "Which games": "sound", Format: "text" });
    assertSameBytes(
      text.bytes,
      program(cwd, ["convert", "a.pgn", "b.xqf", "f-open.pgn"], {
        to: "text",
        notation: "vietnamese",
      }),
    );
    await download(page, { "Which games": "all", Format: "more", "Other format": "moves" });
    await page.expect(
      ".report",
      /4 games written.*3 left out.*1 written with an error 棋谱.zip\/e-result.pgn.*could not hold/,
    );
    await page.expect(".report li", /comments \(\d+ games?\).*variations.*the result/);
    // After a target program is chosen, options that this program cannot read are not offered.
    await page.set("Other format", "for:xqwizard");
    await page.expect('dialog [aria-label="Notation"]', [""]);

    await page.set("Which games", "current");
    await page.button("Close");
    await page.button("Download…");
    await page.expect('dialog [aria-label="Which games"]', ["all"]);
  });

  testOnce("after Stop, only the listed games are written", async (t) => {
    const games = '[Event "e"]\n[Red "r"]\n1. h2e2 h9g7 h0g2 i9h9 *\n\n'.repeat(200_000);
    const part = execFileSync("gzip", { input: games });
    const cwd = scratch(t, { "long.pgn.gz": Buffer.concat(Array(200).fill(part)) });
    const page = await open(t, APP);
    await page.chooseFiles(join(cwd, "long.pgn.gz"));
    await page.expect(".row:nth-child(2) b", ["e"]);
    await page.evaluate(() => find(".status .job button")[0].click());
    await page.expect(SUMMARY, /^[\d,]+ games?$/);
    assert(await page.evaluate(() => find("input[type=search]")[0].offsetHeight > 30));
    const count = Number((await page.texts(SUMMARY))[0].replace(/\D/g, ""));
    await page.button("Download…");
    const { bytes } = await download(page, { Format: "more", "Other format": "moves" });
    assert.equal(bytes.length, count * "h2e2 h9g7 h0g2 i9h9\n".length);
  });

  testOnce("where a download may be ignored, it can be copied or shared", async (t) => {
    const page = await open(t, APP, PHONE);
    await page.evaluate(() => {
      // Ignore scripted clicks on links, as the browser inside a chat app does.
      HTMLAnchorElement.prototype.click = () => {};
      Object.defineProperty(navigator, "clipboard", { value: undefined });
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => (globalThis.shared = await files[0].text());
    });
    await page.set("", "炮二平五 马８进７");
    await page.button("Check the text");
    await page.button("Download…");
    await page.expect('dialog [aria-label="Which games"]', ["all"]);
    await page.set("Format", "text");
    await page.click("dialog .primary");
    await page.button("Copy the text");
    const text = "1. 炮二平五 马８进７\n*\n\n";
    await page.expect(".to-copy", [text]);
    await page.button("Share…");
    assert.equal(await until(() => page.evaluate(() => globalThis.shared)), text);
  });

  testOnce("the app uses the chosen language, notation and encoding", async (t) => {
    const cwd = scratch(t, {
      "names.pgn": Buffer.from('[Red "\xC1lvaro"]\n1. h2e2 *', "latin1"),
      "stored.ubb": "[DhtmlXQ][DhtmlXQ_movelist]77477062898480707967[/DhtmlXQ_movelist][/DhtmlXQ]",
      "unsure.pgn": UNSURE,
    });
    const page = await open(t, APP);
    await page.chooseFiles(
      ...["names.pgn", "stored.ubb", "unsure.pgn"].map((name) => join(cwd, name)),
    );
    await page.expect(".card.warning", /choosing the encoding settles it/);
    await page.set("Encoding of the files", "windows-1252");
    await page.expect(".place h2", ["Álvaro"]);
    await page.expect(".card", []);
    await page.click(".row", "stored.ubb");
    await page.expect(".card.error .advice", /车一进一|车一平二/);
    await page.expect(".unplayed", ["Not played: 车９平８ 马二进三"]);
    await page.set("Notation", "vietnamese");
    await page.expect(".card.error", /2\. X1\.5.*X1\.1/);
    await page.expect(".unplayed", ["Not played: X9-8 M2.3"]);

    await page.set("Notation", "chinese");
    await page.set("Language", "zh");
    await page.set("修复方式", "sure");
    await page.click(".row", "unsure");
    await page.expect(".card.error p", /没有确定无疑的改法.*马二进[一三]/);
    const said = await page.texts(
      ".card :is(p, strong, button), .summary, .status button, .row small:not(.file)",
    );
    assert.doesNotMatch(said.join("|").replace(/[A-E]\d\d/g, ""), /[a-z]{3}|--/i);
  });

  testOnce("each screen fits a phone, with controls large enough to tap", async (t) => {
    const page = await open(t, APP, PHONE);
    const look = async (name) => {
      await page.picture(name);
      const faults = await page.evaluate(() => [
        ...find("button, select, input, summary")
          .filter((control) => control.getBoundingClientRect().height < 43.5)
          .map((control) => `too small: ${control.outerHTML.slice(0, 80)}`),
        ...(document.documentElement.scrollWidth > innerWidth ? ["too wide"] : []),
      ]);
      assert.deepEqual(faults, [], name);
    };
    const boardFits = async () =>
      assert(
        await until(() =>
          page.evaluate(
            () => find(".controls")[0]?.getBoundingClientRect().bottom + scrollY < innerHeight - 60,
          ),
        ),
      );
    await page.set("Language", "zh");
    await look("1-home");
    await page.chooseFiles(club(t).zip);
    await page.expect(SUMMARY, /跳过/);
    await boardFits();
    await page.click(".controls .next");
    await look("2-game");
    await page.click(".games");
    await page.expect(".row b", /unsure/);
    await look("3-list");
    await page.click(".row", "unsure");
    await page.expect(".card", /马/);
    await boardFits();
    await look("4-fault");
    await page.click(".settings");
    await look("5-settings");
    await page.button("报告…");
    await page.expect("dialog li", /notes/);
    await look("6-report");
    await page.go(-1);
    await page.click(".status .primary");
    await page.expect("dialog select", /pgn/);
    await look("7-download");
    await download(page, { 格式: "text" });
    await page.driver.resize(...PHONE);
    await look("8-downloaded");
  });
});
