// Tests in Chromium of the app's `Checker` without its screens, and of the module inside a page.
/* global checking, checker, check, source, bytesOf, textOf, longInput */
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { basename, dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { launchChromium } from "./browser.mjs";
import {
  assertSameBytes,
  assertSameList,
  filesIn,
  needsReference,
  program,
  programObjects,
  reference,
  root,
  run,
  sample,
  scratch,
} from "./module-support.mjs";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/**
 * Opens a page from disk that has a global `checker`, and helper functions for the tests' scripts.
 */
async function open(t) {
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(pathToFileURL(process.env.XIANGQI_CHECKER).href);
  await page.evaluate(() =>
    Object.assign(globalThis, {
      checker: new checking.Checker(),
      source: (name, ...parts) => ({ name, blob: new Blob(parts) }),
      bytesOf: ({ bytes }) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
      textOf: ({ bytes }) => new TextDecoder().decode(bytes),
      /** Makes an input of many games, each with its own index as its Event tag. */
      longInput: (games, copies = 1) => {
        const blob = new Blob([
          Array.from(
            { length: games },
            (_, i) => `[Event "${i}"]\n[Red "r"]\nh2e2 h9g7 *\n\n`,
          ).join(""),
        ]);
        return [source("long.pgn", ...Array(copies).fill(blob))];
      },
      /** Checks the sources, by default the files that were chosen in the page's file inputs. */
      check: async (sources, language = "en") => {
        const chosen = [...document.querySelectorAll("input")].flatMap((input) => [...input.files]);
        sources ??= chosen.map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob }));
        const [rows, fractions, skipped] = [[], [], []];
        const summary = await checker.check(sources, language, (news, fraction, passedOver) => {
          skipped.push(...passedOver.map(({ file }) => file));
          for (const row of news) rows.push(row);
          fractions.push(fraction);
        });
        return { rows, fractions, skipped, ...summary };
      },
    }),
  );
  return page;
}

const chooseFolder = (page, folder) => page.locator("input").last().setInputFiles(folder);

function assertRowsAre(rows, verdicts) {
  const essence = ({ file, game, plies = 0, result }) => ({ file, game, plies, result });
  const expected = verdicts.map((verdict) => {
    const count = (severity) =>
      verdict.diagnostics.filter((each) => each.severity === severity).length;
    return { ...essence(verdict), errors: count("error"), warnings: count("warning") };
  });
  assertSameList(
    rows.map((row) => ({ ...essence(row), errors: row.errors ?? 0, warnings: row.warnings ?? 0 })),
    expected,
  );
  // The check ran in Chinese, so each row with a fault must have a message in Chinese.
  for (const { errors, warnings, message = "" } of rows) {
    assert.equal(/\p{sc=Han}/u.test(message), Boolean(errors || warnings), message);
    assert.doesNotMatch(message, /--[a-z]/);
  }
}

async function compareFolder(t, cwd, folder) {
  const page = await open(t);
  await chooseFolder(page, join(cwd, folder));
  const { rows, ...summary } = await page.evaluate(() => check(undefined, "zh"));
  assertRowsAre(rows, programObjects(cwd, "validate", [folder], { language: "zh" }));
  for (const choices of [
    { to: "pgn", notation: "chinese-traditional", outputEncoding: "big5" },
    { to: "cbl", onError: "truncate" },
  ]) {
    const bytes = await page.evaluate(
      async (choices) => bytesOf((await checker.convert(choices, "all", () => {})).download),
      choices,
    );
    assertSameBytes(
      Buffer.from(bytes, "base64"),
      program(cwd, ["convert", folder], { ...choices, language: "zh" }),
    );
  }
  // View the rows in reverse order, so that each file must be read again.
  const seen = await page.evaluate(async (count) => {
    const games = [];
    for (let i = count - 1; i >= 0; i--) games[i] = await checker.view(i);
    return games.map((game) => [game.file, game.tags.Red]);
  }, rows.length);
  assertSameList(
    seen,
    rows.map((row) => [basename(row.file), row.tags.Red]),
  );
  return summary;
}

