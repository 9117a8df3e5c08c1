// Typed wrappers for the functions of lib/wasm. They throw its failures as exceptions.
import startEmscripten from "xiangqi:emscripten";

import type { GameData } from "../viewer/data";
import type { BoardShapes } from "../viewer/drawing";
import type { Place, Repair, Replay, Result, Solution, Verdict, Xiangqi } from "./api";
import type { FileSystem } from "./files";

/** The address of something in the engine's memory, which whoever asked for it must free. */
export type Handle<Kind extends string = string> = number & { readonly kind: Kind };
export type Game = Handle<"game">;
export type Options = Handle<"options">;

/**
 * The summary of a game, or of a fault of a whole file, that the app's list shows. A count of 0 is
 * left out.
 */
export interface Row extends Place {
  errors?: number;
  warnings?: number;
  /** The number of repairs that are certain, or that the user chose. */
  repairs?: number;
  guesses?: number;
  /** Absent if the game has no valid start position. */
  plies?: number;
  result: Result;
  /** The tags Red, Black, Event, Date, Title, Site, Round, Opening, ECCO and Mover, where present. */
  tags: Partial<Record<string, string>>;
  /** The opening's code and names, found from the moves where the tags lack them. */
  opening?: Partial<Record<string, string>>;
  /** The message of the first error, or else of the first warning. */
  message?: string;
  /** That fault's turn and move, in words that go ahead of the message. */
  turn?: string;
  line?: number;
}

export interface Rows {
  /** Each `Row` with a comma after it, in UTF-8. */
  json: Bytes;
  /** The files that the rows come from, in order, and how many rows each gave. */
  files: { file: string; rows: number }[];
}

/** A file in a folder or an archive that was passed over. */
export interface Skipped {
  file: string;
  /** Empty if the only reason is that the file holds no game. */
  why: string;
}

/** The library's version, and the names that it accepts for formats, encodings and the like. */
export type Lists = Pick<
  Xiangqi,
  | "version"
  | "readableFormats"
  | "readableEncodings"
  | "writableFormats"
  | "writablePrograms"
  | "writableEncodings"
  | "notations"
>;

/** What became of one game: why it was left out, or else whether it was cut and what it lost. */
export type Written = { why: string } | { cut: boolean; lost: string[] };
export interface Solved {
  written: Written[];
  solutions: Solution[];
}
export type Bytes = Uint8Array<ArrayBuffer>;

/** A file could not be read. The reader can go on after it. */
export class Unreadable extends Error {}
export class NoMemory extends Error {}

type Export =
  | "argument"
  | "answer"
  | "answer_size"
  | "output"
  | "output_size"
  | "free"
  | "about"
  | "variants"
  | "board_shapes"
  | "picture"
  | "options"
  | "reader"
  | "next"
  | "next_rows"
  | "bytes_read"
  | "memory_size"
  | "row"
  | "skipped"
  | "verdict"
  | "replay"
  | "repairs"
  | "view"
  | "writer"
  | "write"
  | "write_solved"
  | "finish_writing"
  | "take_files"
  | "output_stem"
  | "page"
  | "add_to_page"
  | "finish_page"
  | "serialize"
  | "deserialize"
  | "new_game"
  | "session"
  | "edit"
  | "stored_form"
  | "stored_game"
  | "label_game"
  | "judge_setup"
  | "solve_position";

/** What the viewer needs from the library, besides the games. */
export interface ViewerData {
  variants: string;
  shapes: BoardShapes;
}

/** What became of a game that was added to a page. */
export type PageEntry = "shown" | "unsolved" | "one-line" | "flawed" | "left-out";

interface Runtime {
  FS: FileSystem;
  /** The WebAssembly memory. Emscripten replaces this view whenever the memory grows. */
  HEAPU8: Bytes;
}

// The values of `Failure` in exports.hpp.
const WRONG_ARGUMENT = -2;
const NO_MEMORY = -3;
const UNREADABLE = -4;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += 0x4000)
    text += String.fromCharCode(...bytes.subarray(at, at + 0x4000));
  return btoa(text);
}

