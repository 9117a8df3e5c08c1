// Finds the game of any row by reading its file again, and keeps the games that it passed last.
import type { Engine, Game, Options } from "../module/engine";
import { argumentsOf } from "../module/files";
import { Reading } from "../module/reading";
import type { GameData } from "../viewer/data";
import { filesOf, namesOfFailed, type SourceFile } from "./blobs";
import { Trouble } from "./protocol";
import type { Reads, ViewRequest } from "./protocol";

/** About ten thousand ordinary games. */
const KEPT_BYTES = 32 << 20;

export class Cursor {
  private readonly options: Options;
  /** By the index of their rows, the oldest first. */
  private readonly kept = new Map<number, Game>();
  private keptBytes = 0;
  private open: { files: SourceFile[]; from: number; next: number; reading: Reading } | undefined;

  constructor(
    private readonly engine: Engine,
    choices: Reads["options"],
  ) {
    this.options = engine.options(choices);
  }

  /** Null if it needs the sources, and the request has none. */
  view(request: ViewRequest): GameData | null {
    const game = this.kept.get(request.index) ?? this.readTo(request);
    return game && this.engine.view(game, this.options);
  }

  close(): void {
    this.open?.reading.close();
    for (const game of this.kept.values()) this.engine.free(game);
    this.engine.free(this.options);
  }

  private readTo({ index, span, sources }: ViewRequest): Game | null {
    let open = this.open;
    if (open?.from !== span.from || open.next > index) {
      if (!sources) return null;
      open?.reading.close();
      const files = filesOf(sources);
      open = {
        files,
        from: span.from,
        next: span.base,
        reading: new Reading(this.engine, argumentsOf(files), this.options),
      };
    }
    // After a failure, the next try begins afresh.
    this.open = undefined;
    try {
      for (let game = open.reading.next(); game; game = open.reading.next()) {
        // What is read up to a failure may be a cut game.
        if (open.files.some((file) => file.hasFailed)) {
          this.engine.free(game);
          break;
        }
        this.keep(open.next++, game);
        if (open.next <= index) continue;
        this.open = open;
        return game;
      }
      throw new Trouble("changed", namesOfFailed(open.files)[0]);
    } finally {
      if (!this.open) open.reading.close();
    }
  }

  private keep(index: number, game: Game): void {
    this.forget(index);
    this.keptBytes += this.engine.weight(game);
    // Half goes at a time, as a map is slow to find its oldest entry again and again.
    if (this.keptBytes > KEPT_BYTES) {
      for (const old of this.kept.keys()) {
        if (this.keptBytes <= KEPT_BYTES / 2 || this.kept.size === 1) break;
        this.forget(old);
      }
    }
    this.kept.set(index, game);
  }

  private forget(index: number): void {
    const game = this.kept.get(index);
    if (!game) return;
    this.keptBytes -= this.engine.weight(game);
    this.engine.free(game);
    this.kept.delete(index);
  }
}
