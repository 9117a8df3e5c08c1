// Checks that the module gives the same results as the program, on all the reference files.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import {
  assertSameBytes,
  assertSameList,
  filesIn,
  load,
  needsReference,
  program,
  programObjects,
  reference,
  root,
  scratch,
} from "./module-support.mjs";

const xiangqi = await load();
const FOLDERS = [
  ["formats", "files"],
  [".", "reports"],
];

for (const [parent, folder] of FOLDERS) {
  const cwd = join(reference, parent);

  test(
    `${folder}: validate and replay match the program for the whole folder`,
    needsReference,
    () => {
      const input = filesIn(cwd, folder);
      for (const options of [{}, { language: "zh", strict: true }]) {
        assertSameList(
          [...xiangqi.validate(input, options)],
          programObjects(cwd, "validate", [folder], options),
        );
      }
      for (const options of [{}, { language: "vi" }]) {
        assertSameList(
          [...xiangqi.replay(input, options)],
          programObjects(cwd, "replay", [folder], options),
        );
      }
      const options = { notation: "san" };
      const movesOf = (replays) => Array.from(replays, (replay) => replay.moves);
      assertSameList(
        movesOf(xiangqi.replay(input, options)),
        movesOf(programObjects(cwd, "replay", [folder], options)),
      );
    },
  );

  test(`${folder}: validate matches the program for each file given alone`, needsReference, (t) => {
    const loose = filesIn(cwd, folder).map(({ name, bytes }) => ({
      name: name.replaceAll("/", "-"),
      bytes,
    }));
    const flat = scratch(t, Object.fromEntries(loose.map(({ name, bytes }) => [name, bytes])));
    assertSameList(
      [...xiangqi.validate(loose)],
      programObjects(
        flat,
        "validate",
        loose.map(({ name }) => name),
      ),
    );
  });

  test(`${folder}: convert matches the program in every format`, needsReference, (t) => {
    const input = filesIn(cwd, folder);
    const { notations, writableEncodings: encodings } = xiangqi;
    const cases = xiangqi.writableFormats.flatMap(({ name: to, anyEncoding }, i) => [
      { to },
      {
        to,
        onError: "truncate",
        notation: notations[i % notations.length],
        ...(anyEncoding && { outputEncoding: encodings[i % encodings.length] }),
      },
    ]);
    cases.push(
      ...notations.map((notation, i) => ({
        notation,
        outputEncoding: encodings[(i + 3) % encodings.length],
      })),
    );
    cases.push(
      ...["xqwizard", "ccbridge", "xboard", "pychess", "excel"].map((name) => ({ for: name })),
    );

    for (const options of cases) {
      const { files } = xiangqi.convert(input, options);
      const what = JSON.stringify(options);
      if (files.length === 1) {
        assertSameBytes(files[0].bytes, program(cwd, ["convert", folder], options), what);
        continue;
      }
      // The module and the program differ in the prefix of a file name, and in how they number
      // files whose names clash.
      const out = scratch(t);
      program(cwd, ["convert", folder], { ...options, outDir: join(out, "out") });
      const contents = (list) => list.map(({ bytes }) => bytes).sort(Buffer.compare);
      const [ours, theirs] = [contents(files), contents(filesIn(out, "out"))];
      assert.ok(theirs.length > 1);
      assert.equal(ours.length, theirs.length, what);
      for (const [i, bytes] of theirs.entries()) assertSameBytes(ours[i], bytes, what);
    }
  });

  test(`${folder}: the HTML page matches the program's`, needsReference, () => {
    assertSameBytes(
      Buffer.from(xiangqi.renderHtml(filesIn(cwd, folder))),
      program(cwd, ["render-html", folder]),
    );
  });
}

test("a game's whole tree of moves matches the program's", (t) => {
  const record = "1. h2e2 (1. c3c4 {Or} g6g5 (1... b7c7)) h9g7 *";
  const cwd = scratch(t, { "a.pgn": record });
  const input = [{ name: "a.pgn", bytes: Buffer.from(record) }];
  const replays = [...xiangqi.replay(input, { variations: true })];
  assert.equal(replays[0].tree.length, 5);
  assertSameList(replays, programObjects(cwd, "replay", ["a.pgn"], { variations: true }));
  const options = { to: "positions", variations: true };
  const [file] = xiangqi.convert(input, options).files;
  assertSameBytes(file.bytes, program(cwd, ["convert", "a.pgn"], options));
});

test("validate matches the program on the corpus", needsReference, () => {
  const cwd = join(reference, "corpus");
  const verdicts = [...xiangqi.validate(filesIn(cwd, "ccpd.tar.xz"))];
  assert.equal(verdicts.length, 14_342);
  assertSameList(verdicts, programObjects(cwd, "validate", ["ccpd.tar.xz"]));
});

test("solve matches the program, node for node", () => {
  const input = filesIn(root, "samples");
  for (const options of [
    { language: "zh" },
    { extract: true },
    { checksOnly: true, nodes: 40, onError: "truncate" },
    { max: 2, to: "jsonl" },
  ]) {
    const { files, solutions } = xiangqi.solve(input, options);
    assertSameBytes(files[0].bytes, program(root, ["solve", "samples"], options));
    const report = program(root, ["solve", "samples", "--report=-", "-o/dev/null"], options);
    const lines = report.toString().trimEnd().split("\n");
    assertSameList(
      solutions,
      lines.map((line) => JSON.parse(line)),
    );
  }
  assert.throws(() => xiangqi.solve(input, { max: 0 }), TypeError);
});
