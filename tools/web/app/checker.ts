// The main thread's interface for checking, viewing and converting games. worker.ts does the work.
import type { Language } from "../module/api";
import type { Bytes, ViewerData } from "../module/engine";
import type { GameData } from "../viewer/data";
import type { StoredGame } from "./editor-protocol";
import type {
  CheckChoices,
  Lists,
  PageChoices,
  ReadRequest,
  Row,
  Selection,
  SentSource,
  Skipped,
  Source,
  RowSpan,
  UnreadableSources,
  WriteChoices,
  Written,
} from "./protocol";
import { groupRowsBySpan, spanOf } from "./spans";
import { Stopped, WorkerClient } from "./worker-client";

export { Stopped };

const FILES_AT_A_TIME = 64;

function buffersOf(sources: readonly SentSource[]): ArrayBuffer[] {
  return sources.flatMap(({ content }) => (content instanceof ArrayBuffer ? [content] : []));
}

/**
 * Call `check` first. Viewing and writing then use the sources and choices of the latest check, and
 * the rows that it has reported so far.
 */
export class Checker {
  // Viewing has a worker of its own, so that a game can be shown during a long check or conversion.
  private readonly jobWorker = new WorkerClient();
  private readonly viewWorker = new WorkerClient();
  /**
   * The checksums are kept between checks, so that checking the same files again notices a change.
   */
  private readonly checksums = new WeakMap<Blob, SentSource["checksums"]>();
  private readsBlobs: boolean | undefined;
  private sources: readonly Source[] = [];
  private options: ReadRequest["options"] = { language: "en" };
  private checkCount = 0;
  private stopCount = 0;
  private rowCount = 0;
  private spans: RowSpan[] = [];
  private edited = new Map<number, StoredGame>();

  /**
   * Returns the library's version and its lists of formats and encodings. It also warms up the
   * worker for the first check. Starting a check does not cancel this call.
   */
  lists(): Promise<Lists> {
    return this.retryIfStopped(() => this.jobWorker.run("lists", null));
  }

  /** Returns the pairs of Chinese characters that the viewer's search treats as equal. */
  viewerData(): Promise<ViewerData> {
    return this.retryIfStopped(() => this.viewWorker.run("viewerData", null));
  }

  /**
   * Stops any running work, and checks the sources. Each call of `onProgress` gets only the rows
   * and skipped files that are new since the previous call.
   */
  async check(
    sources: readonly Source[],
    language: Language,
    onProgress: (rows: Row[], fraction: number, skipped: Skipped[]) => void,
    choices: CheckChoices = {},
  ): Promise<UnreadableSources> {
    this.stop();
    this.sources = sources;
    this.options = { ...choices, language };
    this.checkCount++;
    this.rowCount = 0;
    this.spans = [];
    this.edited = new Map();
    const sent = await this.prepare(sources);
    const request = { sources: sent, options: this.options };
    return this.jobWorker.run("check", request, buffersOf(sent), (progress) => {
      const rows = JSON.parse(`[${new TextDecoder().decode(progress.rows).slice(0, -1)}]`) as Row[];
      this.rowCount += rows.length;
      for (const span of progress.spans) this.spans.push(span);
      for (const { source, piece, value } of progress.checksums)
        (sent[source] as SentSource).checksums[piece] = value;
      onProgress(rows, progress.fraction, progress.skipped);
    });
  }

  view(index: number): Promise<GameData> {
    const stored = this.edited.get(index);
    if (!stored) return this.load("view", index) as Promise<GameData>;
    return this.viewWorker.run("storedView", { stored, options: this.options });
  }

  /** Returns a row's game for the editor. */
  gameBytes(index: number): Promise<Bytes> {
    const stored = this.edited.get(index);
    if (!stored) return this.load("gameBytes", index) as Promise<Bytes>;
    return this.viewWorker.run("storedBytes", { stored, options: this.options });
  }

  /**
   * Puts an edited game in a row's place, for viewing and writing, and returns its own row. An index
   * past the rows of the sources adds a row.
   */
  substitute(index: number, stored: StoredGame): Promise<Row> {
    this.edited.set(index, stored);
    const request = { stored, options: this.options };
    return this.retryIfStopped(() => this.viewWorker.run("storedRow", request));
  }

  /** Gives a row its own game again. */
  restore(index: number): void {
    this.edited.delete(index);
  }

  /** The source that a row was read from; undefined for an added row. */
  sourceOf(index: number): Source | undefined {
    if (index >= this.rowCount) return undefined;
    return this.sources[spanOf(this.spans, index).sources[0] ?? -1];
  }

