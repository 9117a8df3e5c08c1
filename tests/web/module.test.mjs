// Tests the module's API on inputs that the tests make themselves.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";

import {
  assertSameBytes,
  assertSameList,
  bytesOf,
  filesIn,
  load,
  program,
  programObjects,
  root,
  run,
  sample,
  scratch,
  textOf,
} from "./module-support.mjs";

const xiangqi = await load();
const handedOut = dirname(process.env.XIANGQI_MODULE);
const file = (name, text = "h2e2 h9g7 *\n") => ({ name, bytes: bytesOf(text) });
const namesOf = (input) => [...xiangqi.validate(input)].map((verdict) => verdict.file);
const game = (moves, tags = "") => `[Event "e"]\n${tags}\n${moves} *\n\n`;

test("text, bytes and files are all accepted as input", () => {
  const text = "1. 炮二平五 马８进７ *";
  for (const [input, name] of [
    [text, "-"],
    [bytesOf(text), "-"],
    [[file("对局.txt", text)], "对局.txt"],
  ]) {
    const verdicts = [...xiangqi.validate(input)];
    assert.deepEqual(
      verdicts.map((each) => [each.file, each.game, each.ok, each.plies]),
      [[name, 1, true, 2]],
    );
  }
  assert.deepEqual([...xiangqi.validate([])], []);
  assert.equal(xiangqi.validate("").next().value.diagnostics[0].code, "no-game");
});

test("a folder is read sorted, without hidden or unknown files; other files keep their order", () => {
  const folder = [
    file("f/b.pgn"),
    file("f/.git/a.pgn"),
    file("f/notes.md", "Hello."),
    file("f/a/z.pgn"),
    file("f/__proto__"),
  ];
  assert.deepEqual(
    namesOf([file("z.pgn"), ...folder, file("z.pgn"), file(".a.pgn"), file("f", "Hello.")]),
    ["z.pgn", "f/__proto__", "f/a/z.pgn", "f/b.pgn", "z.pgn", ".a.pgn", "f"],
  );
});

test("each reading option works as the program's does", (t) => {
  const cwd = scratch(t, { "own/repeat.pgn": game("h0g2 h9g7 g2h0 g7h9 ".repeat(2)) });
  cpSync(join(root, "samples"), join(cwd, "own/samples"), { recursive: true });
  const input = filesIn(cwd, "own");
  const plain = [...xiangqi.replay(input)];
  assertSameList(plain, programObjects(cwd, "replay", ["own"]));
  for (const options of [
    { from: "wxf" },
    { encoding: "big5" },
    { inputNotation: "wxf" },
    { rules: "none" },
    { repetitions: 2 },
    { moveLimit: 4 },
    { allow: ["result-mismatch"] },
    { deny: ["played-on"], repetitions: 2 },
    { strict: true, repetitions: 2 },
    { language: "zh-Hant" },
    { notation: "vietnamese" },
  ]) {
    const replays = [...xiangqi.replay(input, options)];
    assert.notDeepEqual(replays, plain, JSON.stringify(options));
    assertSameList(replays, programObjects(cwd, "replay", ["own"], options));
  }
});

test("games are read as they are asked for, and reads may overlap", () => {
  const bytes = bytesOf(game("h2e2").repeat(200_000));
  const [one, other] = [
    xiangqi.validate(bytes),
    xiangqi.validate([file("a/1.pgn"), file("a/2.pgn"), file("b.pgn")]),
  ];
  assert.deepEqual(
    [one.next().value.game, other.next().value.file, one.next().value.game],
    [1, "a/1.pgn", 2],
  );
  bytes.set(bytesOf(game("b2e2")), bytes.length - game("h2e2").length);
  assert.deepEqual(
    [...other].map((each) => each.file),
    ["a/2.pgn", "b.pgn"],
  );
  let last;
  for (last of one);
  assert.match(last.fen, /4C2C1/);
});

/**
 * Runs a script with the module as `xiangqi`, limited to 32 MB of memory, and returns its output.
 */
function inLittleMemory(script) {
  const start = "const xiangqi = await (await import(process.env.XIANGQI_MODULE)).load();";
  return run(
    root,
    process.execPath,
    "--wasm-max-mem-pages=500",
    "--input-type=module",
    "-e",
    start + script,
  ).toString();
}

test("a read that is abandoned early frees its memory", () => {
  const printed = inLittleMemory(`let sound = 0;
    const long = '[Event "e"]\\n[Red "r"]\\nh2e2 {' + "x".repeat(20_000) + "} *\\n\\n";
    for (let i = 0; i < 200; i++) for (const verdict of xiangqi.validate(long.repeat(40))) if ((sound += verdict.ok)) break;
    for (let i = 0; i < 1000; i++) sound += xiangqi.validate(long).next().value.ok;
    console.log(sound);`);
  assert.equal(printed, "1200\n");
});

