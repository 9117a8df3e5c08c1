// Makes xiangqi.html and the folder xiangqi-web in BUILD/package, from the TypeScript and from what
// emscripten has built in BUILD. tools/web/dist runs it in tools/web, with BUILD and the folder of the
// libraries' licences as its arguments.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

import { build, type Format, type Plugin } from "esbuild";
import { po } from "gettext-parser";

const buildFolder = process.argv[2] ?? "";
const licencesFolder = process.argv[3] ?? "";
const SAMPLES = ["games/central-cannon.pgn", "games/thirteen-moves.pgn", "broken/early-slip.pgn"];
const MAX_PAGE_BYTES = 5_000_000;

function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

function translationsIn(catalogue: string): Record<string, string> {
  const entries = Object.values(
    po.parse(read("../../lib/po/web", catalogue)).translations[""] ?? {},
  );
  return Object.fromEntries(
    entries.flatMap(({ msgid, msgid_plural, msgstr: [text] }) =>
      msgid && text ? [[msgid_plural ?? msgid, text]] : [],
    ),
  );
}

const packed = gzipSync(readFileSync(join(buildFolder, "engine.wasm")), { level: 9 }).toString(
  "base64",
);

/** Makes the default export of each module that generated.d.ts declares, except emscripten's. */
const generatedModules: Record<string, () => unknown> = {
  words: () => ({
    en: {},
    zh: translationsIn("zh.po"),
    "zh-Hant": translationsIn("zh_Hant.po"),
    vi: translationsIn("vi.po"),
  }),
  samples: () =>
    Object.fromEntries(SAMPLES.map((path) => [basename(path), read("../../samples", path)])),
  wasm: () => packed,
  worker: () => bundle("app/worker.ts", "iife"),
};

const generated: Plugin = {
  name: "generated",
  setup(plugin) {
    plugin.onResolve({ filter: /^xiangqi:/ }, ({ path }) => ({
      path: path.slice("xiangqi:".length),
      namespace: "xiangqi",
    }));
    plugin.onLoad({ filter: /./, namespace: "xiangqi" }, async ({ path }) => ({
      contents:
        path === "emscripten"
          ? read(buildFolder, "engine.js")
          : `export default ${JSON.stringify(await generatedModules[path]?.())}`,
    }));
  },
};

async function bundle(entry: string, format: Format, globalName?: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    format,
    globalName,
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    charset: "utf8",
    loader: { ".css": "text" },
    plugins: [generated],
  });
  return outputFiles.map((file) => file.text).join("");
}

function notices(): string {
  const texts = readdirSync(licencesFolder)
    .sort()
    .map((name): [string, string] => [basename(name, ".txt"), read(licencesFolder, name)]);
  texts.push(["fflate", read("node_modules/fflate/LICENSE")]);
  return [
    read("notices.txt"),
    ...texts.map(([name, text]) => `======== ${name} ========\n\n${text}`),
  ].join("\n");
}

/** Replaces a placeholder in the page, and throws if the placeholder is missing. */
function replacePlaceholder(
  page: string,
  mark: string | RegExp,
  text: (found: string) => string,
): string {
  if (page.search(mark) < 0) throw new Error(`app/index.html lacks ${String(mark)}`);
  return page.replace(mark, text);
}

/**
 * Adds the script, and a content security policy that forbids other scripts and all network use.
 */
function withScript(page: string, code: string): string {
  // esbuild escapes "</script" but not "<!--", after which a browser may miss the script's end tag.
  const script = code.replaceAll("<!--", "\\x3C!--");
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const guarded = replacePlaceholder(
    page,
    /<meta charset[^>]*>/,
    (charset) => `${charset}\n<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
  return replacePlaceholder(guarded, "<!-- script -->", () => `<script>${script}</script>`);
}

async function appPage(): Promise<string> {
  const escaped = notices().replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  let page = replacePlaceholder(
    read("app/index.html"),
    "<!-- style -->",
    () =>
      `<style>\n${["app/app.css", "viewer/board.css", "app/editor.css"].map((path) => read(path)).join("")}</style>`,
  );
  page = replacePlaceholder(
    page,
    "<!-- script -->",
    (mark) => `<template id="notices">${escaped}</template>\n${mark}`,
  );
  page = withScript(page, await bundle("app/main.ts", "iife"));
  if (Buffer.byteLength(page) >= MAX_PAGE_BYTES)
    throw new Error(`xiangqi.html has grown to ${Buffer.byteLength(page)} bytes`);
  return page;
}

/** Makes the package.json that lets npm install the module. */
function manifest(): string {
  const version = /project\(xiangqi VERSION ([\d.]+)/.exec(read("../../CMakeLists.txt"))?.[1];
  if (!version) throw new Error("CMakeLists.txt lacks the version");
  const fields = {
    name: "xiangqi-records",
    version,
    description: "Check, repair, convert and show Chinese-chess game records",
    type: "module",
    types: "./xiangqi.d.mts",
    exports: { ".": { types: "./xiangqi.d.mts", default: "./xiangqi.mjs" } },
  };
  return `${JSON.stringify(fields, null, 2)}\n`;
}

const destination = join(buildFolder, "package");
const moduleFolder = join(destination, "xiangqi-web");
rmSync(destination, { recursive: true, force: true });
mkdirSync(moduleFolder, { recursive: true });
const banner =
  "/*! NOTICES.txt, which comes with this file, names the libraries that are in it. */\n";
writeFileSync(join(moduleFolder, "xiangqi.mjs"), banner + (await bundle("module/index.ts", "esm")));
// TypeScript looks for the types of an .mjs file under this name.
cpSync("module/api.ts", join(moduleFolder, "xiangqi.d.mts"));
cpSync("example", moduleFolder, { recursive: true });
writeFileSync(join(moduleFolder, "NOTICES.txt"), notices());
writeFileSync(join(moduleFolder, "package.json"), manifest());
// checker.html exposes checker.ts without the app's screens, for the tests and the benchmark.
const bare = `<!doctype html><meta charset="utf-8" /><input type="file" multiple /><input type="file" webkitdirectory />`;
writeFileSync(
  join(buildFolder, "checker.html"),
  withScript(`${bare}<!-- script -->`, await bundle("app/checker.ts", "iife", "checking")),
);
writeFileSync(join(destination, "xiangqi.html"), await appPage());