test("a folder gives the same results as the program, and each game can be viewed", async (t) => {
  const cwd = scratch(t, {
    "棋谱/b/中炮.pgn": sample("games/central-cannon.pgn"),
    "棋谱/a.pgn": `[Red "\\"</script>\\\\"]\n[Event "e"]\nh2e2 *\n\n${sample("broken/early-slip.pgn")}`,
    "棋谱/notes.md": "Hello.",
    "棋谱/.hidden/a.pgn": "h2e2",
  });
  run(root, "bsdtar", "-acf", join(cwd, "棋谱/all@1.zip"), "samples");
  const { skipped, unreadable } = await compareFolder(t, cwd, "棋谱");
  assert.deepEqual([skipped, unreadable], [["棋谱/notes.md"], []]);
});

for (const path of ["formats/files", "reports"]) {
  test(`the checker agrees with the program on ${path}`, needsReference, (t) =>
    compareFolder(t, dirname(join(reference, path)), basename(path)),
  );
}

test("a folder without games has a row that says so", async (t) => {
  const page = await open(t);
  const [rows, seen] = await page.evaluate(async () => [
    (await check([source("-", "h2e2"), source("f/a.md", "Hello.")])).rows,
    await checker.view(1),
  ]);
  assert.deepEqual(
    rows.map(({ file, game, errors }) => [file, game, errors]),
    [
      ["-", 1, undefined],
      ["f", 0, 1],
    ],
  );
  assert.equal(seen.faults[0].message, rows[1].message);
});

test("a deleted file is reported, and the other files are still read", async (t) => {
  const cwd = scratch(t, { "f/a.pgn": "h2e2", "f/b.pgn": "h2e2", "f/c.pgn": "h2e2" });
  const page = await open(t);
  await chooseFolder(page, join(cwd, "f"));
  assert.equal((await page.evaluate(() => check())).rows.length, 3);
  rmSync(join(cwd, "f/b.pgn"));
  const { written, unreadable } = await page.evaluate(() => checker.convert({}, [1, 2], () => {}));
  assert.equal(written, 1);
  assert.deepEqual(unreadable, ["f/b.pgn"]);
  await assert.rejects(
    page.evaluate(() => checker.view(1)),
    /f\/b\.pgn/,
  );
});

test("selected games can be written as a file, a zip or a page", async (t) => {
  const page = await open(t);
  const made = await page.evaluate(async () => {
    await check([source("a.pgn", "h2e2 *\nb2e2 *\nh2h8 *\n"), source("a.pgn", "c3c4 *\ng3g4 *\n")]);
    const progress = () => {};
    const lines = await checker.convert({ to: "moves" }, [4, 1, 2, 1], progress);
    const { download: zip } = await checker.convert({ to: "xqf" }, [0, 3], progress);
    const { download: handout } = await checker.page(
      { handout: true, notation: "iccs" },
      [4],
      progress,
    );
    return {
      lines: textOf(lines.download),
      leftOut: lines.leftOut.map(({ game }) => game),
      nothing: (await checker.convert({}, [2], progress)).download,
      refusal: await checker
        .convert({ to: "xqf", outputEncoding: "gbk" }, "all", progress)
        .catch((error) => error.message),
      names: [zip.name, handout.name],
      zip: bytesOf(zip),
      handout: textOf(handout),
    };
  });
  assert.deepEqual([made.lines, made.leftOut, made.nothing], ["b2e2\ng3g4\n", [3], null]);
  assert.match(made.refusal, /encoding/);
  assert.deepEqual(made.names, ["games.zip", "games-handout.html"]);
  assert.ok(made.handout.includes("G3-G4") && !made.handout.includes("C3-C4"));
  const cwd = scratch(t, { "games.zip": Buffer.from(made.zip, "base64") });
  assert.deepEqual(
    programObjects(cwd, "replay", ["games.zip"]).map(({ file, moves }) => [file, moves[0].uci]),
    [
      ["games.zip/a.xqf", "h2e2"],
      ["games.zip/a~2.xqf", "c3c4"],
    ],
  );
});

