// Does the checker's work off the main thread. It never pauses: to stop it is to end it.
import { zipSync } from "fflate";

import { Engine, NoMemory, type Bytes, type Options } from "../module/engine";
import { argumentsOf, NameClash, type Argument } from "../module/files";
import { Reading } from "../module/reading";
import {
  convertGames,
  joined,
  pageOfGames,
  stemFor,
  type FileInParts,
  type Games,
} from "../module/writing";
import { filesOf, namesOfFailed, readBlob, type SourceFile } from "./blobs";
import { Cursor } from "./cursor";
import { Trouble } from "./protocol";
import type {
  Checksum,
  Chosen,
  Download,
  FromWorker,
  Skipped,
  Span,
  Tasks,
  ToWorker,
  TroubleKind,
  Unread,
  Written,
} from "./protocol";
import { SpanFinder } from "./spans";
import { warmUp } from "./warm-up";

const REPORT_EVERY_MS = 100;
/** More would need zip64, which fflate does not write. */
const MOST_FILES_IN_ZIP = 0xffff;

let endWarmUp: (() => void) | undefined;

function send(message: FromWorker): void {
  postMessage(message);
}

/** Gathers progress, and sends it several times a second. */
class Reporter {
  rows: Bytes[] = [];
  spans: Span[] = [];
  checksums: Checksum[] = [];
  private due = 0;

  constructor(private readonly takeSkipped: () => Skipped[] = () => []) {}

  tick(fraction: () => number): void {
    if (performance.now() >= this.due) this.flush(fraction());
  }

  flush(fraction: number): void {
    const { spans, checksums } = this;
    const rows = joined(this.rows);
    send({ progress: { fraction, spans, checksums, rows, skipped: this.takeSkipped() } });
    [this.rows, this.spans, this.checksums] = [[], [], []];
    this.due = performance.now() + REPORT_EVERY_MS;
  }
}

function tasksOf(engine: Engine): Tasks {
  let viewing: { check: number; cursor: Cursor } | undefined;
  return {
    lists() {
      endWarmUp = warmUp(engine);
      return engine.lists();
    },
    characterVariants: () => engine.characterVariants(),

    canRead(blob) {
      try {
        return readBlob(blob).length === blob.size;
      } catch {
        return false;
      }
    },

    check: (request) =>
      engine.using(engine.options({ ...request.options, listSkipped: true }), (options) => {
        const reporter = new Reporter(() => (engine.crashed ? [] : engine.skipped(options)));
        const files = filesOf(request.sources, (checksum) => reporter.checksums.push(checksum));
        const inputs = argumentsOf(files);
        const reading = new Reading(engine, inputs, options);
        const finder = new SpanFinder();
        let index = 0;
        try {
          for (let rows = reading.nextRows(); rows; rows = reading.nextRows()) {
            const input = inputs[reading.argument] as Argument<SourceFile>;
            for (const run of rows.files) {
              const span = finder.add(index, run.file, input);
              if (span) reporter.spans.push(span);
              index += run.rows;
            }
            reporter.rows.push(rows.json);
            reporter.tick(() => reading.fraction);
          }
        } finally {
          reading.close();
          reporter.flush(1);
        }
        return { unreadable: namesOfFailed(files) };
      }),

    view(request) {
      if (viewing?.check !== request.check) {
        viewing?.cursor.close();
        viewing = { check: request.check, cursor: new Cursor(engine, request.options) };
      }
      return viewing.cursor.view(request);
    },

    convert: (request) =>
      withChosen(
        engine,
        request,
        { ...request.choices, allLosses: true },
        (games, options, inputs) => {
          const stem = stemFor(inputs);
          const { files, ...report } = convertGames(engine, games, request.choices, options, stem);
          const download = report.written > 0 ? downloadOf(files, stem) : null;
          return { ...report, endEarly: [], download };
        },
      ),

    page: (request) =>
      withChosen(engine, request, request.choices, (games, options, inputs) => {
        const { handout, ply = 0 } = request.choices;
        const report: Omit<Written, "download" | keyof Unread> = {
          written: 0,
          leftOut: [],
          cut: [],
          withErrors: [],
          lost: [],
          endEarly: [],
        };
        const counted: Games = (visit) =>
          games((game) => {
            const { file, game: number, plies, errors, message = "" } = engine.row(game, options);
            const place = { file, game: number };
            const isShown = number > 0 && !(handout && plies === undefined);
            if (isShown) ++report.written;
            if (errors || (number > 0 && !isShown))
              report[isShown ? "withErrors" : "leftOut"].push({ ...place, why: message });
            if (plies !== undefined && plies < ply) report.endEarly.push(place);
            visit(game);
          });
        const parts = pageOfGames(
          engine,
          counted,
          { ...request.choices, language: request.options.language },
          inputs,
        );
        const name = `${stemFor(inputs)}${handout ? "-handout" : ""}.html`;
        const download = { name, type: "text/html", bytes: joined(parts) };
        return { ...report, download: report.written > 0 ? download : null };
      }),
  };
}

