// Goes through the games of several files and folders.
import { Unreadable, type Engine, type Game, type Handle, type Options, type Rows } from "./engine";
import { Mount, UNNAMED, type Argument, type LazyFile } from "./files";

/** A read in progress. It mounts and opens one input at a time. */
export class Reading {
  /** The index of the argument that the last game came from. */
  argument = -1;
  /** For each file that could not be read, a sentence that names it. */
  readonly unreadable: string[] = [];

  private open: { mount: Mount; reader: Handle<"reader"> } | undefined;
  private readonly sizes: number[];
  private readonly total: number;
  private finished = 0;

  /** The caller must keep `options` alive until the read ends, and must call `close`. */
  constructor(
    private readonly engine: Engine,
    private readonly inputs: readonly Argument<LazyFile>[],
    private readonly options: Options,
  ) {
    this.sizes = inputs.map(({ files }) => files.reduce((sum, file) => sum + file.size, 0));
    this.total = this.sizes.reduce((sum, size) => sum + size, 0);
  }

  /** How much has been read, from 0 to 1. */
  get fraction(): number {
    const begun = this.open ? this.engine.bytesRead(this.open.reader) : 0;
    return (this.finished + Math.min(begun, this.sizes[this.argument] ?? 0)) / (this.total || 1);
  }

  /** Returns the next game or fault of a file, which the caller must free; null at the end. */
  next(): Game | null {
    return this.advance((reader) => this.engine.next(reader));
  }

  /** An alternative to `next`: returns a batch of rows, all from one input; null at the end. */
  nextRows(): Rows | null {
    return this.advance((reader) => this.engine.nextRows(reader, this.options));
  }

  /**
   * Calls `visit` with each game and then frees the game, until `visit` returns false or the games
   * end. Then it closes the read.
   */
  forEach(visit: (game: Game) => unknown): void {
    try {
      for (let game = this.next(); game; game = this.next()) {
        if (this.engine.using(game, visit) === false) return;
      }
    } finally {
      this.close();
    }
  }

  close(): void {
    if (!this.open) return;
    this.engine.free(this.open.reader);
    this.open.mount.remove();
    this.open = undefined;
  }

  private advance<Item>(take: (reader: Handle<"reader">) => Item | null): Item | null {
    for (;;) {
      this.open ??= this.openNext();
      if (!this.open) return null;
      try {
        this.open.mount.enter();
        const item = take(this.open.reader);
        if (item) return item;
        this.finished += this.sizes[this.argument] ?? 0;
        this.close();
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        this.unreadable.push(error.message);
      }
    }
  }

  private openNext(): Reading["open"] {
    const input = this.inputs[this.argument + 1];
    if (!input) return undefined;
    this.argument++;
    // The path "-" would mean standard input, so pass "./-". binding.cpp removes the "./" again.
    const reader = this.engine.reader(
      input.path === UNNAMED ? `./${UNNAMED}` : input.path,
      this.options,
    );
    return { reader, mount: new Mount(this.engine.files, input.files) };
  }
}
