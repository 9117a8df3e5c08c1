// What passes between the checker and its worker.
import type { ConversionReport, Place, ConvertOptions, Language, PageOptions } from "../module/api";
import type { Bytes, Lists, Row, Skipped } from "../module/engine";
import type { GameData } from "../viewer/data";

export type { Lists, Row, Skipped };

/** A dropped or chosen file. A folder's are named "folder/…", and pasted text is named "-". */
export interface Source {
  name: string;
  blob: Blob;
}

/** A source as a worker gets it. */
export interface SentSource {
  name: string;
  size: number;
  /** Its bytes for a worker that cannot read blobs; null if those are not needed, or are gone. */
  content: Blob | ArrayBuffer | null;
  /** Of those of its pieces that were read before. */
  checksums: (number | undefined)[];
}

export interface Checksum {
  source: number;
  piece: number;
  value: number;
}

export interface Unread {
  /** The names of the sources that could not be read, or have changed since they first were. */
  unreadable: string[];
}

export interface Download {
  name: string;
  type: string;
  bytes: Bytes;
}

export interface Written extends ConversionReport, Unread {
  /** A zip if there are several files, and null if no game was written. */
  download: Download | null;
  /** In a handout: the games that lack the ply that was asked for. */
  endEarly: Place[];
}

/** Rows by their index, counted from 0 through the whole check. */
export type Selection = readonly number[] | "all";

export type WriteChoices = Pick<
  ConvertOptions,
  "to" | "notation" | "outputEncoding" | "for" | "onError"
>;
export type PageChoices = Pick<
  PageOptions,
  "title" | "notation" | "style" | "flip" | "handout" | "ply"
>;

/** How to read some rows again without all that came before them. It lasts until the next span. */
export interface Span {
  /** The index of its first row. */
  from: number;
  /** The indexes of the sources to read: most often one. */
  sources: number[];
  /** The index of the first row that those give. */
  base: number;
}

/** Some of the rows that some of the sources give, counted from 0 and in order. */
export interface Excerpt {
  sources: number[];
  rows: number[];
}

export type RepairMode = "sure" | "guess";

/** What the user has chosen for a check. */
export interface CheckChoices {
  repair?: RepairMode;
  rules?: "wxf" | "cxa" | "cxa2020";
  encoding?: string;
  /** The ids of the moves that were chosen to mend games. */
  chosen?: string[];
}

export interface Reads {
  sources: readonly SentSource[];
  options: CheckChoices & { language: Language };
}

export interface Chosen extends Reads {
  excerpts: Excerpt[] | "all";
}

export interface Progress {
  fraction: number;
  /** The rest is new since the last time, and comes only from a check. */
  spans: Span[];
  checksums: Checksum[];
  skipped: Skipped[];
  /** As `Rows.json`, which passes between threads far quicker than objects do. */
  rows: Bytes;
}

export interface ViewRequest extends Pick<Reads, "options"> {
  /** It counts the checks, as each has rows of its own. */
  check: number;
  index: number;
  span: Span;
  /** Those of the span. */
  sources?: readonly SentSource[];
}

/** What a worker can be asked to do. It does one at a time. */
export interface Tasks {
  lists(request: null): Lists;
  characterVariants(request: null): string;
  canRead(request: Blob): boolean;
  check(request: Reads): Unread;
  /** Null if it must be asked again with the sources. */
  view(request: ViewRequest): GameData | null;
  convert(request: Chosen & { choices: WriteChoices }): Written;
  page(request: Chosen & { choices: PageChoices }): Written;
}

/** The compiled engine comes first. */
export type ToWorker = { engine: WebAssembly.Module } | { task: keyof Tasks; request: unknown };
/** About the oldest task that has not ended. After a fatal error the worker is of no more use. */
export type FromWorker =
  | { progress: Progress }
  | { result: unknown }
  | { error: string; trouble?: TroubleKind; fatal: boolean };

export type TroubleKind = "changed" | "memory" | "too-many-files" | "same-name";

/** A failure that the user can mend. For "changed", the message is the file's name. */
export class Trouble extends Error {
  constructor(
    readonly kind: TroubleKind,
    message: string = kind,
  ) {
    super(message);
  }
}
