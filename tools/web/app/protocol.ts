// What passes between the checker and its worker.
import type {
  ConversionReport,
  ConvertOptions,
  Language,
  PageOptions,
  Place,
  Result,
  Xiangqi,
} from "../module/api";

/** A dropped or chosen file. A folder's are named "folder/…", and pasted text is named "-". */
export interface Source {
  name: string;
  blob: Blob;
}

/** What a list shows of a game, or of a fault of a whole file. */
export interface Row extends Place {
  ok: boolean;
  errors: number;
  warnings: number;
  plies: number;
  result: Result;
  format: string;
  /** Empty for a fault of a file. */
  encoding: string;
  /** Those that the game has of Red, Black, Event, Date, Title, Site, Round, Opening and ECCO. */
  tags: Partial<Record<string, string>>;
  /** Of the first error, or else the first warning; empty if there is neither. */
  message: string;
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

export type Lists = Pick<
  Xiangqi,
  | "version"
  | "readableFormats"
  | "readableEncodings"
  | "writableFormats"
  | "writableEncodings"
  | "notations"
>;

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

/** What checker.ts offers as `new Checker()`. All but `check` use the sources and language of the last check. */
export interface CheckerFace<GameData> {
  lists(): Promise<Lists>;
  /** It first stops whatever is under way. Each call of `onProgress` brings the rows that are new. */
  check(
    sources: readonly Source[],
    language: Language,
    onProgress: (rows: Row[], fraction: number) => void,
  ): Promise<CheckSummary>;
  view(index: number): Promise<GameData>;
  convert(
    choices: WriteChoices,
    selection: Selection,
    onProgress: (fraction: number) => void,
  ): Promise<ConvertedDownload>;
  page(
    choices: PageChoices,
    selection: Selection,
    onProgress: (fraction: number) => void,
  ): Promise<Download>;
  /** Each pending promise is rejected with a `Stopped`, which checker.ts exports. */
  stop(): void;
}
