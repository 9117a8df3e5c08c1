// Runs the library off the main thread, for checker.ts. A task never yields, so the only way to
// stop it is to terminate the worker.
import { zipSync } from "fflate";

import { Engine, NoMemory, type Bytes, type Options } from "../module/engine";
import { argumentsOf, NameClash, type Argument } from "../module/files";
import { Reading } from "../module/reading";
import { convertGames, joined, pageOfGames, type FileInParts, type Games } from "../module/writing";
import { filesOf, namesOfFailed, readBlob, type SourceFile } from "./blobs";
import { editingTasks, readStored, serialize } from "./editing-tasks";
import { GameLoader } from "./game-loader";
import { ActionableError } from "./protocol";
import type {
  Checksum,
  WriteRequest,
  Download,
  FromWorker,
  Skipped,
  RowSpan,
  Tasks,
  ToWorker,
  ActionableErrorKind,
  UnreadableSources,
  ViewRequest,
  Written,
} from "./protocol";
import { SpanFinder } from "./spans";
import { warmUp } from "./warm-up";

const REPORT_EVERY_MS = 100;
/** A zip with more files than this would need zip64, which the library fflate does not write. */
const MAX_FILES_IN_ZIP = 0xffff;

let endWarmUp: (() => void) | undefined;

function send(message: FromWorker): void {
  postMessage(message);
}

/**
 * Collects the results of a running task, and sends them to the main thread several times a second.
 */
class ProgressReporter {
  rows: Bytes[] = [];
  spans: RowSpan[] = [];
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
  let viewing: { check: number; loader: GameLoader } | undefined;
  const loaderFor = ({ check, options }: ViewRequest): GameLoader => {
    if (viewing?.check !== check) {
      viewing?.loader.close();
      viewing = { check, loader: new GameLoader(engine, options) };
    }
    return viewing.loader;
  };
  return {
    ...editingTasks(engine),

    lists() {
      endWarmUp = warmUp(engine);
      return engine.lists();
    },
    viewerData: () => engine.viewerData(),

    canRead(blob) {
      try {
        return readBlob(blob).length === blob.size;
      } catch {
        return false;
      }
    },

    check: (request) =>
      engine.using(engine.options({ ...request.options, listSkipped: true }), (options) => {
        const reporter = new ProgressReporter(() =>
          engine.crashed ? [] : engine.skipped(options),
        );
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

    view: (request) =>
      loaderFor(request).describe(request, (game, options) => engine.view(game, options)),
    gameBytes: (request) => loaderFor(request).describe(request, (game) => serialize(engine, game)),

    convert: (request) =>
      withSelectedGames(
        engine,
        request,
        { ...request.choices, allLosses: true },
        (games, options) => {
          const { files, ...report } = convertGames(engine, games, options);
          const download =
            report.written > 0 ? downloadOf(files, engine.outputStem(options)) : null;
          return { ...report, endEarly: [], unsolved: [], oneLine: [], flawed: [], download };
        },
      ),

    page: (request) =>
      withSelectedGames(engine, request, request.choices, (games, options) => {
        const { handout, book, quiz, ply = 0 } = request.choices;
        const report: Omit<Written, "download" | keyof UnreadableSources> = {
          written: 0,
          leftOut: [],
          cut: [],
          withErrors: [],
          lost: [],
          endEarly: [],
          unsolved: [],
          oneLine: [],
          flawed: [],
        };
        const parts = pageOfGames(engine, games, options, (game, entry) => {
          const { file, game: number, plies, errors, message = "" } = engine.row(game, options);
          const place = { file, game: number };
          if (entry === "unsolved") report.unsolved.push(place);
          if (entry === "unsolved" && quiz) return;
          if (entry === "one-line") report.oneLine.push(place);
          if (entry === "flawed") report.flawed.push(place);
          const isShown = number > 0 && entry !== "left-out";
          if (isShown) ++report.written;
          if (errors || (number > 0 && !isShown))
            report[isShown ? "withErrors" : "leftOut"].push({ ...place, why: message });
          if (plies !== undefined && plies < ply) report.endEarly.push(place);
        });
        const kind = book ? "-book" : handout ? "-handout" : quiz ? "-quiz" : "";
        const name = `${engine.outputStem(options)}${kind}.html`;
        const download = { name, type: "text/html", bytes: joined(parts) };
        return { ...report, download: report.written > 0 ? download : null };
      }),
  };
}

/**
 * Calls `work` with the selected games, and reports progress as they are read. Returns the result
 * of `work` together with the names of any files that could not be read.
 */
function withSelectedGames<Value>(
  engine: Engine,
  { sources, options: readOptions, excerpts, edited }: WriteRequest,
  choices: object,
  work: (games: Games, options: Options) => Value,
): Value & UnreadableSources {
  const files = filesOf(sources);
  const reads: { files: SourceFile[]; rows?: number[] }[] =
    excerpts === "all"
      ? [{ files }]
      : excerpts.map(({ sources: indexes, rows }) => ({
          files: indexes.map((i) => files[i] as SourceFile),
          rows,
        }));
  const reporter = new ProgressReporter();
  return engine.using(
    engine.options({ ...choices, ...readOptions }, argumentsOf(files)),
    (options) => {
      const games: Games = (visit) => {
        let place = 0;
        /** Visits the next place's edited game. Returns false if it has none. */
        const visitEdited = (): boolean => {
          const stored = edited.get(place++);
          if (stored) engine.using(readStored(engine, stored, options), visit);
          return stored !== undefined;
        };
        for (const [done, { files: some, rows }] of reads.entries()) {
          const reading = new Reading(engine, argumentsOf(some), options);
          let row = 0;
          let taken = 0;
          reading.forEach((game) => {
            if (!rows || rows[taken] === row) {
              if (!visitEdited()) visit(game);
              taken++;
            }
            row++;
            reporter.tick(() => (done + reading.fraction) / reads.length);
            return taken !== rows?.length;
          });
        }
        while (visitEdited()) reporter.tick(() => place / edited.size);
      };
      const value = work(games, options);
      reporter.flush(1);
      return { ...value, unreadable: namesOfFailed(files) };
    },
  );
}

function downloadOf(files: FileInParts[], stem: string): Download {
  const [first, second] = files;
  // The type is given explicitly, because without one some browsers add an extension to the name.
  if (first && !second)
    return {
      name: first.name.replace(/.*\//, ""),
      type: "application/octet-stream",
      bytes: joined(first.parts),
    };
  if (files.length > MAX_FILES_IN_ZIP) throw new ActionableError("too-many-files");
  const bytes = zipSync(Object.fromEntries(files.map(({ name, parts }) => [name, joined(parts)])));
  return { name: `${stem}.zip`, type: "application/zip", bytes };
}

function actionableKindOf(error: unknown): ActionableErrorKind | undefined {
  if (error instanceof NoMemory || error instanceof RangeError) return "memory";
  if (error instanceof NameClash) return "same-name";
  return error instanceof ActionableError ? error.kind : undefined;
}

let started: Promise<[Engine, Tasks]> | undefined;

async function handleMessage(message: ToWorker): Promise<void> {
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
      trouble: actionableKindOf(error),
      fatal: engine?.crashed ?? true,
    });
  }
}

onmessage = (event: MessageEvent<ToWorker>): void => void handleMessage(event.data);
onmessageerror = (): void =>
  send({ error: "the checker could not be given its work", fatal: true });
