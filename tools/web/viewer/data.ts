// A game as lib/src/render/page/viewer_json.cpp writes it. Every move in it has been checked there.

/** In the order of a move's spellings. */
export const NOTATIONS = [
  "chinese",
  "chinese-traditional",
  "wxf",
  "iccs",
  "uci",
  "uci1",
  "san",
  "vietnamese",
] as const;
export type Notation = (typeof NOTATIONS)[number];
export type PieceStyle = "chinese" | "chinese-simplified" | "western";
export type Result = "*" | "1-0" | "0-1" | "1/2-1/2";
export type Tags = Readonly<Partial<Record<string, string>>>;

/** Words that hold moves or points: for each notation, unless they are the same in all. */
export type Worded = string | readonly string[];

export function inNotation(words: Worded | undefined, notation: Notation): string {
  return (typeof words === "object" ? words[NOTATIONS.indexOf(notation)] : words) ?? "";
}

export const OPEN_VARIATION = -1;
export const CLOSE_VARIATION = -2;
export const BAD_MOVE = -3;

export interface Notes {
  before?: string;
  comment?: string;
  /** An engine's, from Red's side: "+0.35", "#3", "#-3", or "#0" where the side to move has lost. */
  eval?: string;
  glyphs?: string;
  ruling?: Worded;
  /** A bad move's text, and the moves written after it. */
  written?: Worded;
  unplayed?: Worded;
}

/** The gravest first. A repair is certain or was chosen by the user, and a guess is neither. */
export const SEVERITIES = ["error", "guess", "repair", "warning"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Or one that was repaired. */
export interface Fault {
  severity: Severity;
  code: string;
  message: Worded;
  /** Absent if it is about no move. */
  step?: number;
  line?: number;
  excerpt?: [before: string, fault: string, after: string];
  /** To mark on the board, such as "h2". */
  points: string[];
  advice: Worded[];
  /** Moves that would mend it, or for a guess the others that would. */
  candidates?: { id: string; words: Worded }[];
  /** For a repair: the id of the candidate that the user chose. */
  chosen?: string;
}

export interface GameData {
  file?: string;
  tags: Tags;
  /** What the record's tags do not say of its opening, as further tags. */
  opening?: Tags;
  result: Result;
  notation: Notation;
  /** A FEN. It is absent for the opening position, and null if the record has none to show. */
  start?: string | null;
  /** The tree in PGN's order: an index into `spellings` for a legal move, or a mark from above. */
  steps: number[];
  /** A move in each notation, with spaces between, and then "+" if it gives check. */
  spellings: string[];
  /** Moves are numbered from 1 in the order of `steps`, and 0 is the start. */
  notes: Partial<Record<number, Notes>>;
  faults: Fault[];
}

/** The record's own, and those that its moves imply. */
export function tagsOf({ tags, opening }: { tags: Tags; opening?: Tags }): Tags {
  return { ...tags, ...opening };
}
