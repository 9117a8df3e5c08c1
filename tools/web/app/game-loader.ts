// Loads the game of any row by reading its file again, and caches the games that were read last.
import type { Engine, Game, Options } from "../module/engine";
import { argumentsOf } from "../module/files";
import { Reading } from "../module/reading";
import { filesOf, namesOfFailed, type SourceFile } from "./blobs";
import { ActionableError } from "./protocol";
import type { ReadRequest, ViewRequest } from "./protocol";

/** The size of the cache, which is enough for about ten thousand ordinary games. */
const MAX_CACHE_BYTES = 32 << 20;

export class GameLoader {
  private readonly options: Options;
  /** The cached games by the index of their row, the oldest first. */
  private readonly cache = new Map<number, Game>();
  private cacheBytes = 0;
  private open: { files: SourceFile[]; from: number; next: number; reading: Reading } | undefined;

  constructor(
    private readonly engine: Engine,
    choices: ReadRequest["options"],
  ) {
    this.options = engine.options(choices);
  }

  /**
   * Describes a row's game. Returns null if its file must be read and the request has no sources.
   */
  describe<Value>(
    request: ViewRequest,
    work: (game: Game, options: Options) => Value,
  ): Value | null {
    const game = this.cache.get(request.index) ?? this.readTo(request);
    return game && work(game, this.options);
  }

  close(): void {
    this.open?.reading.close();
    for (const game of this.cache.values()) this.engine.free(game);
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
    // Forget the open reading until this read succeeds, so that a retry after a failure starts
    // over.
    this.open = undefined;
    try {
      for (let game = open.reading.next(); game; game = open.reading.next()) {
        // A game that was read just before its file failed may be truncated, so it is dropped.
        if (open.files.some((file) => file.hasFailed)) {
          this.engine.free(game);
          break;
        }
        this.addToCache(open.next++, game);
        if (open.next <= index) continue;
        this.open = open;
        return game;
      }
      throw new ActionableError("changed", namesOfFailed(open.files)[0]);
    } finally {
      if (!this.open) open.reading.close();
    }
  }

  private addToCache(index: number, game: Game): void {
    this.evict(index);
    this.cacheBytes += this.engine.memorySize(game);
    // Evict half of the cache at once, because a Map is slow to find its oldest entry repeatedly.
    if (this.cacheBytes > MAX_CACHE_BYTES) {
      for (const old of this.cache.keys()) {
        if (this.cacheBytes <= MAX_CACHE_BYTES / 2 || this.cache.size === 1) break;
        this.evict(old);
      }
    }
    this.cache.set(index, game);
  }

  private evict(index: number): void {
    const game = this.cache.get(index);
    if (!game) return;
    this.cacheBytes -= this.engine.memorySize(game);
    this.engine.free(game);
    this.cache.delete(index);
  }
}
