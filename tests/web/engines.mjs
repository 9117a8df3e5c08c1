// Runs the same tests in each browser engine, using the page as a person would. XIANGQI_ENGINES
// restricts the run to the engines that it names, and XIANGQI_SCREENSHOTS names a folder for
// screenshots. XIANGQI_PATIENCE_MS is how long to wait for the page before a test fails.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, before, describe } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";

import { ENGINES } from "./drivers.mjs";

export const DESK = [1366, 768];
/** The width and height of a phone's screen, less the browser's own bars. */
export const PHONE = [390, 664];
export const PHONE_ON_ITS_SIDE = [750, 340];
const PATIENCE_MS = Number(process.env.XIANGQI_PATIENCE_MS ?? 60_000);

/**
 * Runs in the page. Returns the visible elements that match a selector, including those in shadow
 * roots. If `words` is given, an element must also have that text or label.
 */
function findInPage(selector, words) {
  const hosts = [...document.querySelectorAll("div")].filter((each) => each.shadowRoot);
  return [document, ...hosts.map((host) => host.shadowRoot)]
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((element) => element.getClientRects().length > 0)
    .filter(
      (element) =>
        !words ||
        element.getAttribute("aria-label") === words ||
        (!element.matches("select") && element.textContent.includes(words)),
    );
}

/** Calls `ask` repeatedly until its answer satisfies `passes`, or until the time runs out. */
export async function until(ask, passes = Boolean) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(40)) {
    const value = await ask();
    if (passes(value) || Date.now() > end) return value;
  }
}

class Page {
  constructor(engine, driver, downloads) {
    Object.assign(this, { engine, driver, downloads });
  }

  /** Runs `work` in the page, where it can call `findInPage` by the name `find`. */
  async evaluate(work, ...values) {
    const call = `(${work})(...${JSON.stringify(values)})`;
    return (await this.driver.run(`(async (find) => ${call})(${findInPage})`)) ?? undefined;
  }

  async goto(url, [width, height] = DESK) {
    await this.driver.resize(width, height);
    await this.load(() => this.driver.goto(url));
  }

  async reload() {
    await this.assertNoErrors();
    await this.load(() => this.driver.reload());
  }

  /**
   * Firefox's driver reports a navigation as finished too early if the old page rewrites its own
   * address just then, as the viewer does after each move. So wait until the old page is gone.
   */
  async load(navigate) {
    await this.evaluate(() => (globalThis.isOldPage = true));
    await navigate();
    const isLoaded = () => !globalThis.isOldPage && document.readyState === "complete";
    // A script is refused while the browser is between pages, so a failure only means "not yet".
    assert(await until(() => this.evaluate(isLoaded).catch(() => false)), "the page did not load");
    await this.watchForErrors();
  }

  watchForErrors() {
    return this.evaluate(() => {
      const errors = (globalThis.errors = []);
      addEventListener("error", (event) => errors.push(event.message));
      addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
      console.error = (error) => errors.push(String(error));
      // Record the size of each download, by which to tell when the saved file is complete.
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => {
        if (blob instanceof File) globalThis.lastSaved = blob.size;
        return createObjectURL(blob);
      };
    });
  }

  async assertNoErrors() {
    assert.deepEqual(await this.evaluate(() => globalThis.errors), []);
  }

  /** Moves through the browser's history: -1 presses Back, and 1 presses Forward. */
  go(steps) {
    return this.evaluate(
      (steps) =>
        new Promise((resolve) => {
          addEventListener("popstate", () => resolve(), { once: true });
          history.go(steps);
        }),
      steps,
    );
  }

  texts(selector) {
    return this.evaluate(
      (selector) =>
        find(selector).map((element) =>
          element.matches("input, select, textarea")
            ? element.value
            : element.innerText.replace(/\s+/g, " ").trim(),
        ),
      selector,
    );
  }

  /** Waits until the selector shows these texts, or texts that together match this pattern. */
  async expect(selector, expected) {
    const isPattern = expected instanceof RegExp;
    const texts = await until(
      () => this.texts(selector),
      (texts) => (isPattern ? expected.test(texts.join("|")) : isDeepStrictEqual(texts, expected)),
    );
    if (isPattern)
      assert.match(texts.join("|"), expected, `${selector}: ${texts.join("|")} is not ${expected}`);
    else assert.deepEqual(texts, expected);
  }

  /** Clicks with the real mouse pointer, so the element must not be covered by another. */
  async click(selector, words) {
    const middle = async (selector, words) => {
      const [element] = find(selector, words);
      element?.scrollIntoView({ block: "nearest" });
      const before = element?.getBoundingClientRect();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      if (!element?.isConnected || element.getBoundingClientRect().y !== before.y) return false;
      const [x, y] = [before.x + before.width / 2, before.y + before.height / 2];
      return element.contains(element.getRootNode().elementFromPoint(x, y)) && [x, y];
    };
    const point = await until(() => this.evaluate(middle, selector, words));
    assert(point, `nothing to click: ${selector} ${words ?? ""}`);
    await this.driver.click(...point);
  }

