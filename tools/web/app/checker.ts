// The checker, as the main thread sees it. Its work is done by worker.ts.
import type { Language } from "../module/api";
import type { GameData } from "../viewer/data";
import type {
  CheckChoices,
  Lists,
  PageChoices,
  Reads,
  Row,
  Selection,
  SentSource,
  Skipped,
  Source,
  Span,
  Unread,
  WriteChoices,
  Written,
} from "./protocol";
import { excerptsOf, spanOf } from "./spans";
import { Stopped, WorkerClient } from "./worker-client";

export { Stopped };

const FILES_AT_A_TIME = 64;

function buffersOf(sources: readonly SentSource[]): ArrayBuffer[] {
  return sources.flatMap(({ content }) => (content instanceof ArrayBuffer ? [content] : []));
}

/** All but `check` use the sources and the choices of the last check, and its rows so far. */
export class Checker {
  // Two, so that a game can be seen during a long job.
  private readonly jobs = new WorkerClient();
  private readonly views = new WorkerClient();
  /** They outlast a check, so that the next one of the same files notices a change. */
  private readonly checksums = new WeakMap<Blob, SentSource["checksums"]>();
  private readsBlobs: boolean | undefined;
  private sources: readonly Source[] = [];
  private options: Reads["options"] = { language: "en" };
  private checks = 0;
  private stops = 0;
  private rows = 0;
  private spans: Span[] = [];

  /** A check does not cut this short, and is quicker to start after it. */
  lists(): Promise<Lists> {
    return this.persist(() => this.jobs.run("lists", null));
  }

  /** For the viewer's search: the Chinese characters that it takes for one another. */
  characterVariants(): Promise<string> {
    return this.persist(() => this.views.run("characterVariants", null));
  }

  /** It first stops whatever is under way. Each call of `onProgress` brings what is new. */
  async check(
    sources: readonly Source[],
    language: Language,
    onProgress: (rows: Row[], fraction: number, skipped: Skipped[]) => void,
    choices: CheckChoices = {},
  ): Promise<Unread> {
    this.stop();
    this.sources = sources;
    this.options = { ...choices, language };
    this.checks++;
    this.rows = 0;
    this.spans = [];
    const sent = await this.prepare(sources);
    const request = { sources: sent, options: this.options };
    return this.jobs.run("check", request, buffersOf(sent), (news) => {
      const rows = JSON.parse(`[${new TextDecoder().decode(news.rows).slice(0, -1)}]`) as Row[];
      this.rows += rows.length;
      for (const span of news.spans) this.spans.push(span);
      for (const { source, piece, value } of news.checksums)
        (sent[source] as SentSource).checksums[piece] = value;
      onProgress(rows, news.fraction, news.skipped);
    });
  }

  async view(index: number): Promise<GameData> {
    this.requireRow(index);
    const span = spanOf(this.spans, index);
    const own = span.sources.map((i) => this.sources[i] as Source);
    const request = { options: this.options, check: this.checks, span, index };
    // Most often the worker has the game or its file already.
    const game = await this.views.run("view", request);
    if (game) return game;
    const sources = await this.prepare(own);
    return (await this.views.run("view", { ...request, sources }, buffersOf(sources))) as GameData;
  }

  /** "all" takes in the games that a stopped check did not reach. */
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

  /** Each pending promise of a check, view, conversion or page is rejected with a `Stopped`. */
  stop(): void {
    this.stops++;
    this.jobs.stop();
    this.views.stop();
  }

  private async write(
    task: "convert" | "page",
    choices: WriteChoices | PageChoices,
    selection: Selection,
    onProgress: (fraction: number) => void,
  ): Promise<Written> {
    if (selection !== "all") for (const index of selection) this.requireRow(index);
    const excerpts = selection === "all" ? selection : excerptsOf(this.spans, selection);
    const needed = excerpts === "all" ? undefined : excerpts.flatMap(({ sources }) => sources);
    const sources = await this.prepare(this.sources, needed && new Set(needed));
    const request = { sources, options: this.options, excerpts, choices } as const;
    return this.jobs.run(task, request, buffersOf(sources), ({ fraction }) => onProgress(fraction));
  }

  /**
   * In WebKit, the worker of a page that was opened from disk can read no blob. It is then handed
   * the bytes of the sources that it needs, by default all of them.
   */
  private async prepare(sources: readonly Source[], needed?: Set<number>): Promise<SentSource[]> {
    const { stops } = this;
    const readsBlobs = (this.readsBlobs ??= await this.jobs.run("canRead", new Blob(["test"])));
    const prepareOne = async ({ name, blob }: Source, index: number): Promise<SentSource> => {
      const checksums = this.checksums.get(blob) ?? [];
      this.checksums.set(blob, checksums);
      let content: SentSource["content"] = readsBlobs ? blob : null;
      if (!readsBlobs && needed?.has(index) !== false)
        content = await blob.arrayBuffer().catch(() => null);
      // WebKit gives a file that has gone the size 0, which would pass for an empty file.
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
      if (stops !== this.stops) throw new Stopped();
    } while (sent.length < sources.length);
    return sent;
  }

  private requireRow(index: number): void {
    if (!Number.isInteger(index) || index < 0 || index >= this.rows)
      throw new RangeError(`there is no row ${index}`);
  }

  private async persist<Value>(ask: () => Promise<Value>): Promise<Value> {
    for (;;) {
      try {
        return await ask();
      } catch (error) {
        if (!(error instanceof Stopped)) throw error;
      }
    }
  }
}
