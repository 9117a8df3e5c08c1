// Drives Chromium, Firefox and WebKit through one small interface. Each `launch` takes a folder for
// that browser alone, in which its downloads are saved too.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const puppeteer = createRequire(new URL("../../tools/web/", import.meta.url))("puppeteer-core");

/**
 * Returns the program that the environment variable names, or else the first of `names` on the
 * PATH.
 */
export function findProgram(variable, ...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((at) =>
    names.map((name) => join(at, name)),
  );
  const found = process.env[variable] ?? paths.find(existsSync);
  assert(found, `${names[0]} is not on the PATH; install it, or set ${variable}`);
  return found;
}

async function launchByPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  page.on("dialog", (dialog) => dialog.accept().catch(() => undefined));
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script) => page.evaluate(script),
    resize: (width, height) => page.setViewport({ width, height }),
    click: (x, y) => page.mouse.click(x, y),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    chooseFiles: async (selector, paths) => (await page.$(selector)).uploadFile(...paths),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

function miniBrowser() {
  const folders = readdirSync("/usr/lib").map((name) => join("/usr/lib", name, "webkit2gtk-4.1"));
  const found =
    process.env.MINIBROWSER ?? folders.map((at) => join(at, "MiniBrowser")).find(existsSync);
  assert(found, "WebKit's MiniBrowser was not found; install it, or set MINIBROWSER");
  return found;
}

/** The codes by which the WebDriver protocol names special keys. */
const KEYS = {
  Enter: "\uE007",
  Control: "\uE009",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function launchWebKit(folder) {
  // Restyle the browser's toolbar, which otherwise keeps the window wider than a phone.
  mkdirSync(join(folder, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(
    join(folder, ".config/gtk-3.0/gtk.css"),
    "* { min-width: 0; padding: 0; margin: 0; font-size: 4px; }",
  );
  const port = await freePort();
  const command = [
    findProgram("WEBKIT_DRIVER", "WebKitWebDriver"),
    "--host=127.0.0.1",
    `--port=${port}`,
  ];
  // Compositing without a graphics card would double the time of each test.
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1600x1200x24", ...command], {
    env: {
      ...process.env,
      HOME: folder,
      XDG_CONFIG_HOME: join(folder, ".config"),
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
    stdio: "ignore",
    detached: true,
  });
  const stop = () => process.kill(-driver.pid);
  let base = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    for (let tries = 0; !(await send("GET", "/status").catch(() => false)); ++tries) {
      assert(tries < 600, "WebKitWebDriver did not start");
      await sleep(100);
    }
    const options = { binary: miniBrowser(), args: ["--automation"] };
    const capabilities = {
      alwaysMatch: { "webkitgtk:browserOptions": options, timeouts: { script: 300_000 } },
    };
    base += `/session/${(await send("POST", "/session", { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const run = (script) => send("POST", "/execute/sync", { script: `return ${script}`, args: [] });
  const act = (source) => send("POST", "/actions", { actions: [{ id: source.type, ...source }] });
  function pressAlong(...points) {
    const [first, ...rest] = points.map(([x, y]) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
    }));
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    return act({ type: "pointer", actions: [first, down, ...rest, up] });
  }
  return {
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    run,
    async resize(width, height) {
      for (let tries = 0; ; ++tries) {
        const [innerWidth, innerHeight] = await run("[innerWidth, innerHeight]");
        if (innerWidth === width && innerHeight === height) return;
        assert(tries < 20, `the page is ${innerWidth} by ${innerHeight}`);
        const outer = await send("GET", "/window/rect");
        await send("POST", "/window/rect", {
          width: outer.width + width - innerWidth,
          height: outer.height + height - innerHeight,
        });
        await sleep(300);
      }
    },
    click: (x, y) => pressAlong([x, y]),
    drag: pressAlong,
    press(...keys) {
      const steps = (type) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
      return act({ type: "key", actions: [...steps("keyDown"), ...steps("keyUp").reverse()] });
    },
    async chooseFiles(value, paths) {
      const [id] = Object.values(await send("POST", "/element", { using: "css selector", value }));
      await send("POST", `/element/${id}/value`, { text: paths.join("\n") });
    },
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    close: () => send("DELETE", "").finally(stop),
  };
}

export const ENGINES = {
  Chromium: (folder) =>
    launchByPuppeteer({
      executablePath: findProgram("CHROMIUM", "chromium"),
      args: [
        "--disable-background-networking",
        "--lang=en-US",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
      downloadBehavior: { policy: "allow", downloadPath: folder },
    }),
  Firefox: (folder) =>
    launchByPuppeteer({
      browser: "firefox",
      executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
      extraPrefsFirefox: {
        "browser.download.folderList": 2,
        "browser.download.dir": folder,
        "browser.download.alwaysOpenPanel": false,
      },
    }),
  WebKit: launchWebKit,
};