test("convert says what was left out, cut and lost", () => {
  const input = game("h2e2 {a comment}") + game("h2e2 h9h8") + game("h2e2 (a0b5) h9g7");
  const why = [...xiangqi.validate(input)][1].diagnostics[0].message;
  const { files, ...rest } = xiangqi.convert(input, { to: "moves" });
  assert.deepEqual(
    files.map(({ name, bytes }) => [name, textOf(bytes).split("\n").length - 1]),
    [["games.txt", 2]],
  );
  assert.deepEqual(rest, {
    written: 2,
    leftOut: [{ file: "-", game: 2, why }],
    cut: [{ file: "-", game: 3 }],
    withErrors: [],
    lost: [],
  });
  assert.deepEqual(xiangqi.convert(input, { to: "moves", allLosses: true }).lost[1], {
    what: "comments",
    games: 2,
  });
  const [{ why: mismatch }] = xiangqi.convert(sample("broken/wrong-result.pgn")).withErrors;
  assert.match(mismatch, /the recorded result is/);
  assert.deepEqual(xiangqi.convert(input, { to: "wxf" }).lost[0], { what: "comments", games: 2 });
  assert.deepEqual(
    xiangqi.convert(input, { onError: "truncate" }).cut.map((each) => each.game),
    [2, 3],
  );
  assert.equal(xiangqi.convert([file("a.pgn", "Hello.")]).leftOut[0].game, 0);
});

test("a one-game format makes a file for each game, with safe and distinct names", (t) => {
  const input = [
    file("a.pgn", game("h2e2") + game("b2e2")),
    file("A.txt"),
    file("f/con.pgn"),
    file("..\\x:.pgn"),
  ];
  const { files } = xiangqi.convert(input, { to: "xqf" });
  assert.deepEqual(
    files.map(({ name }) => name),
    ["a.xqf", "a-2.xqf", "A~2.xqf", "f/_con.xqf", ".._x_.xqf"],
  );
  assertSameBytes(
    files[1].bytes,
    program(scratch(t, { "a.pgn": input[0].bytes }), ["convert", "a.pgn"], { to: "xqf", game: 2 }),
  );
  assert.equal(xiangqi.convert(input, { for: "xqwizard" }).files.length, 5);
  assert.equal(xiangqi.convert([input[0]], { for: "excel" }).files[0].name, "a.csv");
});

test("renderHtml gives the program's page", () => {
  const chosen = {
    title: "</title>习题",
    ply: 3,
    flip: true,
    style: "western",
    notation: "wxf",
    language: "zh",
  };
  for (const [cwd, path] of [
    [root, "samples"],
    [join(root, "samples/games"), "central-cannon.pgn"],
  ]) {
    for (const options of [
      {},
      { handout: true, titles: true },
      { book: true, paper: "a5", theme: "mono" },
      chosen,
    ]) {
      assertSameBytes(
        bytesOf(xiangqi.renderHtml(filesIn(cwd, path), options)),
        program(cwd, ["render-html", path], options),
      );
    }
  }
});

test("pictures are the same bytes as the program's", () => {
  const path = "samples/games/thirteen-moves.pgn";
  const look = { ply: 9, width: 333, theme: "wood", flip: true, language: "zh" };
  for (const kind of ["png", "svg", "gif"]) {
    const [own, flags] =
      kind === "gif"
        ? [{ delay: 250 }, { delay: 250 }]
        : [
            { arrows: ["b0c2"], marks: ["e4"] },
            { arrow: "b0c2", mark: "e4" },
          ];
    const [picture] = xiangqi.renderPictures(filesIn(root, path), { ...look, ...own, kind });
    assertSameBytes(picture.bytes, program(root, [`render-${kind}`, path], { ...look, ...flags }));
  }
  const [cut, unread] = xiangqi.renderPictures(game("h2e2 a9a0") + game("", '[FEN "x"]'));
  assert.ok(cut.bytes.length > 0 && cut.error && unread.error);
  assert.equal(unread.bytes, null);
  assert.throws(() => xiangqi.renderPictures("h2e2", { width: 1 }), /from 100 to 4000/);
});

test("the module lists the same formats and options as the program", () => {
  const help = program(root, ["convert", "--help"]).toString().replace(/\s+/g, " ");
  const names = xiangqi.writableFormats.map((format) => format.name);
  for (const list of [
    names,
    xiangqi.readableFormats,
    xiangqi.writableEncodings,
    xiangqi.notations,
  ]) {
    assert.ok(help.includes(`: ${list.slice(0, -1).join(", ")} or ${list.at(-1)} `), list.join());
  }
  assert.ok(xiangqi.readableEncodings.includes("windows-1258"));
  assert.ok(program(root, ["--version"]).includes(` ${xiangqi.version}`));
});

