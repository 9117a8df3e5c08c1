// The viewer in Chromium, Firefox and WebKit: in a page, in the app, and embedded in another site.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESK, PHONE, PHONE_ON_ITS_SIDE, inEveryEngine, until } from "./engines.mjs";
import { needsReference, program, reference, root, run, scratch } from "./module-support.mjs";

const ANNOTATED = join(root, "samples/games/central-cannon.pgn");

/**
 * Runs in the page, and plays every move of the tree with the keyboard. Returns the parts that were
 * ever out of view, and the numbers of moves and comments.
 */
async function stepThrough() {
  const [frame] = find(".viewer");
  const [moves] = find(".moves");
  const press = (key) =>
    frame.dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, composed: true, cancelable: true }),
    );
  const seen = { moves: 0, comments: 0, inVariations: 0, faults: [] };
  /**
   * True if the box is on the screen, and inside the visible area of each ancestor that scrolls.
   */
  const isInView = (box, parent) => {
    let [top, bottom] = [0, innerHeight];
    for (let at = parent; at; at = at.parentElement) {
      if (getComputedStyle(at).overflowY === "visible") continue;
      top = Math.max(top, at.getBoundingClientRect().top);
      bottom = Math.min(bottom, at.getBoundingClientRect().bottom);
    }
    return box.top >= top - 1.5 && box.bottom <= bottom + 1.5;
  };
  const firstLineOf = (text) => {
    const range = document.createRange();
    const at = text.data.search(/\S/);
    range.setStart(text, at);
    range.setEnd(text, at + 1);
    return range.getBoundingClientRect();
  };
  const look = () => {
    const move = moves.querySelector("[aria-current]");
    const fail = (what) => seen.faults.push(`${move.getAttribute("aria-label")}: ${what}`);
    const comment = move.nextElementSibling?.matches(".remark.comment") && move.nextElementSibling;
    const [caption] = find(".caption");
    const label = caption?.firstChild ?? move;
    ++seen.moves;
    if (move.closest(".variation")) ++seen.inVariations;
    for (const part of [label, ...find(".board, .controls")])
      if (!isInView(part.getBoundingClientRect(), part.parentElement))
        fail(`${part.getAttribute("class")} is out of view`);
    if (caption && !move.getAttribute("aria-label").includes(label.textContent))
      fail("wrong caption");
    if (!comment) return;
    ++seen.comments;
    const text = (caption ?? comment).lastChild;
    if (!text.data.includes(comment.textContent)) fail("its comment is not shown");
    if (!isInView(firstLineOf(text), text.parentElement)) fail("its comment is out of view");
    if (!label.matches(".commented")) fail("its comment is not marked");
    if (!caption) return;
    const notes = caption.parentElement;
    if (!isInView(caption.getBoundingClientRect(), notes) && !notes.matches(".cut"))
      fail("cut off unseen");
    // Scroll to the end of this comment, to check that the next comment opens at its start.
    notes.scrollTop = notes.scrollHeight;
  };
  const visit = () => {
    const replies = find(".branches .chip:not(.leave)").length;
    for (let choice = 0; choice < Math.max(1, replies); ++choice) {
      if (find(".controls .next")[0].getAttribute("aria-disabled") === "true") return;
      for (let i = 0; i < choice; ++i) press("ArrowDown");
      press("ArrowRight");
      look();
      visit();
      press("ArrowLeft");
    }
  };
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  visit();
  return seen;
}

async function assertAllInView(page, least) {
  await page.expect(".summary[aria-busy]", []);
  await page.expect(".player b", /./);
  const { faults, ...counts } = await page.evaluate(stepThrough);
  assert.deepEqual(faults.slice(0, 5), []);
  for (const [name, count] of Object.entries(least))
    assert(counts[name] >= count, `${counts[name]} ${name}`);
}

const SIZES = { "a phone": PHONE, "a phone on its side": PHONE_ON_ITS_SIDE, "a desktop": DESK };

/** Runs in the page. Returns the share of the picture's pixels that are unlike those of a PNG. */
async function differenceFrom(base64) {
  const pixelsOf = async (image) => {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.getContext("2d").getImageData(0, 0, width, height).data;
  };
  const shown = await pixelsOf(find("dialog img")[0]);
  const given = await pixelsOf(
    Object.assign(new Image(), { src: `data:image/png;base64,${base64}` }),
  );
  if (shown.length !== given.length) return 1;
  return shown.filter((value, i) => Math.abs(value - given[i]) > 128).length / shown.length;
}

