// Writes games as files or as a page. The results come in parts, which the caller joins.
import type { ConversionReport } from "./api";
import type { Bytes, Engine, Game, Handle, Options, PageEntry, Written } from "./engine";

/** Calls `visit` with each game in turn. A game is freed when `visit` returns. */
export type Games = (visit: (game: Game) => void) => void;

export interface FileInParts {
  name: string;
  parts: Bytes[];
}

/** Writes what comes of one game that was read, and says what became of each game of the output. */
export type WriteGame = (writer: Handle<"writer">, game: Game, options: Options) => Written[];

/** Converts the games as the options say. The library chooses the files and their names. */
export function convertGames(
  engine: Engine,
  games: Games,
  options: Options,
  write: WriteGame = (...given) => [engine.write(...given)],
): ConversionReport & { files: FileInParts[] } {
  const report: ConversionReport = { written: 0, leftOut: [], cut: [], withErrors: [], lost: [] };
  const losses = new Map<string, number>();
  const files: FileInParts[] = [];
  const collectFiles = (writer: Handle<"writer">): void => {
    for (const { name, bytes } of engine.takeFiles(writer)) {
      if (name) files.push({ name, parts: [] });
      files.at(-1)?.parts.push(bytes);
    }
  };

  engine.using(engine.writer(options), (writer) => {
    games((game) => {
      const row = engine.row(game, options);
      const place = { file: row.file, game: row.game };
      // Game 0 stands for a fault of a whole file, which may be only a warning.
      if (row.game === 0 && !row.errors) return;
      const why = row.message ?? "";
      for (const written of row.game === 0 ? [{ why }] : write(writer, game, options)) {
        if ("why" in written) {
          report.leftOut.push({ ...place, why: written.why });
          continue;
        }
        report.written++;
        if (written.cut) report.cut.push(place);
        else if (row.errors) report.withErrors.push({ ...place, why });
        for (const what of written.lost) losses.set(what, (losses.get(what) ?? 0) + 1);
      }
      collectFiles(writer);
    });
    engine.finishWriting(writer);
    collectFiles(writer);
  });
  return { ...report, lost: [...losses].map(([what, count]) => ({ what, games: count })), files };
}

/** Writes the games as one web page. `note` is told what became of each game. */
export function pageOfGames(
  engine: Engine,
  games: Games,
  options: Options,
  note?: (game: Game, entry: PageEntry) => void,
): Bytes[] {
  return engine.using(engine.page(options), (page) => {
    const parts: Bytes[] = [];
    games((game) => {
      const { bytes, entry } = engine.addToPage(page, game);
      parts.push(bytes);
      note?.(game, entry);
    });
    return [...parts, engine.finishPage(page)];
  });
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
