// What passes between the checker and its worker.
import type { ConversionReport, Place, ConvertOptions, Language, PageOptions } from "../module/api";
import type { Lists, Row } from "../module/engine";
import type { GameData } from "../viewer/data";

export type { Lists, Row };

/** A dropped or chosen file. A folder's are named "folder/…", and pasted text is named "-". */
export interface Source {
  name: string;
  blob: Blob;
}

export interface CheckSummary {
  /** How many of the sources gave no row: a folder's strangers. Hidden files are not counted. */
  skipped: number;
  /** For each file that could not be read, a sentence that names it. */
  unreadable: string[];
}

export interface Download {
  name: string;
  blob: Blob;
}

export interface ConvertedDownload extends ConversionReport {
  /** A zip if there are several files, and null if no game was written. */
  download: Download | null;
  /** As in `CheckSummary`. */
  unreadable: string[];
}

export interface PageReport extends Pick<ConversionReport, "written" | "leftOut"> {
  /** The games that lack the ply that was asked for. */
  endEarly: Place[];
}

export interface PageDownload extends Download, PageReport {
  /** As in `CheckSummary`. */
  unreadable: string[];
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
}

export interface Reads extends CheckChoices {
  sources: readonly Source[];
  language: Language;
}

export interface Chosen extends Reads {
  excerpts: Excerpt[] | "all";
}

export interface Progress {
  fraction: number;
  /** The rest is new since the last time, and comes only from a check. */
  spans: Span[];
  /** A list of `Row` as JSON, which passes between threads far quicker than objects do. */
  rows: string;
}

/** What a worker can be asked to do. It does one at a time. */
export interface Tasks {
  lists(request: null): Lists;
  characterVariants(request: null): string;
  check(request: Reads): CheckSummary;
  /** The sources are those of a span, and `check` counts the checks, as each has rows of its own. */
  view(request: Reads & { check: number; span: Span; index: number }): GameData;
  convert(request: Chosen & { choices: WriteChoices }): ConvertedDownload;
  page(request: Chosen & { choices: PageChoices }): PageDownload;
}

/** The compiled engine comes first. */
export type ToWorker = { engine: WebAssembly.Module } | { task: keyof Tasks; request: unknown };
/** About the oldest task that has not ended. After a fatal error the worker is of no more use. */
export type FromWorker =
  { progress: Progress } | { result: unknown } | { error: string; fatal: boolean };