inEveryEngine(["disk"], ({ open }) => {
  test("on a phone, the position becomes the program's picture, and Back closes it", async (t) => {
    const options = { language: "zh", notation: "chinese", ply: 5 };
    const page = await open(t, program(root, ["render-html", ANNOTATED], options), PHONE);
    await page.button("图片");
    const differenceAt = (ply, theme) => {
      const png = program(root, ["render-png", ANNOTATED], { ...options, ply, theme, width: 1200 });
      return page.evaluate(differenceFrom, png.toString("base64"));
    };
    for (const theme of ["wood", "mono"]) {
      await page.set("配色", theme);
      await page.expect("dialog a[download$='-5.png']", ["保存"]);
      const [same, other] = [await differenceAt(5, theme), await differenceAt(4, theme)];
      assert(same < 0.002 && same < other / 2, `${theme}: ${same} and ${other}`);
    }
    await page.picture("picture");
    await page.go(-1);
    await page.expect("dialog[open]", []);
    await page.expect(".move[aria-current]", /./);
  });

  for (const [screen, size] of Object.entries(SIZES)) {
    test(`on ${screen}, each move and its comment are in view`, async (t) => {
      const shuffle = ["h0g2", "h9g7", "g2h0", "g7h9"];
      const said = (i) => `{${"Words. ".repeat([1, 12, 150][i % 3])}}`;
      const main = Array.from(
        { length: 24 },
        (_, i) =>
          `${shuffle[i % 4]} ${said(i)} (${i % 2 ? "a6a5" : "a3a4"} ${said(i + 1)} ${i % 2 ? "i3i4" : "i6i5"} ${said(i + 2)})`,
      );
      const cwd = scratch(t, {
        "book.pgn": `[Event "${"Long title ".repeat(20)}"]\n${main.join("\n")} *`,
      });
      const page = await open(
        t,
        program(cwd, ["render-html", "book.pgn", ANNOTATED], { rules: "none" }),
        size,
      );
      await assertAllInView(page, { moves: 72, comments: 72, inVariations: 48 });
    });

    test(
      `on ${screen}, so are those of an annotated book game in the app`,
      needsReference,
      async (t) => {
        const cwd = scratch(t);
        run(
          cwd,
          "bsdtar",
          "-xf",
          join(reference, "library/library.tar.xz"),
          "--strip-components=2",
          "library/7.象棋绝杀108招-翔宇/第28局羊车竹引法.xqf",
        );
        const page = await open(t, readFileSync(process.env.XIANGQI_APP), size);
        await page.set("Language", "zh");
        await page.chooseFiles(join(cwd, readdirSync(cwd)[0]), ANNOTATED);
        await assertAllInView(page, { moves: 369, comments: 80, inVariations: 339 });
        await page.press("ArrowRight");
        await page.picture(`book-${size[0]}`);
      },
    );
  }

  test("a page can be left while it rewrites its own address", async (t) => {
    for (let round = 0; round < 3; ++round) {
      const page = await open(t, `<p>page ${round}</p>`);
      assert.deepEqual(await page.texts("p"), [`page ${round}`]);
      await page.assertNoErrors();
      await page.evaluate(() => {
        let count = 0;
        const timer = setInterval(() => {
          history.replaceState(null, "", `#${++count}`);
          if (count === 40) clearInterval(timer);
        }, 8);
      });
    }
  });

  test("the page for preparing against a player has a table, two trees, problems and games", async (t) => {
    const games =
      '[Red "许"][Black "b"] h2e2 h7e7 1-0\n\n[Red "c"][Black "许"] h2e2 h7e7 1-0\n\n[Red "许"][Black "d"] c3c4 1/2-1/2\n';
    const cwd = scratch(t, { "games.pgn": games, "problem.pgn": '[Title "p"][Mover "许"] h2e2 *' });
    for (const language of ["vi", "en", "zh-Hant", "zh"]) {
      program(cwd, ["stats", "games.pgn", "--openings", "--force", "-o", "tree.pgn"], {
        player: "许",
        depth: 2,
        to: "pgn",
        language,
      });
      const html = program(cwd, ["render-html", "tree.pgn", "problem.pgn", "games.pgn"], {
        language: "zh",
      });
      const page = await open(t, html, PHONE);
      await page.expect(".openings thead th", ["开局", "局数", "得分率", "执红", "执黑"]);
      const score = (wins, draws, losses) =>
        ({
          zh: `${wins}胜${draws}和${losses}负`,
          "zh-Hant": `${wins}勝${draws}和${losses}負`,
        })[language] ?? `+${wins} =${draws} -${losses}`;
      await page.expect(".openings tbody td", [
        ...["2", `50.0% ${score(1, 0, 1)}`, `100.0% ${score(1, 0, 0)}`, `0.0% ${score(0, 0, 1)}`],
        ...["1", `50.0% ${score(0, 1, 0)}`, `50.0% ${score(0, 1, 0)}`, "–"],
      ]);
      if (language !== "zh") continue;
      await page.picture("9-openings");
      await page.click(".games");
      await page.expect(".row .kind", [
        "开局统计",
        "着法树",
        "着法树",
        "习题",
        "对局",
        "对局",
        "对局",
      ]);
      await page.picture("10-kinds");
      await page.click(".row:nth-child(4)");
      await page.expect(".tally b", ["1. 炮二平五"]);
      await page.expect(".place h2", /黑/);
      await page.picture("11-tree");
    }
  });
});