test("a long check reports progress, and any of its games can be viewed", async (t) => {
  const page = await open(t);
  const { count, fractions, events } = await page.evaluate(async () => {
    const { rows, fractions } = await check(longInput(150_000));
    const events = [];
    for (const index of [149_999, 149_998, 3, 4, 70_000, 2])
      events.push((await checker.view(index)).tags.Event);
    return { count: rows.length, fractions, events };
  });
  assert.equal(count, 150_000);
  assert.deepEqual(events, ["149999", "149998", "3", "4", "70000", "2"]);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.ok(fractions[0] < 1 && fractions.at(-1) === 1);
});

test("games can be seen during a check, and after it is stopped", async (t) => {
  const page = await open(t);
  const outcome = await page.evaluate(async () => {
    let rows = 0;
    let begin;
    const begun = new Promise((resolve) => (begin = resolve));
    // The input has fifty million games, so this check cannot finish before it is stopped.
    const ended = checker
      .check(longInput(50_000, 1000), "en", (news) => (rows += news.length) > 10 && begin())
      .catch((error) => error instanceof checking.Stopped);
    await begun;
    const during = (await checker.view(7)).tags.Event;
    checker.stop();
    const [atStop, stopped] = [rows, await ended];
    const { written } = await checker.convert({}, [1, 2], () => {});
    const later = (await checker.view(9)).tags.Event;
    const beyond = await checker.view(rows).catch((error) => error.name);
    return {
      during,
      stopped,
      written,
      later,
      beyond,
      moreRows: rows - atStop,
      next: (await check([source("-", "h2e2")])).rows.length,
    };
  });
  assert.deepEqual(outcome, {
    during: "7",
    stopped: true,
    written: 2,
    later: "9",
    beyond: "RangeError",
    moreRows: 0,
    next: 1,
  });
});

test("a crash of the worker is an error, and the next check starts a new worker", async (t) => {
  const page = await open(t);
  const started = page.waitForEvent("worker");
  await page.evaluate(() => checker.lists());
  await (
    await started
  ).evaluate(() => {
    globalThis.onmessage = () => {
      throw new Error("a crash");
    };
  });
  await assert.rejects(
    page.evaluate(() => check([source("-", "h2e2")])),
    /a crash/,
  );
  assert.equal((await page.evaluate(() => check([source("-", "h2e2")]))).rows.length, 1);
});

/** Serves the module's folder over HTTP, and records every request. */
async function serve(t) {
  const files = filesIn(dirname(process.env.XIANGQI_MODULE), ".");
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    const bytes =
      url === "/app.html"
        ? readFileSync(process.env.XIANGQI_CHECKER)
        : files.find(({ name }) => name === `.${url}`)?.bytes;
    response
      .writeHead(bytes ? 200 : 404, {
        "content-type": url.endsWith(".mjs") ? "text/javascript" : "text/html",
      })
      .end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const page = await browser.newPage();
  t.after(async () => {
    await page.close();
    server.close().closeAllConnections();
  });
  return {
    page,
    origin: `http://127.0.0.1:${server.address().port}`,
    asked: () => asked.filter((url) => url !== "/favicon.ico"),
  };
}

test("on a host the checker works, and neither it nor its worker can send anything", async (t) => {
  const { page, origin, asked } = await serve(t);
  await page.goto(`${origin}/app.html`);
  const started = page.waitForEvent("worker");
  assert.ok(
    (await page.evaluate(() => new checking.Checker().lists())).readableFormats.includes("xqf"),
  );
  for (const sender of [page, await started]) {
    await assert.rejects(
      sender.evaluate((url) => fetch(url), `${origin}/example.html`),
      /Failed to fetch/,
    );
  }
  assert.deepEqual(asked(), ["/app.html"]);
});

test("the example page shows a game, and replaces it with a chosen file", async (t) => {
  const { page, origin, asked } = await serve(t);
  await page.goto(`${origin}/example.html`);
  await page.locator("#game").getByText("The central cannon.").first().waitFor();
  assert.equal(await page.locator("#verdict").textContent(), "1 of 1 sound");
  await page.locator("#file").setInputFiles(join(root, "samples/broken/early-slip.pgn"));
  await page.getByText("0 of 1 sound").waitFor();
  assert.equal(await page.locator("#game").getByText("The central cannon.").count(), 0);
  assert.deepEqual(asked(), ["/example.html", "/xiangqi.mjs"]);
});