  /** Scrolls to the board that takes moves, and returns where these points are on the screen. */
  placesOf(...points) {
    return this.evaluate(async (points) => {
      const [board] = find(".board[role=application]");
      board.scrollIntoView({ block: "nearest" });
      await new Promise((resolve) => requestAnimationFrame(resolve));
      // The points are evenly spaced around the middle of the board, so any piece gives the scale.
      const { x, y, width, height } = board.getBoundingClientRect();
      const offsetOf = (name) => [name.charCodeAt(0) - "e".charCodeAt(0), 4.5 - Number(name[1])];
      const piece = board.querySelector(".piece");
      const { height: units } = board.viewBox.baseVal;
      const drawnY = piece.transform.baseVal[0].matrix.f;
      const step = (((drawnY - units / 2) / offsetOf(piece.dataset.point)[1]) * height) / units;
      return points
        .map(offsetOf)
        .map(([right, down]) => [x + width / 2 + right * step, y + height / 2 + down * step]);
    }, points);
  }

  async tap(...points) {
    for (const place of await this.placesOf(...points)) await this.driver.click(...place);
  }

  async drag(from, to) {
    await this.driver.drag(...(await this.placesOf(from, to)));
  }

  /** The names of the points of the board's marks that match a selector, sorted. */
  points(selector) {
    return this.evaluate(
      (selector) =>
        find(selector)
          .map((mark) => mark.dataset.point)
          .sort(),
      selector,
    );
  }

  button(words) {
    return this.click("button", words);
  }

  /** Gives a value to the field or list with this label, or to the page's text box. */
  async set(label, value) {
    const give = (label, value) => {
      const scope = find("dialog[open]").length > 0 ? "dialog " : "";
      const [field] = label ? find(`${scope}[aria-label="${label}"]`) : find("textarea");
      if (!field) return false;
      field.value = value;
      if (field.value !== value || field.selectedOptions?.[0].disabled) return false;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
      return true;
    };
    assert(await until(() => this.evaluate(give, label, value)), `${label} cannot be ${value}`);
  }

  async press(...keys) {
    for (const key of keys) await this.driver.press(...key.split("+"));
  }

  /** Pastes text through the real clipboard, with the keyboard shortcuts. */
  async paste(text) {
    await this.evaluate((text) => {
      const box = document.body.appendChild(document.createElement("textarea"));
      box.value = text;
      box.focus();
      box.select();
    }, text);
    await this.press("Control+c");
    await this.evaluate(() => document.body.lastChild.remove());
    await this.press("Control+v");
  }

  chooseFiles(...paths) {
    return this.driver.chooseFiles("input[multiple]", paths);
  }

  /** Returns the file that the browser has saved for the download link on the screen. */
  async download() {
    await this.expect("a[download]", /./);
    const [name] = await this.texts("a[download]");
    const size = await this.evaluate(() => globalThis.lastSaved);
    const path = join(this.downloads, name);
    assert(
      await until(() => existsSync(path) && statSync(path).size === size),
      `${name} was not saved`,
    );
    const bytes = readFileSync(path);
    rmSync(path);
    return { name, bytes };
  }

  async picture(name) {
    const folder = process.env.XIANGQI_SCREENSHOTS;
    if (!folder) return;
    await sleep(400);
    writeFileSync(join(folder, `${name}-${this.engine}.png`), await this.driver.screenshot());
  }
}

/**
 * Declares the tests once for each browser engine and origin ("disk" or "HTTP"). The tests get two
 * functions. `open(t, bytes, size)` shows a page at a new URL, so that it has no stored state.
 * `beside(name, bytes)` puts a file next to that page.
 */
export function inEveryEngine(origins, declare) {
  for (const engine of process.env.XIANGQI_ENGINES?.split(",") ?? Object.keys(ENGINES)) {
    describe(engine, () => {
      let folder, page, server;
      let pages = 0;
      before(async () => {
        folder = mkdtempSync(join(tmpdir(), "xiangqi-"));
        server = createServer(({ url }, response) => {
          const path = join(folder, basename(url));
          const type = url.endsWith(".mjs") ? "text/javascript" : "text/html";
          if (existsSync(path))
            response.writeHead(200, { "content-type": type }).end(readFileSync(path));
          else response.writeHead(404).end();
        });
        await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
        page = new Page(engine, await ENGINES[engine](folder), folder);
      });
      after(async () => {
        server?.close().closeAllConnections();
        await page?.driver.close();
        rmSync(folder, { recursive: true, maxRetries: 10 });
      });
      const beside = (name, bytes) => writeFileSync(join(folder, name), bytes);
      for (const origin of origins) {
        const open = async (t, bytes, size) => {
          const name = `page-${++pages}.html`;
          beside(name, bytes);
          const base =
            origin === "disk"
              ? pathToFileURL(folder).href
              : `http://127.0.0.1:${server.address().port}`;
          await page.goto(`${base}/${name}`, size);
          t.after(() => page.assertNoErrors());
          return page;
        };
        describe(`from ${origin}`, () => declare({ open, beside, origin }));
      }
    });
  }
}
