// The JSON form of a game, as lib/src/render/page/viewer_json.cpp writes it. The library has
// already checked every move, so the viewer needs no rules.

/** The notations, in the order in which each entry of `GameData.spellings` lists them. */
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

/**
 * Text that mentions moves or points. It is an array with one wording for each of `NOTATIONS`, or a
 * single string if the wording is the same in all of them.
 */
export type TextByNotation = string | readonly string[];

export function inNotation(words: TextByNotation | undefined, notation: Notation): string {
  return (typeof words === "object" ? words[NOTATIONS.indexOf(notation)] : words) ?? "";
}

export const OPEN_VARIATION = -1;
export const CLOSE_VARIATION = -2;
export const BAD_MOVE = -3;

/** How a book sets a comment, if that is not simply a paragraph for each line. */
export interface PrintedComment {
  /** The comment refers to a diagram. */
  diagram?: true;
  /** The comment's own name for that diagram, such as 图一. */
  diagramName?: string;
  paragraphs?: string[];
}

/** The annotations of one move. */
export interface Notes {
  /** A comment that stands before the move. `comment` is the comment after it. */
  before?: string;
  comment?: string;
  printBefore?: PrintedComment;
  print?: PrintedComment;
  /**
   * An engine's evaluation, from Red's side: "+0.35" in pawns, "#3" or "#-3" for a mate in three,
   * or "#0" where the side to move has lost.
   */
  eval?: string;
  glyphs?: string;
  /** The game matched a search here, and opens here. */
  match?: true;
  /** What the referee says of the position, as for a checkmate or a forbidden repetition. */
  ruling?: TextByNotation;
  /**
   * For an illegal or unreadable move: `written` is its text, and `unplayed` the moves after it.
   */
  written?: TextByNotation;
  unplayed?: TextByNotation;
}

/**
 * The severities of a fault, the most serious first. A "repair" is a correction that is certain or
 * that the user chose. A "guess" is any other correction.
 */
export const SEVERITIES = ["error", "guess", "repair", "warning"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Something that is wrong with a game record, or that was wrong and has been repaired. */
export interface Fault {
  severity: Severity;
  code: string;
  message: TextByNotation;
  /**
   * The number of the move that has the fault, as in `GameData.notes`. Absent if no move has it.
   */
  step?: number;
  line?: number;
  /** The source text around the fault, in three parts so that the fault can be highlighted. */
  excerpt?: [before: string, fault: string, after: string];
  /** The points to mark on the board, such as "h2". */
  points: string[];
  advice: TextByNotation[];
  /** The moves that would repair the fault. If a move was guessed, these are its alternatives. */
  candidates?: { id: string; words: TextByNotation }[];
  /** For a repair: the id of the candidate that the user chose. */
  chosen?: string;
}

export interface GameData {
  file?: string;
  tags: Tags;
  /** Tags such as ECCO that the library worked out from the moves, where the record lacks them. */
  opening?: Tags;
  result: Result;
  notation: Notation;
  /**
   * The start position as a FEN. It is absent for the standard start position, and null if the
   * record has no position that can be shown.
   */
  start?: string | null;
  /** For a problem with the tag MateIn, its task, such as "Red to move, mate in 2". */
  task?: string;
  /**
   * The tree of moves, flattened in the order of PGN. A legal move is an index into `spellings`.
   * The other entries are `OPEN_VARIATION`, `CLOSE_VARIATION` and `BAD_MOVE`.
   */
  steps: number[];
  /**
   * Each entry is one move in all of `NOTATIONS`, separated by spaces, and then "+" for a check.
   */
  spellings: string[];
  /** The annotations by move number. Moves count from 1 in the order of `steps`; 0 is the start. */
  notes: Partial<Record<number, Notes>>;
  faults: Fault[];
}

/**
 * Returns the record's own tags together with the opening tags that were worked out from its moves.
 */
export function tagsOf({ tags, opening }: { tags: Tags; opening?: Tags }): Tags {
  return { ...tags, ...opening };
}
