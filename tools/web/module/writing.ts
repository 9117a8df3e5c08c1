// Makes files and pages of games, in parts, so that the caller may join them as it likes.
import type { ConversionReport, ConvertOptions, PageOptions, Place, WritableFormat } from "./api";
import type { Bytes, Engine, Game, Handle, Options } from "./engine";
import { UNNAMED } from "./files";

/** Lends each game in turn. */
export type Games = (visit: (game: Game) => void) => void;

export interface FileInParts {
  name: string;
  parts: Bytes[];
}

/** `name` is for a file of all the games, without its extension. */
export function convertGames(
  engine: Engine,
  games: Games,
  choices: ConvertOptions,
  options: Options,
  name: string,
): ConversionReport & { files: FileInParts[] } {
  const { extension, oneGame } = formatFor(engine, choices);
  const report: ConversionReport = { written: 0, leftOut: [], cut: [], withErrors: [], lost: [] };
  const losses = new Map<string, number>();
  const files: FileInParts[] = [];
  const names = new Names(extension);
  const parts: Bytes[] = [];

  engine.using(engine.writer(options), (writer) => {
    games((game) => {
      const row = engine.row(game, options);
      const place = { file: row.file, game: row.game };
      // A fault of a whole file may be only a warning.
      if (row.game === 0 && !row.errors) return;
      const why = row.message ?? "";
      const written = row.game === 0 ? { why } : engine.write(writer, game, options);
      if ("why" in written) {
        report.leftOut.push({ ...place, why: written.why });
        return;
      }
      report.written++;
      if (written.cut) report.cut.push(place);
      else if (row.errors) report.withErrors.push({ ...place, why });
      for (const what of written.lost) losses.set(what, (losses.get(what) ?? 0) + 1);
      if (oneGame)
        files.push({ name: names.of(place), parts: [written.bytes, engine.finishFile(writer)] });
      else parts.push(written.bytes);
    });
    if (!oneGame)
      files.push({ name: name + extension, parts: [...parts, engine.finishFile(writer)] });
  });
  return { ...report, lost: [...losses].map(([what, count]) => ({ what, games: count })), files };
}

/** As in the program, the name of the input is the title, unless one is chosen or a lone game has its own. */
export function pageOfGames(
  engine: Engine,
  games: Games,
  choices: PageOptions,
  inputs: readonly { path: string }[],
): Bytes[] {
  const pageFor = (options: PageOptions): Handle<"page"> =>
    engine.using(engine.options(options), (held) => engine.page(held));
  const title = choices.title || collectionOf(inputs);
  return engine.using(pageFor({ ...choices, title }), (page) => {
    const parts: Bytes[] = [];
    let alone: Bytes[] | undefined;
    games((game) => {
      const first = parts.push(engine.addToPage(page, game)) === 1;
      alone =
        first && !choices.title && !choices.handout
          ? engine.using(pageFor(choices), (own) => [
              engine.addToPage(own, game),
              engine.finishPage(own),
            ])
          : undefined;
    });
    return alone ?? [...parts, engine.finishPage(page)];
  });
}

/** The name of the one file or folder that is read, without its extension; or else nothing. */
function collectionOf([first, second]: readonly { path: string }[]): string {
  return first && !second && first.path !== UNNAMED ? first.path.replace(/^\..*|\.[^.]*$/, "") : "";
}

/** What to call a file that is made from these paths, without an extension. */
export function stemFor(inputs: readonly { path: string }[]): string {
  return safePath(collectionOf(inputs)) || "games";
}

function formatFor(engine: Engine, choices: ConvertOptions): WritableFormat {
  const name = choices.to ?? (choices.for === "excel" ? "csv" : "pgn");
  const format = engine.lists().writableFormats.find((each) => each.name === name);
  if (!format) throw new TypeError(`"${name}" is not a format that can be written`);
  const readsOnlyOne = choices.for === "xqwizard" || choices.for === "ccbridge";
  return { ...format, oneGame: format.oneGame || readsOnlyOne };
}

/** A member of an archive may be named anything, but ours must stay in their folder, on any system. */
function safePath(path: string): string {
  const parts = path.split(/[/\\]/);
  const safe = parts.map((part) =>
    part
      .replace(/[<>:"|?*\p{Cc}]/gu, "_")
      .replace(/^\.+|[. ]+$/g, "")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1_"),
  );
  return safe.filter(Boolean).join("/");
}

/** Names a file after its game's, as `--out-dir` does, and never two alike. */
class Names {
  /** For each name that is taken, the last number that was tried after it. Case may not count. */
  private readonly taken = new Map<string, number>();

  constructor(private readonly extension: string) {}

  of({ file, game }: Place): string {
    const own = file === UNNAMED ? "" : safePath(file.replace(/\.[^./\\]*$/, ""));
    const stem = (own || "game") + (game > 1 ? `-${game}` : "");
    let name = stem;
    let copy = this.taken.get(stem.toLowerCase()) ?? 1;
    while (this.taken.has(name.toLowerCase())) name = `${stem} (${++copy})`;
    this.taken.set(name.toLowerCase(), 1).set(stem.toLowerCase(), copy);
    return name + this.extension;
  }
}

export function joined(parts: readonly Bytes[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
