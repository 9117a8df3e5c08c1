// The calls into lib/wasm/binding.cpp, with types, and with its failures as exceptions.
import startEmscripten from "xiangqi:emscripten";

import { NOTATIONS, type GameData } from "../viewer/data";
import type { Place, Repair, Replay, Result, Verdict, Xiangqi } from "./api";
import type { FileSystem } from "./files";

/** The address of something in the engine's memory, which whoever asked for it must free. */
export type Handle<Kind extends string = string> = number & { readonly kind: Kind };
export type Game = Handle<"game">;
export type Options = Handle<"options">;

/** What a list shows of a game, or of a fault of a whole file. A count of 0 is left out. */
export interface Row extends Place {
  errors?: number;
  warnings?: number;
  /** Those that are certain, or were chosen. */
  repairs?: number;
  guesses?: number;
  /** Absent if it has no position to start from. */
  plies?: number;
  result: Result;
  /** Those that it has of Red, Black, Event, Date, Title, Site, Round, Opening, ECCO and Mover. */
  tags: Partial<Record<string, string>>;
  /** What the viewer adds to those. */
  opening?: Partial<Record<string, string>>;
  /** Of the first error, or else the first warning. */
  message?: string;
  /** Its turn and move, in words that go ahead of the message. */
  turn?: string;
  line?: number;
}

export interface Rows {
  /** Each `Row` with a comma after it, in UTF-8. */
  json: Bytes;
  /** Where they come from, in order. */
  files: { file: string; rows: number }[];
}

/** A file in a folder or an archive that was passed over. */
export interface Skipped {
  file: string;
  /** Empty if it just holds no game. */
  why: string;
}

export type Lists = Pick<
  Xiangqi,
  | "version"
  | "readableFormats"
  | "readableEncodings"
  | "writableFormats"
  | "writableEncodings"
  | "notations"
>;

export type Written = { why: string } | { cut: boolean; lost: string[]; bytes: Bytes };
export type Bytes = Uint8Array<ArrayBuffer>;

/** A file could not be read. The reader can go on after it. */
export class Unreadable extends Error {}
export class NoMemory extends Error {}

const WRITABLE_ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "gb18030", "gbk", "big5"];

type Export =
  | "argument"
  | "answer"
  | "answer_size"
  | "output"
  | "output_size"
  | "free"
  | "about"
  | "variants"
  | "options"
  | "reader"
  | "next"
  | "next_rows"
  | "bytes_read"
  | "weight"
  | "row"
  | "skipped"
  | "verdict"
  | "replay"
  | "repairs"
  | "view"
  | "writer"
  | "write"
  | "finish_file"
  | "page"
  | "add_to_page"
  | "finish_page";

interface Runtime {
  FS: FileSystem;
  /** Replaced whenever the memory grows. */
  HEAPU8: Bytes;
}

// As `Failure` in binding.cpp.
const WRONG_ARGUMENT = -2;
const NO_MEMORY = -3;
const UNREADABLE = -4;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** From gzip in base64. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Compiles what "xiangqi:wasm" holds. */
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
    const about = this.ask("about") as Omit<Lists, "writableEncodings" | "notations">;
    return { ...about, writableEncodings: [...WRITABLE_ENCODINGS], notations: [...NOTATIONS] };
  }

  characterVariants(): string {
    this.call("variants");
    return this.answer();
  }

  /** From any of the options of api.ts, whose types must be right. */
  options(options: object): Options {
    this.pass(JSON.stringify(options));
    return this.call("options") as Options;
  }

  reader(path: string, options: Options): Handle<"reader"> {
    this.pass(path);
    return this.call("reader", options) as Handle<"reader">;
  }

  /** Null at the end. It may throw `Unreadable`. */
  next(reader: Handle<"reader">): Game | null {
    return (this.call("next", reader) || null) as Game | null;
  }

  bytesRead(reader: Handle<"reader">): number {
    return this.call("bytes_read", reader);
  }

  /** Roughly the bytes of memory that it holds. */
  weight(game: Game): number {
    return this.call("weight", game);
  }

  row(game: Game, options: Options): Row {
    return this.ask("row", game, options) as Row;
  }

  /** Null at the end. It passes over a file that cannot be read. */
  nextRows(reader: Handle<"reader">, options: Options): Rows | null {
    if (this.call("next_rows", reader, options) === 0) return null;
    return { files: JSON.parse(this.answer()) as Rows["files"], json: this.output() };
  }

  /** Those since the last call, of readers whose options have `listSkipped`. */
  skipped(options: Options): Skipped[] {
    return this.ask("skipped", options) as Skipped[];
  }

  verdict(game: Game, options: Options): Verdict {
    return this.ask("verdict", game, options) as Verdict;
  }

  replay(game: Game, options: Options): Replay {
    return this.ask("replay", game, options) as Replay;
  }

  repairs(game: Game, options: Options): Repair[] {
    return this.ask("repairs", game, options) as Repair[];
  }

  view(game: Game, options: Options): GameData {
    return this.ask("view", game, options) as GameData;
  }

  writer(options: Options): Handle<"writer"> {
    return this.call("writer", options) as Handle<"writer">;
  }

  write(writer: Handle<"writer">, game: Game, options: Options): Written {
    return { ...(this.ask("write", writer, game, options) as Written), bytes: this.output() };
  }

  finishFile(writer: Handle<"writer">): Bytes {
    this.call("finish_file", writer);
    return this.output();
  }

  page(options: Options): Handle<"page"> {
    return this.call("page", options) as Handle<"page">;
  }

  addToPage(page: Handle<"page">, game: Game): Bytes {
    this.call("add_to_page", page, game);
    return this.output();
  }

  finishPage(page: Handle<"page">): Bytes {
    this.call("finish_page", page);
    return this.output();
  }

  free(handle: Handle): void {
    if (!this.crash) this.call("free", handle);
  }

  /** Frees it after the work, however that ends. */
  using<Held extends Handle, Value>(handle: Held, work: (handle: Held) => Value): Value {
    try {
      return work(handle);
    } finally {
      this.free(handle);
    }
  }

  private call(name: Export, ...numbers: number[]): number {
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

  private ask(name: Export, ...numbers: number[]): unknown {
    this.call(name, ...numbers);
    return JSON.parse(this.answer());
  }

  private pass(text: string): void {
    const bytes = new TextEncoder().encode(text);
    const address = this.call("argument", bytes.length);
    this.runtime.HEAPU8.set(bytes, address);
  }

  private answer(): string {
    const address = this.call("answer");
    return decoder.decode(
      this.runtime.HEAPU8.subarray(address, address + this.call("answer_size")),
    );
  }

  private output(): Bytes {
    const address = this.call("output");
    return this.runtime.HEAPU8.slice(address, address + this.call("output_size"));
  }
}
