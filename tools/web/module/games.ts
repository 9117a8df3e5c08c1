// The games of one call to the module, all at once or as they are asked for.
import type { Call } from "./arguments";
import type { Engine, Game, Options } from "./engine";
import { Reading } from "./reading";
import type { Games } from "./writing";

/** Closes the read of a generator that is garbage-collected before it has finished. */
const abandoned = new FinalizationRegistry((close: () => void) => close());

function refuseUnreadable(reading: Reading): void {
  if (reading.unreadable.length > 0) throw new Error(reading.unreadable.join("\n"));
}

/** Runs `work` on the call's games, and then throws if any file could not be read. */
export function allGames<Value>(
  engine: Engine,
  call: Call,
  work: (games: Games, options: Options) => Value,
): Value {
  return engine.using(engine.options(call.choices, call.inputs), (options) => {
    const reading = new Reading(engine, call.inputs, options);
    const value = work((visit) => reading.forEach(visit), options);
    refuseUnreadable(reading);
    return value;
  });
}

type Describe<Value> = (game: Game, options: Options) => Value;

/** Returns a generator that reads the call's games on demand, and yields `describe` of each. */
export function eachGame<Value>(
  engine: Engine,
  call: Call,
  describe: Describe<Value>,
): Generator<Value, void> {
  // Check the options now, so that wrong ones throw at once. No memory is held until the first game
  // is asked for.
  engine.free(engine.options(call.choices));
  const games = new OpenRead(engine, call, describe);
  const generator = generate(games);
  abandoned.register(generator, games.close.bind(games));
  return generator;
}

/** Reads one game ahead, so that a caller who takes an input's only game leaves nothing open. */
function* generate<Value>(games: OpenRead<Value>): Generator<Value, void> {
  try {
    let ahead = games.next();
    while (ahead !== undefined) {
      const current = ahead;
      try {
        ahead = games.next();
      } catch (error) {
        yield current;
        throw error;
      }
      yield current;
    }
  } finally {
    games.close();
  }
}

/** A read that holds memory from its first game to its last. */
class OpenRead<Value> {
  private held: { options: Options; reading: Reading } | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly call: Call,
    private readonly describe: Describe<Value>,
  ) {}

  next(): Value | undefined {
    if (!this.held) {
      const options = this.engine.options(this.call.choices);
      this.held = { options, reading: new Reading(this.engine, this.call.inputs, options) };
    }
    const { options, reading } = this.held;
    const game = reading.next();
    if (game) return this.engine.using(game, () => this.describe(game, options));
    this.close();
    refuseUnreadable(reading);
    return undefined;
  }

  close(): void {
    if (!this.held) return;
    this.held.reading.close();
    this.engine.free(this.held.options);
    this.held = undefined;
  }
}