  /** Converts the selected rows. "all" includes the games that a stopped check did not reach. */
  async convert(
    choices: WriteChoices,
    selection: Selection,
    onProgress: (fraction: number) => void,
  ): Promise<Written> {
    return this.write("convert", choices, selection, onProgress);
  }

  async page(
    choices: PageChoices,
    selection: Selection,
    onProgress: (fraction: number) => void,
  ): Promise<Written> {
    return this.write("page", choices, selection, onProgress);
  }

  /**
   * Cancels every running check, view, conversion and page. Their promises reject with `Stopped`.
   */
  stop(): void {
    this.stopCount++;
    this.jobWorker.stop();
    this.viewWorker.stop();
  }

  private async load(task: "view" | "gameBytes", index: number): Promise<unknown> {
    this.requireRow(index);
    const span = spanOf(this.spans, index);
    const own = span.sources.map((i) => this.sources[i] as Source);
    const request = { options: this.options, check: this.checkCount, span, index };
    // Ask without the sources first, as the worker usually has the game cached or its file open.
    const game = await this.viewWorker.run(task, request);
    if (game) return game;
    const sources = await this.prepare(own);
    return this.viewWorker.run(task, { ...request, sources }, buffersOf(sources));
  }

  /** The edited games of a selection, by their places in it. */
  private editedAmong(selection: Selection): Map<number, StoredGame> {
    if (selection === "all") return this.edited;
    const sorted = [...new Set(selection)].sort((a, b) => a - b);
    return new Map(
      sorted.flatMap((index, place) => {
        const stored = this.edited.get(index);
        return stored ? [[place, stored] as const] : [];
      }),
    );
  }

  private async write(
    task: "convert" | "page",
    choices: WriteChoices | PageChoices,
    selection: Selection,
    onProgress: (fraction: number) => void,
  ): Promise<Written> {
    if (selection !== "all") for (const index of selection) this.requireRow(index);
    const excerpts =
      selection === "all"
        ? selection
        : groupRowsBySpan(
            this.spans,
            selection.filter((index) => index < this.rowCount),
          );
    const edited = this.editedAmong(selection);
    const needed = excerpts === "all" ? undefined : excerpts.flatMap(({ sources }) => sources);
    const sources = await this.prepare(this.sources, needed && new Set(needed));
    const request = { sources, options: this.options, excerpts, edited, choices } as const;
    return this.jobWorker.run(task, request, buffersOf(sources), ({ fraction }) =>
      onProgress(fraction),
    );
  }

  /**
   * Prepares the sources for sending to a worker. In WebKit, the worker of a page that was opened
   * from disk cannot read blobs. That worker is sent the bytes of the `needed` sources, by default
   * all.
   */
  private async prepare(sources: readonly Source[], needed?: Set<number>): Promise<SentSource[]> {
    const { stopCount } = this;
    const readsBlobs = (this.readsBlobs ??= await this.jobWorker.run(
      "canRead",
      new Blob(["test"]),
    ));
    const prepareOne = async ({ name, blob }: Source, index: number): Promise<SentSource> => {
      const checksums = this.checksums.get(blob) ?? [];
      this.checksums.set(blob, checksums);
      let content: SentSource["content"] = readsBlobs ? blob : null;
      if (!readsBlobs && needed?.has(index) !== false)
        content = await blob.arrayBuffer().catch(() => null);
      // WebKit gives a deleted file the size 0. Claim one byte, so that reading it fails instead of
      // giving an empty file.
      return {
        name,
        size: content === null ? Math.max(1, blob.size) : blob.size,
        content,
        checksums,
      };
    };
    const sent: SentSource[] = [];
    do {
      const some = sources.slice(sent.length, sent.length + FILES_AT_A_TIME);
      sent.push(...(await Promise.all(some.map((each, i) => prepareOne(each, sent.length + i)))));
      if (stopCount !== this.stopCount) throw new Stopped();
    } while (sent.length < sources.length);
    return sent;
  }

  private requireRow(index: number): void {
    if (
      !Number.isInteger(index) ||
      index < 0 ||
      (index >= this.rowCount && !this.edited.has(index))
    )
      throw new RangeError(`there is no row ${index}`);
  }

  private async retryIfStopped<Value>(ask: () => Promise<Value>): Promise<Value> {
    for (;;) {
      try {
        return await ask();
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
      }
    }
  }
}
