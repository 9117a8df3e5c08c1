// The messages between checker.ts, on the main thread, and worker.ts. A check reports one row for
// each game, and one for each fault of a whole file.
import type { ConversionReport, Place, ConvertOptions, Language, PageOptions } from "../module/api";
import type { Bytes, Lists, Row, Skipped, ViewerData } from "../module/engine";
import type { GameData, Notation } from "../viewer/data";
import type {
  Command,
  EditorState,
  JudgedSetup,
  SolvedPosition,
  StoredGame,
} from "./editor-protocol";

export type { Lists, Row, Skipped };

/**
 * A dropped or chosen file. A file in a folder is named "folder/…", and pasted text is named "-".
 */
export interface Source {
  name: string;
  blob: Blob;
}

/** A source in the form in which it is sent to a worker. */
export interface SentSource {
  name: string;
  size: number;
  /**
   * The blob, or its bytes for a worker that cannot read blobs. It is null if those bytes are not
   * needed or could not be read.
   */
  content: Blob | ArrayBuffer | null;
  /** The checksum of each piece of the file that was read before, by the piece's index. */
  checksums: (number | undefined)[];
}

/** The checksum of one piece of a source, both given by their indexes. */
export interface Checksum {
  source: number;
  piece: number;
  value: number;
}

export interface UnreadableSources {
  /**
   * The names of the sources that could not be read, or that have changed since their first read.
   */
  unreadable: string[];
}

export interface Download {
  name: string;
  type: string;
  bytes: Bytes;
}

/** The outcome of a conversion, a page, a handout or a book: the file, and what was left out or lost. */
export interface Written extends ConversionReport, UnreadableSources {
  /** The file to save: a zip if there are several files, and null if no game was written. */
  download: Download | null;
  /** For a handout, the games that end before the ply that was asked for. */
  endEarly: Place[];
  /** The problems without a solution. A handout has them all the same, and a quiz leaves them out. */
  unsolved: Place[];
  /** For a quiz, the problems with too many mates to list, in which only one line is accepted. */
  oneLine: Place[];
  /** For a quiz, the problems that do not follow their records. */
  flawed: Place[];
}

/** The rows to write, by their indexes. Rows count from 0 across all the sources of a check. */
export type Selection = readonly number[] | "all";

export type WriteChoices = Pick<
  ConvertOptions,
  "to" | "notation" | "outputEncoding" | "for" | "onError"
>;
export type PageChoices = Pick<
  PageOptions,
  | "title"
  | "notation"
  | "style"
  | "flip"
  | "quiz"
  | "handout"
  | "titles"
  | "book"
  | "paper"
  | "theme"
  | "ply"
>;

/**
 * A run of consecutive rows that come from the same sources, so that they can be read again without
 * reading all earlier rows. A span ends where the next span begins.
 */
export interface RowSpan {
  /** The index of the span's first row. */
  from: number;
  /** The indexes of the sources to read for these rows. Usually there is one. */
  sources: number[];
  /** The index of the first row that reading `sources` gives. It may lie before `from`. */
  base: number;
}

/** Selected rows of a few sources. `rows` is sorted, and counts from those sources' first row. */
export interface SelectedRows {
  sources: number[];
  rows: number[];
}

/** "sure" makes only the repairs that are certain, and "guess" also makes the likeliest others. */
export type RepairMode = "sure" | "guess";

/** What the user has chosen for a check. */
export interface CheckChoices {
  repair?: RepairMode;
  rules?: "wxf" | "cxa" | "cxa2020";
  encoding?: string;
  /** The ids of the candidate repairs that the user has chosen. */
  chosen?: string[];
}

export type ReadOptions = CheckChoices & { language: Language };

export interface ReadRequest {
  sources: readonly SentSource[];
  options: ReadOptions;
}

export interface WriteRequest extends ReadRequest {
  excerpts: SelectedRows[] | "all";
  /**
   * The edited games, by their places among the selected rows. Each is written instead of the game
   * that is read there. Those past the last game that is read come at the end.
   */
  edited: ReadonlyMap<number, StoredGame>;
}

export interface Progress {
  fraction: number;
  /**
   * This member and the following members hold only what is new since the previous report, and are
   * empty unless the task is a check.
   */
  spans: RowSpan[];
  checksums: Checksum[];
  skipped: Skipped[];
  /**
   * The rows as the bytes of `Rows.json`, which pass between threads far faster than objects do.
   */
  rows: Bytes;
}

export interface ViewRequest extends Pick<ReadRequest, "options"> {
  /** The serial number of the check that `index` refers to. A new number empties the game cache. */
  check: number;
  index: number;
  span: RowSpan;
  /** The sources that `span` names. They are sent only if the worker has asked for them. */
  sources?: readonly SentSource[];
}

interface StoredRequest {
  stored: StoredGame;
  options: ReadOptions;
}
interface PositionRequest {
  fen: string;
  options: ReadOptions & { notation: Notation; nodes?: number };
}

/** A game passes between workers as the bytes of the library's `serialize_game`. */
export interface EditingTasks {
  /** Begins to edit a game, or a new game in the notation of the options. */
  openEditor(request: { game: Bytes | null; options: ReadOptions & { notation: Notation } }): null;
  edit(request: Command & { notation: Notation }): EditorState;
  /** Returns the game that is being edited in the form for storing. */
  pack(request: null): Pick<StoredGame, "packed" | "notation">;
  storedRow(request: StoredRequest): Row;
  storedView(request: StoredRequest): GameData;
  storedBytes(request: StoredRequest): Bytes;
  judgeSetup(request: PositionRequest): JudgedSetup;
  solve(request: PositionRequest): SolvedPosition;
}

/** The tasks that a worker can be given. A worker runs one task at a time. */
export interface Tasks extends EditingTasks {
  lists(request: null): Lists;
  viewerData(request: null): ViewerData;
  canRead(request: Blob): boolean;
  check(request: ReadRequest): UnreadableSources;
  /** Returns null if the request must be sent again with its sources. */
  view(request: ViewRequest): GameData | null;
  /** Like `view`, for the editor. */
  gameBytes(request: ViewRequest): Bytes | null;
  convert(request: WriteRequest & { choices: WriteChoices }): Written;
  page(request: WriteRequest & { choices: PageChoices }): Written;
}

/** A worker's first message is the compiled WebAssembly. Each later message is a task. */
export type ToWorker = { engine: WebAssembly.Module } | { task: keyof Tasks; request: unknown };
/** A reply about the oldest unfinished task. After a fatal error the worker must be replaced. */
export type FromWorker =
  | { progress: Progress }
  | { result: unknown }
  | { error: string; trouble?: ActionableErrorKind; fatal: boolean };

export type ActionableErrorKind = "changed" | "memory" | "too-many-files" | "same-name";

/**
 * A failure that the user can do something about. For "changed", the message is the file's name.
 */
export class ActionableError extends Error {
  constructor(
    readonly kind: ActionableErrorKind,
    message: string = kind,
  ) {
    super(message);
  }
}
