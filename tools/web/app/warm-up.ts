// A browser optimises WebAssembly only after it has run for a while, so the first check would take
// nearly twice as long as later checks. To avoid that, the worker checks copies of a sample game
// while the user is still choosing files.
import samples from "xiangqi:samples";

import type { Bytes, Engine, Options } from "../module/engine";
import { argumentsOf } from "../module/files";
import { Reading } from "../module/reading";
import { convertGames, joined } from "../module/writing";

const ENCODINGS = ["utf-8", "gbk", "big5"];
const ROUNDS = 12;
const COPIES_IN_A_ROUND = 300;

function read<Value>(
  engine: Engine,
  bytes: Bytes,
  choices: object,
  work: (reading: Reading, options: Options) => Value,
): Value {
  const file = { name: "sample.pgn", size: bytes.length, read: (at: number) => bytes.subarray(at) };
  return engine.using(engine.options(choices), (options) =>
    work(new Reading(engine, argumentsOf([file]), options), options),
  );
}

function runRound(engine: Engine, outputEncoding: string | undefined): void {
  const choices = { outputEncoding };
  const sample = new TextEncoder().encode(samples["thirteen-moves.pgn"]);
  const { files } = read(engine, sample, choices, (reading, options) =>
    convertGames(engine, (visit) => reading.forEach(visit), options),
  );
  const game = joined(files.flatMap(({ parts }) => parts));
  read(engine, joined(Array<Bytes>(COPIES_IN_A_ROUND).fill(game)), {}, (reading) => {
    while (reading.nextRows());
  });
}

/**
 * Starts the warm-up, in short rounds so that real work need not wait. Returns a function to stop
 * it.
 */
export function warmUp(engine: Engine): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const next = (round: number): void => {
    if (round === ROUNDS) return;
    timer = setTimeout(() => {
      runRound(engine, ENCODINGS[round % ENCODINGS.length]);
      next(round + 1);
    });
  };
  next(0);
  return () => clearTimeout(timer);
}
