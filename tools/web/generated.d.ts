// The modules that bundle.ts makes.

declare module "xiangqi:words" {
  /** From lib/po/web. Each language has its `Words`, and English has none. */
  const words: Record<"en" | "zh" | "zh-Hant" | "vi", Readonly<Record<string, string>>>;
  export default words;
}

declare module "xiangqi:samples" {
  /** The text of a few files of samples/, by their names. */
  const samples: Record<"central-cannon.pgn" | "thirteen-moves.pgn" | "early-slip.pgn", string>;
  export default samples;
}

declare module "xiangqi:wasm" {
  /** The build of lib/wasm, in gzip and then base64. */
  const packed: string;
  export default packed;
}

declare module "xiangqi:emscripten" {
  /** The script that emscripten writes to start it. */
  export default function start(settings: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<unknown>;
}

declare module "xiangqi:worker" {
  /** app/worker.ts with all that it imports, as a script. */
  const script: string;
  export default script;
}
