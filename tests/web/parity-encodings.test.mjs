// Checks that the module and the program convert every byte sequence and every character alike.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  assertSameBytes,
  assertSameList,
  filesIn,
  load,
  program,
  programObjects,
  scratch,
} from "./module-support.mjs";

const xiangqi = await load();
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const BRACE = 0x7d;

/** Makes a PGN file with one game for each of the comments. */
function gamesWith(comments, encoding = "latin1") {
  const [before, after] = ['[Event "e"]\n[Red "r"]\n\n1. h2e2 {', "} *\n\n"].map((text) =>
    Buffer.from(text, encoding),
  );
  return Buffer.concat(comments.flatMap((comment) => [before, Buffer.from(comment), after]));
}

/**
 * Asserts that the module and the program read the bytes alike. Returns the number of distinct
 * characters read, so that the caller can check that the input was really decoded.
 */
function compareReading(t, bytes, encoding) {
  const cwd = scratch(t, { "codes.pgn": bytes });
  const replays = [...xiangqi.replay(filesIn(cwd, "codes.pgn"), { encoding })];
  assertSameList(replays, programObjects(cwd, "replay", ["codes.pgn"], { encoding }));
  return new Set(replays.map((replay) => replay.moves[0]?.comment ?? "").join("")).size;
}

for (const [encoding, least] of [
  ["gb18030", 23_900],
  ["gbk", 23_900],
  ["big5", 18_000],
]) {
  test(`module and program agree on every two bytes of ${encoding}`, (t) => {
    // After an invalid first byte a brace ends the comment, so each pair with a brace gets its own
    // game.
    const seconds = range(0, 0xff).filter((byte) => byte !== BRACE);
    const comments = range(0x80, 0xff).flatMap((first) => [
      seconds.flatMap((second) => [first, second, 0x20]),
      [first, BRACE],
    ]);
    const found = compareReading(t, gamesWith(comments), encoding);
    assert.ok(found > least, `only ${found}`);
  });
}

test("module and program agree on every four-byte code of gb18030", (t) => {
  const halves = range(0x81, 0xfe).flatMap((first) =>
    range(0x30, 0x39).map((second) => [first, second]),
  );
  const comments = halves.map((front) => halves.flatMap((back) => [...front, ...back, 0x20]));
  const found = compareReading(t, gamesWith(comments), "gb18030");
  assert.ok(found > 1_087_000, `only ${found}`);
});

for (const encoding of ["windows-1252", "windows-1258"]) {
  test(`module and program agree on every byte of ${encoding}, alone and after a letter`, (t) => {
    const found = compareReading(
      t,
      gamesWith(range(0x80, 0xff).map((byte) => [0x5b, byte, 0x61, byte, 0x5d])),
      encoding,
    );
    assert.ok(found > 110, `only ${found}`);
  });
}

test("module and program agree on every code unit of UTF-16", (t) => {
  const blocks = range(0, 0xff).map((high) =>
    range(high === 0 ? 0x80 : 0, 0xff).map((low) => (high << 8) | low),
  );
  const bytes = gamesWith(
    blocks.map((units) => Buffer.from(String.fromCharCode(...units) + "𠀀", "utf16le")),
    "utf16le",
  );
  assert.ok(compareReading(t, bytes, "utf-16le") > 63_000);
  assert.ok(compareReading(t, bytes.swap16(), "utf-16be") > 63_000);
});

test("module and program write every character alike in every encoding", (t) => {
  const blocks = range(0, 0x10ff).filter((high) => high < 0xd8 || high > 0xdf);
  const comments = blocks.map((high) =>
    String.fromCodePoint(...range(high === 0 ? 0x80 : high << 8, (high << 8) | 0xff)),
  );
  const cwd = scratch(t, { "all.pgn": gamesWith(comments) });
  for (const outputEncoding of xiangqi.writableEncodings) {
    const options = { encoding: "utf-8", outputEncoding };
    const { files, written } = xiangqi.convert(filesIn(cwd, "all.pgn"), options);
    assert.ok(written >= comments.length - 1, `only ${written}`);
    assertSameBytes(files[0].bytes, program(cwd, ["convert", "all.pgn"], options), outputEncoding);
  }
});