test("a wrong argument is refused at once, and the error names it", () => {
  for (const [call, message] of [
    [() => xiangqi.validate(7), /input must be/],
    [() => xiangqi.validate(new ArrayBuffer(1)), /input must be/],
    [() => xiangqi.validate([{ name: "a" }]), /Uint8Array/],
    [() => xiangqi.validate([file("../a.pgn")]), /"..\/a.pgn" is not a name/],
    [() => xiangqi.validate([file("")]), /not a name/],
    [() => xiangqi.validate([file("f/a"), file("f/a/b")]), /two things .* "f\/a"/],
    [() => xiangqi.validate("", null), /must be an object/],
    [() => xiangqi.validate("", { to: "pgn" }), /no option "to"/],
    [() => xiangqi.validate("", { strict: "yes" }), /strict must be true or false/],
    [() => xiangqi.validate("", { repetitions: 1 }), /repetitions must be a whole number from 2/],
    [() => xiangqi.validate("", { from: "doc" }), /"doc" is not a format/],
    [() => xiangqi.validate("", { encoding: "gbk" }), /string has no encoding/],
    [() => xiangqi.validate("", { allow: ["illegal-move"] }), /not a code that can be allowed/],
    [() => xiangqi.replay("", { deny: ["nothing"] }), /"nothing" is not a code/],
    [() => xiangqi.convert("", { to: "mxq" }), /"mxq" is not a format that can be written/],
    [() => xiangqi.convert("", { to: "xqf", outputEncoding: "big5" }), /encoding/],
    [() => xiangqi.renderHtml("", { ply: -1 }), /ply must be/],
    [() => xiangqi.show(null, ""), /needs an element/],
  ]) {
    assert.throws(call, { name: "TypeError", message });
  }
  assert.ok(xiangqi.validate("h2e2").next().value.ok);
});

test("detaching the input's buffer during a read is an error", () => {
  const bytes = bytesOf("h2e2 *");
  const verdicts = xiangqi.validate([{ name: "a.pgn", bytes }]);
  structuredClone(bytes, { transfer: [bytes.buffer] });
  assert.throws(() => [...verdicts], /cannot read a\.pgn/);
});

test("running out of memory is an error, and the module still works afterwards", () => {
  const printed = inLittleMemory(`
    try { xiangqi.convert("h2e2 {" + "x".repeat(15e6) + "} *"); } catch (error) { console.log(error.message); }
    console.log(xiangqi.validate("h2e2").next().value.ok);`);
  assert.equal(printed, "there is not enough memory for this input\ntrue\n");
});

test("variations may nest as deep as for the program", (t) => {
  const text = game(`h2e2 ${"(b2e2 ".repeat(20_000)}${")".repeat(20_000)}`);
  const cwd = scratch(t, { "deep.pgn": text });
  assertSameList(
    [...xiangqi.validate(filesIn(cwd, "deep.pgn"))],
    programObjects(cwd, "validate", ["deep.pgn"]),
  );
  assertSameBytes(xiangqi.convert(text).files[0].bytes, program(cwd, ["convert", "deep.pgn"]));
});

test("archives, whole and damaged, give the program's verdicts", (t) => {
  const cwd = scratch(t, {
    "棋谱/中炮.pgn": sample("games/central-cannon.pgn"),
    "棋谱/十三著.xqf": sample("games/thirteen-moves.xqf"),
    "棋谱/.hidden.pgn": "h2e2",
  });
  const recipes = [
    ["a.zip"],
    ["a.7z"],
    ["a.tar"],
    ["a.tar.gz"],
    ["a.tar.xz"],
    ["a.tar.bz2"],
    ["a.tar.zst"],
    ["gnu.tar", "--format=gnutar"],
    ["pax.tar", "--format=pax"],
    ["gbk.zip", "--options=hdrcharset=GBK"],
    ...["bzip2", "deflate", "lzma2", "ppmd"].map((method) => [
      `${method}.7z`,
      `--options=compression=${method}`,
    ]),
  ];
  for (const [name, ...flags] of recipes) {
    run(cwd, "bsdtar", "-acf", name, ...flags, "棋谱");
    const [{ bytes }] = filesIn(cwd, name);
    const verdicts = [...xiangqi.validate([{ name, bytes }])];
    assert.deepEqual(verdicts.map((each) => [each.file, each.ok]).sort(), [
      [`${name}/棋谱/中炮.pgn`, true],
      [`${name}/棋谱/十三著.xqf`, true],
    ]);

    const damaged = {};
    for (let at = 7; at < Math.min(bytes.length, 4000); at += 53) {
      damaged[`d/cut-${at}-${name}`] = bytes.subarray(0, at);
      // Zstandard detects damage sooner in a 32-bit build, so its message differs from the
      // program's.
      if (name.endsWith(".zst")) continue;
      damaged[`d/flip-${at}-${name}`] = Uint8Array.from(bytes, (byte, i) =>
        i === at ? byte ^ 0x55 : byte,
      );
    }
    const folder = scratch(t, damaged);
    assertSameList(
      [...xiangqi.validate(filesIn(folder, "d"))],
      programObjects(folder, "validate", ["d"]),
    );
  }
  assert.deepEqual(namesOf(readFileSync(join(cwd, "a.zip"))).sort(), [
    "-/棋谱/中炮.pgn",
    "-/棋谱/十三著.xqf",
  ]);
});