inEveryEngine(["HTTP"], ({ open, beside }) => {
  test("a page keeps its place through a reload, and Back closes its list", async (t) => {
    const page = await open(t, program(root, ["render-html", "samples/games"]), PHONE);
    await page.button("Game 1 of 7");
    await page.set("Search players, events, openings", "doubled");
    await page.click(".row");
    await page.click(".controls .next");
    await page.set("Notation", "iccs");
    await page.click(".games");
    await page.go(-1);
    await page.expect(".caption", /^1\. H2-E2/);
    await page.reload();
    await page.expect(".caption", /^1\. H2-E2/);
    await page.click(".games");
    await page.expect(".list [role=status]", ["1 game"]);
  });

  test("an embedded viewer fits into the page that hosts it", async (t) => {
    beside("xiangqi.mjs", readFileSync(process.env.XIANGQI_MODULE));
    const page = await open(
      t,
      `<!doctype html><meta charset="utf-8"><html style="font-size: 10px">
      <div style="background: #fff; color: #000"><div id="light"></div></div>
      <div style="background: #000; color: #fff; display: flex"><p>Beside it</p><div id="row">Before</div></div>
      <dialog><div id="modal"></div></dialog>
      <script type="module">
        const xiangqi = await (await import("./xiangqi.mjs")).load();
        const show = (id) => xiangqi.show(document.getElementById(id), "[Event \\"e\\"] 1. C2=5 (1. P7+1) *");
        globalThis.shown = ["light", "row", "modal"].map(show);
      </script>`,
    );
    await page.expect(".place h2", ["e", "e"]);
    const looks = await page.evaluate(() => {
      const brightness = (colour) => Number(/\d+/.exec(colour));
      return find(".viewer").map((frame) => {
        const { color, backgroundColor, fontSize } = getComputedStyle(frame);
        const isOpaque = backgroundColor.startsWith("rgb(");
        const contrast = Math.abs(brightness(color) - brightness(backgroundColor));
        return isOpaque && contrast > 150 && fontSize === "16px" && frame.offsetWidth > 900;
      });
    });
    assert.deepEqual(looks, [true, true]);
    await page.driver.resize(...PHONE);
    assert(
      await page.evaluate(
        () =>
          document.documentElement.scrollWidth <= innerWidth &&
          find(".board")[1].getBoundingClientRect().width > 250,
      ),
    );

    await page.evaluate(() => document.querySelector("dialog").showModal());
    const length = await page.evaluate(() => history.length);
    await page.evaluate(() => find(".variation .move").at(-1).focus());
    await page.press("ArrowDown", "ArrowRight");
    await page.expect(".variation [aria-current]", /P7\+1/);
    await page.press("Escape");
    await page.expect(".variation [aria-current]", []);
    assert(await page.evaluate(() => document.querySelector("dialog").open));
    const used = await page.evaluate(() =>
      ["Escape", "m", "]", "ArrowLeft", "x"].filter(
        (key) =>
          !find(".viewer")[0].dispatchEvent(
            new KeyboardEvent("keydown", { key, cancelable: true }),
          ),
      ),
    );
    assert.deepEqual(used, ["ArrowLeft"]);
    await page.press("Escape");
    assert(await until(() => page.evaluate(() => !document.querySelector("dialog").open)));
    assert.equal(await page.evaluate(() => history.length), length);

    await page.evaluate(() => globalThis.shown[1].remove());
    await page.expect(".place h2", ["e"]);
    await page.expect("#row", ["Before"]);
  });
});
