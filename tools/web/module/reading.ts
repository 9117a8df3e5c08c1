// Goes through the games of several files and folders.
import { Unreadable, type Engine, type Game, type Handle, type Options, type Rows } from "./engine";
import { Mount, UNNAMED, type Argument, type LazyFile } from "./files";

export class Reading {
  /** The index of the argument that the last game came from. */
  argument = -1;
  /** For each file that could not be read, a sentence that names it. */
  readonly unreadable: string[] = [];

  private open: { mount: Mount; reader: Handle<"reader"> } | undefined;
  private readonly sizes: number[];
  private readonly total: number;
  private finished = 0;

  /** The options must outlast it, and it must be closed. */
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

  /** The next game or fault of a file, for the caller to free; null at the end. */
  next(): Game | null {
    return this.advance((reader) => this.engine.next(reader));
  }

  /** In place of `next`: some rows, all from one argument. */
  nextRows(): Rows | null {
    return this.advance((reader) => this.engine.nextRows(reader, this.options));
  }

  /** Lends each game in turn, until `visit` returns false. Then it closes. */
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
    // "-" would be standard input. The binding takes the dot off again.
    const reader = this.engine.reader(
      input.path === UNNAMED ? `./${UNNAMED}` : input.path,
      this.options,
    );
    return { reader, mount: new Mount(this.engine.files, input.files) };
  }
}