test("a size near 4 GB in a binary record does not wrap around", (t) => {
  const input = game("h2e2 {a comment} (b2e2 {another}) h9g7");
  const damaged = {};
  for (const to of ["xqf", "cbr", "cbl"]) {
    const [{ bytes }] = xiangqi.convert(input, { to }).files;
    for (let at = 0; at + 4 <= bytes.length; at++) {
      // Skip the offsets that hold zeros, as most of each record is empty fields.
      if (bytes.subarray(at, at + 4).every((byte) => byte === 0)) continue;
      for (const size of [0xffffffff, 0xfffffff0, 0x80000000]) {
        const copy = Buffer.from(bytes);
        copy.writeUInt32LE(size, at);
        damaged[`d/${at}-${size}.${to}`] = copy;
      }
    }
  }
  const cwd = scratch(t, damaged);
  assertSameList([...xiangqi.validate(filesIn(cwd, "d"))], programObjects(cwd, "validate", ["d"]));
});

test("the example script runs", () => {
  const paths = ["games/thirteen-moves.xqf", "broken/early-slip.pgn"].map((path) =>
    join(root, "samples", path),
  );
  const { status, stdout, stderr } = spawnSync(process.execPath, [
    join(handedOut, "example.mjs"),
    ...paths,
  ]);
  assert.match(stderr.toString(), /^early-slip.pgn, game 1: error: .*\n1 written, 1 left out\n$/);
  assert.equal(status, 1);
  assertSameBytes(stdout, program(root, ["convert", ...paths], { notation: "wxf" }));
});

test("npm installs the packed module offline, and node and TypeScript find it by name", (t) => {
  const cwd = scratch(t, {
    "package.json": "{}",
    "use.mjs": `import { load } from "xiangqi-records";
      const xiangqi = await load();
      for (const { plies } of xiangqi.validate("1. 炮二平五 马８进７ *")) console.log(plies);
      // @ts-expect-error
      export const wrong = () => xiangqi.convert("", { notation: "klingon" });`,
  });
  const npm = (...args) => run(cwd, "npm", ...args, "--offline", "--silent", "--cache", "cache");
  const version = program(root, ["--version"]).toString().trim().split(" ").at(-1);
  npm("pack", handedOut);
  npm("install", `./xiangqi-records-${version}.tgz`);
  assert.equal(run(cwd, process.execPath, "use.mjs").toString(), "2\n");
  assert.match(readFileSync(join(cwd, "node_modules/xiangqi-records/NOTICES.txt"), "utf8"), /zlib/);
  const tsc = join(root, "tools/web/node_modules/.bin/tsc");
  const flags = "--noEmit --strict --checkJs --module nodenext --target es2022".split(" ");
  assert.equal(run(cwd, tsc, ...flags, "use.mjs").toString(), "");
});

test("the TypeScript declarations match the example and the module's real results", (t) => {
  const replays = [...xiangqi.replay(filesIn(root, "samples"))];
  const cwd = scratch(t, {
    "use.mts": `import { load, type Replay } from "./xiangqi.mjs";
      export const replays: Replay[] = ${JSON.stringify(replays)};
      // @ts-expect-error
      (await load()).convert("", { notation: "klingon" });`,
  });
  for (const name of ["xiangqi.d.mts", "example.mjs"])
    cpSync(join(handedOut, name), join(cwd, name));
  const packages = join(root, "tools/web/node_modules");
  const flags = "--noEmit --strict --checkJs --module nodenext --target es2022 --types node".split(
    " ",
  );
  const complaints = run(
    cwd,
    join(packages, ".bin/tsc"),
    ...flags,
    "--typeRoots",
    join(packages, "@types"),
    "use.mts",
    "example.mjs",
  );
  assert.equal(complaints.toString(), "");
});