export function fromBase64(encoded: string): Bytes {
  const text = atob(encoded);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Decodes base64 text and unpacks the gzip data in it. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const stream = new Blob([fromBase64(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Compiles the packed WebAssembly that the bundler supplies as "xiangqi:wasm". */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(packed));
}

export class Engine {
  /** Once a call has crashed, the engine's memory cannot be trusted. */
  private crash: Error | undefined;

  private constructor(private readonly runtime: Runtime & Record<string, unknown>) {}

  static start(module: WebAssembly.Module): Promise<Engine> {
    return new Promise((resolve, reject) => {
      startEmscripten({
        instantiateWasm: (imports, done) =>
          void WebAssembly.instantiate(module, imports).then(done, reject),
      }).then((runtime) => resolve(new Engine(runtime as Engine["runtime"])), reject);
    });
  }

  get files(): FileSystem {
    return this.runtime.FS;
  }

  get crashed(): boolean {
    return this.crash !== undefined;
  }

  lists(): Lists {
    return this.callForJson("about") as Lists;
  }

  viewerData(): ViewerData {
    this.call("variants");
    const variants = this.answer();
    this.call("board_shapes");
    return { variants, shapes: JSON.parse(this.answer()) as BoardShapes };
  }

  /**
   * Passes any of the options of api.ts to the library. The caller has checked their types. Output
   * files and pages are named after `inputs`.
   */
  options(options: object, inputs: readonly { path: string }[] = []): Options {
    // A file's name may have half a surrogate pair, which the JSON parser would refuse.
    const paths = inputs.map(({ path }) => path.replace(/\p{Surrogate}/gu, "\uFFFD"));
    this.setArgument(JSON.stringify({ ...options, inputs: paths }));
    return this.call("options") as Options;
  }

  reader(path: string, options: Options): Handle<"reader"> {
    this.setArgument(path);
    return this.call("reader", options) as Handle<"reader">;
  }

  /** Returns the next game, or null at the end. Throws `Unreadable` if a file cannot be read. */
  next(reader: Handle<"reader">): Game | null {
    return (this.call("next", reader) || null) as Game | null;
  }

  bytesRead(reader: Handle<"reader">): number {
    return this.call("bytes_read", reader);
  }

  /** Estimates the bytes of memory that a game takes. */
  memorySize(game: Game): number {
    return this.call("memory_size", game);
  }

  row(game: Game, options: Options): Row {
    return this.callForJson("row", game, options) as Row;
  }

  /** Returns the next batch of rows, or null at the end. Skips a file that cannot be read. */
  nextRows(reader: Handle<"reader">, options: Options): Rows | null {
    if (this.call("next_rows", reader, options) === 0) return null;
    return { files: JSON.parse(this.answer()) as Rows["files"], json: this.output() };
  }

  /** The files skipped since the last call, by readers whose options have `listSkipped`. */
  skipped(options: Options): Skipped[] {
    return this.callForJson("skipped", options) as Skipped[];
  }

  verdict(game: Game, options: Options): Verdict {
    return this.callForJson("verdict", game, options) as Verdict;
  }

  replay(game: Game, options: Options): Replay {
    return this.callForJson("replay", game, options) as Replay;
  }

  repairs(game: Game, options: Options): Repair[] {
    return this.callForJson("repairs", game, options) as Repair[];
  }

  view(game: Game, options: Options): GameData {
    return this.callForJson("view", game, options) as GameData;
  }

  writer(options: Options): Handle<"writer"> {
    return this.call("writer", options) as Handle<"writer">;
  }

  write(writer: Handle<"writer">, game: Game, options: Options): Written {
    return this.callForJson("write", writer, game, options) as Written;
  }

  /** Solves the game and writes it, or with `extract` writes the problems that it holds. */
  writeSolved(writer: Handle<"writer">, game: Game, options: Options): Solved {
    return this.callForJson("write_solved", writer, game, options) as Solved;
  }

  finishWriting(writer: Handle<"writer">): void {
    this.call("finish_writing", writer);
  }

  /** What the writer has made since the last call. Bytes without a name continue the last file. */
  takeFiles(writer: Handle<"writer">): { name: string; bytes: Bytes }[] {
    const files = this.callForJson("take_files", writer) as { name: string; size: number }[];
    const bytes = this.output();
    let end = 0;
    return files.map(({ name, size }) => ({ name, bytes: bytes.subarray(end, (end += size)) }));
  }

  /** The name, without an extension, for one file that is made from the options' inputs. */
  outputStem(options: Options): string {
    this.call("output_stem", options);
    return this.answer();
  }

  page(options: Options): Handle<"page"> {
    return this.call("page", options) as Handle<"page">;
  }

  addToPage(page: Handle<"page">, game: Game): { bytes: Bytes; entry: PageEntry } {
    this.call("add_to_page", page, game);
    return { bytes: this.output(), entry: this.answer() as PageEntry };
  }

  /** Draws a game as the kind of file that the options name. */
  picture(game: Game, options: Options): Bytes {
    this.call("picture", game, options);
    return this.output();
  }

  finishPage(page: Handle<"page">): Bytes {
    this.call("finish_page", page);
    return this.output();
  }

  free(handle: Handle): void {
    if (!this.crash) this.call("free", handle);
  }

  /** Calls `work` with the handle, and frees the handle even if `work` throws. */
  using<Held extends Handle, Value>(handle: Held, work: (handle: Held) => Value): Value {
    try {
      return work(handle);
    } finally {
      this.free(handle);
    }
  }

  /** Calls an exported function that has no wrapper here, as the app's editor does. */
  call(name: Export, ...numbers: number[]): number {
    if (this.crash) throw this.crash;
    let outcome: number;
    try {
      outcome = (this.runtime[`_xiangqi_${name}`] as (...numbers: number[]) => number)(...numbers);
    } catch (cause) {
      throw (this.crash = new Error(
        `the checker has crashed, and must be loaded again: ${String(cause)}`,
        { cause },
      ));
    }
    if (outcome === NO_MEMORY) throw new NoMemory("there is not enough memory for this input");
    if (outcome === WRONG_ARGUMENT) throw new TypeError(this.answer());
    if (outcome === UNREADABLE) throw new Unreadable(this.answer());
    if (outcome < 0) throw new Error(this.answer());
    return outcome;
  }

  /** Calls a function whose answer is JSON, and parses the answer. */
  callForJson(name: Export, ...numbers: number[]): unknown {
    this.call(name, ...numbers);
    return JSON.parse(this.answer());
  }

  /** Puts text or bytes in the argument buffer for the next call. */
  setArgument(given: string | Uint8Array): void {
    const bytes = typeof given === "string" ? new TextEncoder().encode(given) : given;
    const address = this.call("argument", bytes.length);
    this.runtime.HEAPU8.set(bytes, address);
  }

  answer(): string {
    const address = this.call("answer");
    return decoder.decode(
      this.runtime.HEAPU8.subarray(address, address + this.call("answer_size")),
    );
  }

  output(): Bytes {
    const address = this.call("output");
    return this.runtime.HEAPU8.slice(address, address + this.call("output_size"));
  }
}