/** Lends the chosen games to the work, with progress, and adds what could not be read to its result. */
function withChosen<Value>(
  engine: Engine,
  { sources, options: readOptions, excerpts }: Chosen,
  choices: object,
  work: (games: Games, options: Options, inputs: Argument<SourceFile>[]) => Value,
): Value & Unread {
  const files = filesOf(sources);
  const reads: { files: SourceFile[]; rows?: number[] }[] =
    excerpts === "all"
      ? [{ files }]
      : excerpts.map(({ sources: indexes, rows }) => ({
          files: indexes.map((i) => files[i] as SourceFile),
          rows,
        }));
  const reporter = new Reporter();
  return engine.using(engine.options({ ...choices, ...readOptions }), (options) => {
    const games: Games = (visit) => {
      for (const [done, { files: some, rows }] of reads.entries()) {
        const reading = new Reading(engine, argumentsOf(some), options);
        let row = 0;
        let taken = 0;
        reading.forEach((game) => {
          if (!rows || rows[taken] === row) {
            visit(game);
            taken++;
          }
          row++;
          reporter.tick(() => (done + reading.fraction) / reads.length);
          return taken !== rows?.length;
        });
      }
    };
    const value = work(games, options, argumentsOf(files));
    reporter.flush(1);
    return { ...value, unreadable: namesOfFailed(files) };
  });
}

function downloadOf(files: FileInParts[], stem: string): Download {
  const [first, second] = files;
  // With no type, some browsers would add an extension of their own.
  if (first && !second)
    return {
      name: first.name.replace(/.*\//, ""),
      type: "application/octet-stream",
      bytes: joined(first.parts),
    };
  if (files.length > MOST_FILES_IN_ZIP) throw new Trouble("too-many-files");
  const bytes = zipSync(Object.fromEntries(files.map(({ name, parts }) => [name, joined(parts)])));
  return { name: `${stem}.zip`, type: "application/zip", bytes };
}

function troubleIn(error: unknown): TroubleKind | undefined {
  if (error instanceof NoMemory || error instanceof RangeError) return "memory";
  if (error instanceof NameClash) return "same-name";
  return error instanceof Trouble ? error.kind : undefined;
}

let started: Promise<[Engine, Tasks]> | undefined;

async function answer(message: ToWorker): Promise<void> {
  if ("engine" in message) {
    started = Engine.start(message.engine).then((engine) => [engine, tasksOf(engine)]);
    return;
  }
  let engine: Engine | undefined;
  try {
    let tasks: Tasks;
    [engine, tasks] = await (started as NonNullable<typeof started>);
    endWarmUp?.();
    send({ result: tasks[message.task](message.request as never) });
  } catch (error) {
    send({
      error: error instanceof Error ? error.message : String(error),
      trouble: troubleIn(error),
      fatal: engine?.crashed ?? true,
    });
  }
}

onmessage = (event: MessageEvent<ToWorker>): void => void answer(event.data);
onmessageerror = (): void =>
  send({ error: "the checker could not be given its work", fatal: true });
