// Helpers for the tests of the module and of the checker. tools/dist web sets their environment.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const { load } = await import(pathToFileURL(process.env.XIANGQI_MODULE));

export const reference = process.env.XIANGQI_REFERENCE_DATA ?? join(root, "../shared");
/**
 * Test options that skip a test if the reference data is missing. With XIANGQI_REQUIRE_DATA=1
 * the test is never skipped.
 */
export const needsReference = {
  skip:
    !existsSync(reference) &&
    process.env.XIANGQI_REQUIRE_DATA !== "1" &&
    `no reference data in ${reference}`,
};

export const bytesOf = (text) => new TextEncoder().encode(text);
export const textOf = (bytes) => new TextDecoder().decode(bytes);
export const sample = (path) => readFileSync(join(root, "samples", path));

/** Makes a temporary folder with these files, which is removed after the test. */
export function scratch(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "xiangqi-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

/** Reads these files and folders as input for the module, with names relative to `cwd`. */
export function filesIn(cwd, ...paths) {
  return paths.flatMap((name) =>
    statSync(join(cwd, name)).isDirectory()
      ? readdirSync(join(cwd, name)).flatMap((entry) => filesIn(cwd, `${name}/${entry}`))
      : [{ name, bytes: readFileSync(join(cwd, name)) }],
  );
}

/**
 * Runs a command and returns its output. Exit status 1 is allowed, as it only means a broken game.
 */
export function run(cwd, command, ...args) {
  const env = { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "" };
  const done = spawnSync(command, args, { cwd, env, maxBuffer: 1 << 30 });
  assert.ok(
    done.status === 0 || done.status === 1,
    `${command} ${args.join(" ")}: ${done.error ?? done.stderr}`,
  );
  return done.stdout;
}

/** Runs the Linux program with the command-line flags that correspond to the module's options. */
export function program(cwd, args, options = {}) {
  const flags = Object.entries(options).flatMap(([name, value]) => {
    const flag =
      name === "language" ? "--lang" : `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    return value === true ? [flag] : [value].flat().map((each) => `${flag}=${each}`);
  });
  return run(cwd, process.env.XIANGQI_PROGRAM, ...args, ...flags);
}

/** Returns the JSON objects that the program prints for `validate --json` or `replay --json`. */
export function programObjects(cwd, command, paths, options) {
  const lines = program(cwd, [command, "--json", ...paths], options)
    .toString()
    .split("\n");
  return lines.slice(0, -1).map((line) => JSON.parse(line));
}

/** Compares two lists item by item, because a difference between whole long lists is unreadable. */
export function assertSameList(actual, expected) {
  assert.ok(expected.length > 0, "there is nothing to compare");
  for (const [i, each] of expected.entries()) assert.deepEqual(actual[i], each);
  assert.equal(actual.length, expected.length);
}

export function assertSameBytes(actual, expected, what = "the bytes") {
  if (Buffer.compare(actual, expected) === 0) return;
  const at = Math.max(0, expected.findIndex((byte, i) => byte !== actual[i]) - 20);
  const around = (bytes) =>
    JSON.stringify(Buffer.from(bytes.subarray(at, at + 80)).toString("latin1"));
  assert.fail(
    `${what}, from byte ${at}: ${around(actual)} (${actual.length} in all) is not ${around(expected)} (${expected.length})`,
  );
}
