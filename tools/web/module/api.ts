// The module's public API. This file holds only types: it is handed out as xiangqi.d.mts.

/** Starts the checker. The module contains everything that it needs, and fetches nothing. */
export declare function load(): Promise<Xiangqi>;

/**
 * Each function works as the command of the same name does, on the caller's thread. A wrong
 * argument throws a `TypeError` at once; any other failure, such as a lack of memory, an `Error`.
 * A broken game is no failure: its verdict says what is wrong.
 */
export interface Xiangqi {
  /** The objects of `xiangqi validate --json`. Games are read as they are asked for. */
  validate(input: Input, options?: ReadOptions): Generator<Verdict, void>;
  /** The objects of `xiangqi replay --json`. Games are read as they are asked for. */
  replay(input: Input, options?: ExplainOptions): Generator<Replay, void>;
  /** The bytes that `xiangqi convert` writes. */
  convert(input: Input, options?: ConvertOptions): Conversion;
  /** The bytes that `xiangqi repair` writes, with the objects of its `--report`. */
  repair(input: Input, options?: RepairOptions): Conversion & { repairs: Repair[] };
  /** The bytes that `xiangqi solve` writes, with the objects of its `--report`. */
  solve(input: Input, options?: SolveOptions): Conversion & { solutions: Solution[] };
  /** The page that `xiangqi render-html` writes. */
  renderHtml(input: Input, options?: PageOptions): string;
  /** For each game, the file that `xiangqi render-png`, `render-svg` or `render-gif` writes. */
  renderPictures(input: Input, options?: PictureOptions): Picture[];
  /** Shows the viewer of `renderHtml` in an element of your own page, in place of its content. */
  show(element: HTMLElement, input: Input, options?: ViewOptions): Shown;

  readonly version: string;
  readonly readableFormats: readonly string[];
  readonly readableEncodings: readonly string[];
  readonly writableFormats: readonly WritableFormat[];
  /** The values of `for`, each with the facts about the files that are written for it. */
  readonly writablePrograms: readonly WritableFormat[];
  readonly writableEncodings: readonly string[];
  readonly notations: readonly Notation[];
}

export interface Shown {
  /** Stops the viewer, and the element shows what it held before. A second call does nothing. */
  remove(): void;
}

/** Text, the bytes of a file or an archive in any format and encoding, or several named files. */
export type Input = string | Uint8Array | readonly NamedFile[];

export interface NamedFile {
  /**
   * A name such as "club/1990/a.pgn" puts the file in a folder, which is read as the program reads
   * one: in order of name, without hidden files, and skipping those that hold no games.
   */
  name: string;
  bytes: Uint8Array;
}

export type Language = "en" | "zh" | "zh-Hant" | "vi";
export type Notation =
  "chinese" | "chinese-traditional" | "wxf" | "iccs" | "uci" | "uci1" | "san" | "vietnamese";
export type PieceStyle = "chinese" | "chinese-simplified" | "western";
export type Program = "xqwizard" | "ccbridge" | "xboard" | "pychess" | "excel";

export interface WritableFormat {
  name: string;
  /** The file extension with its dot, such as ".pgn". */
  extension: string;
  /** A file holds no more than one game. */
  oneGame: boolean;
  /** The format is text whose encoding may be chosen. */
  anyEncoding: boolean;
  /** The notations that may be chosen; empty if there is no choice. */
  notations: Notation[];
}

/** The options of the command line, under the same names. */
export interface ReadOptions {
  /** One of `readableFormats`; by default it is detected. */
  from?: string;
  /** One of `readableEncodings`; by default it is detected. A string needs none. */
  encoding?: string;
  /** The only notation to accept. */
  inputNotation?: Notation;
  /** The referee's rules; by default "wxf". */
  rules?: RuleSet;
  /** The referee rules when a position occurs this many times; by default 4. */
  repetitions?: number;
  /**
   * The number of plies without a capture that makes a draw, or 0 for no limit. The default is 100,
   * or 120 under the Chinese rules.
   */
  moveLimit?: number;
  /** Diagnostics with these codes are not reported. */
  allow?: readonly Code[];
  /** Diagnostics with these codes are errors. */
  deny?: readonly Code[];
  /** Every warning is an error, and the first ruling binds. */
  strict?: boolean;
  /** The language of all messages; by default English. */
  language?: Language;
}

export interface SpellingOptions extends ReadOptions {
  /**
   * The notation to write moves in; by default the record's own. Unlike `--notation`, it does not
   * affect diagnostics.
   */
  notation?: Notation;
}

export interface ReplayOptions extends SpellingOptions {
  /** A replay gets `tree`, and "positions", "moves", "uci" and "fen" cover the whole tree. */
  variations?: boolean;
}

export interface ExplainOptions extends ReplayOptions {
  /** A replay gets `explanations` and `cxa_differences`. */
  explain?: boolean;
}

export interface ConvertOptions extends ReplayOptions {
  /** The name of one of `writableFormats`; by default "pgn", or what the program needs. */
  to?: string;
  /** One of `writableEncodings`; by default "utf-8", or what the program needs. */
  outputEncoding?: string;
  /** The program that will read the output. */
  for?: Program;
  /** What becomes of a game whose main line has an error; by default "skip". "keep" writes the
   * game as it was, and is only for PGN and JSON Lines. */
  onError?: "skip" | "truncate" | "keep";
  /**
   * Makes the formats "moves", "uci", "fen", "positions" and "csv" also report as lost what they
   * always drop, such as comments.
   */
  allLosses?: boolean;
}

export interface RepairOptions extends ConvertOptions {
  /** Also take the likeliest of several explanations, and correct a result that contradicts a mate. */
  guess?: boolean;
}

export interface SolveOptions extends ConvertOptions {
  /** Look only for mates by unbroken checks. */
  checksOnly?: boolean;
  /** Look for mates in at most this many moves, and search all moves that far. */
  max?: number;
  /** How many positions a search may visit; by default 20,000,000. */
  nodes?: number;
  /** Write the unique mates in the games as problems, in place of the games. */
  extract?: boolean;
}

export interface ViewOptions extends SpellingOptions {
  style?: PieceStyle;
  /** Shows the board with Black at the bottom. */
  flip?: boolean;
  /** By default the viewer's board is "wood", and any other is "white". */
  theme?: Theme;
}

/** The colours of a board. "mono" is black and white, for print. */
export type Theme = "white" | "wood" | "mono";

export interface PictureOptions extends ViewOptions {
  /** The kind of file. A GIF plays the main line. The default is "png". */
  kind?: "png" | "svg" | "gif";
  /** The position to show, or at which a GIF stops. By default it is the last. */
  ply?: number;
  /** In pixels, from 100 to 4000. */
  width?: number;
  /** Each is two points, such as "h2e2", or a legal move in any notation. */
  arrows?: string[];
  /** Points to ring, such as "e4". */
  marks?: string[];
  /** How long a GIF shows each position, in milliseconds. */
  delay?: number;
}

export interface Picture extends Place {
  /** The file, or null if the record has no position to draw. */
  bytes: Uint8Array | null;
  /** What is wrong with the record, if anything. A picture stops before a bad move. */
  error: string | null;
}

export interface PageOptions extends ViewOptions {
  title?: string;
  /** Makes numbered diagrams for A4, with the solutions at the back. */
  handout?: boolean;
  /** Makes a page on which a pupil solves the problems on the board. */
  quiz?: boolean;
  /** In a handout, shows each title above its diagram, and not only with the solution. */
  titles?: boolean;
  /** Sets the games in two columns, with their comments and diagrams. */
  book?: boolean;
  /** The size of a book's pages. */
  paper?: "a4" | "a5";
  /** The position that a handout or a book shows, or at which the viewer opens. */
  ply?: number;
}

export interface Conversion extends ConversionReport {
  /**
   * One file; or one for each game if the format holds, or the program reads, no more than one.
   * No two have the same name.
   */
  files: NamedFile[];
}

export interface ConversionReport {
  /** How many games were written. */
  written: number;
  /** The games, and the faulty files, that were not written. */
  leftOut: (Place & { why: string })[];
  /** The games that end early, or have a variation that does, because of a bad move. */
  cut: Place[];
  /** The games that were written whole though they have an error, such as a wrong result. */
  withErrors: (Place & { why: string })[];
  /** What the format or the encoding could not hold, and in how many games. */
  lost: { what: string; games: number }[];
}

export interface Place {
  /** Such as "games.zip/1990/a.pgn", or "-" for an input without a name. */
  file: string;
  /** The game's number in its file, from 1; 0 for a fault of the whole file. */
  game: number;
}

export type Result = "1-0" | "0-1" | "1/2-1/2" | "*";

export interface Verdict extends Place {
  /** No diagnostic is an error. */
  ok: boolean;
  format: string | null;
  encoding: string | null;
  notation: Notation | null;
  /** The length of the legal part of the main line. */
  plies: number;
  /** The position at the end of the legal part of the main line. */
  fen: string | null;
  /** The result that the record gives. */
  result: Result;
  /** The ruling on the last position, if the game is over there. */
  ending: Ruling | null;
  rulings: Ruling[];
  diagnostics: Diagnostic[];
}

export interface Replay extends Verdict {
  /** The tags by name, without those that only describe the file, such as FEN and Format. */
  tags: Record<string, string>;
  /** The comment before the first move. */
  comment: string | null;
  start_fen: string | null;
  /** The legal part of the main line. */
  moves: ReplayedMove[];
  /** With `variations`, every legal move: the main line, then each variation, the latest branch first. */
  tree?: TreeMove[];
  /** With `explain`, what each move does in each stretch that is ruled on, as text and as data. */
  explanations?: { ply: number; stretch: string[]; moves: (Message & { ply: number })[] }[];
  /** With `explain` under "wxf", where the Chinese rules give another result, or as yet none. */
  cxa_differences?: { ply: number; ruling: Ruling | null }[];
}

export interface TreeMove extends ReplayedMove {
  /** The index in `tree` of the move before it; null at the start. */
  parent: number | null;
  /** The number of the move's variation, from 1, or 0 in the main line. */
  variation: number;
  /** At the end of a line, the ruling if the game is over there. */
  ending: Ruling | null;
}

export interface ReplayedMove {
  /** The ply's number, from 1. */
  ply: number;
  /** Such as "h2e2", with ranks 0-9. */
  uci: string;
  text: string;
  /** The captured piece's letter in a FEN. */
  captured: string | null;
  check: boolean;
  /** The position after the move. */
  fen: string;
  comment_before: string | null;
  comment: string | null;
  /** PGN's glyph numbers: 1 is "!", 2 is "?". */
  nags: number[];
}

/** What a sentence says, as data. */
export interface Message {
  /** Such as "horse-leg". */
  id: string | null;
  /** The pieces, points, moves and counts that it is about. */
  args: Record<string, unknown>;
}

export interface Ruling extends Message {
  ply: number;
  reason: Reason;
  result: Result;
  why: string;
  rules: RuleSet;
  /** The year of the rule set's edition. */
  edition: string | null;
  /** False if an arbiter might rule otherwise; `doubt` then says why. */
  certain: boolean;
  doubt: string | null;
}

export interface Diagnostic extends Message {
  severity: "error" | "warning";
  code: Code;
  /** The rule that an illegal move breaks. */
  rule: Rule | null;
  message: string;
  line: number | null;
  column: number | null;
  /** The byte at which a file is damaged. */
  offset?: number;
  ply: number | null;
  variation: boolean;
  /** The move as it was written. */
  move: string | null;
  /** The position before the move. */
  fen: string | null;
  /** Moves that would repair the line, the likeliest first. */
  suggestions: { ply: number; move: string; uci: string }[];
}

export interface Repair extends Place, Message {
  /** The kind of slip, such as "doubled-move". */
  repair: string;
  /** True for a repair that is made only with `guess`. */
  guessed: boolean;
  line: number | null;
  column: number | null;
  ply: number | null;
  variation: boolean;
  /** The text as it was written; `new` is the text as it should have been. */
  old: string | null;
  new: string | null;
  message: string;
}

/** What was proved about a problem. Lengths are in moves of the side to move, and moves are "uci". */
export interface Solution extends Place {
  verdict: "unique" | "several-keys" | "wrong-key" | "shorter" | "longer" | "no-mate" | "unknown";
  /** The shortest mate. If it is above `quiet_moves_to`, it is the shortest by unbroken checks. */
  mate_in: number | null;
  /** Every first move that mates so soon. */
  keys: string[];
  /** A shortest mate against the longest defence. */
  line: string[];
  /** The record's own main line. */
  recorded: string[];
  recorded_mate_in: number | null;
  /** The problem is not unique, or its record is wrong. */
  flawed: boolean;
  /** A fault of the record that the verdict does not name. */
  objection: "move-gives-up-mate" | "result-is-no-win" | "tag-gives-other-length" | null;
  /** The lengths up to which all moves, and unbroken checks, were searched. */
  quiet_moves_to: number;
  checks_to: number;
  /** The length of a mate that was proved, even if the verdict is "unknown". */
  mate_at_most: number | null;
  nodes: number;
  title: string | null;
  fen: string;
  /** With `extract`: how many plies of the game lead to the problem. */
  ply?: number;
  /** With `extract`: whether the player made the first move of the mate. */
  played?: boolean;
}

export type Code =
  | "illegal-move"
  | "ambiguous-move"
  | "bad-syntax"
  | "bad-encoding"
  | "bad-fen"
  | "damaged-file"
  | "no-game"
  | "limit-exceeded"
  | "impossible-position"
  | "unreachable-position"
  | "result-mismatch"
  | "result-missing"
  | "ruling-mismatch"
  | "ignored-moves"
  | "uncertain-reading"
  | "unsupported-format"
  | "played-on"
  | "ignored-text";

export type Rule =
  | "game-over"
  | "no-such-piece"
  | "off-board"
  | "wrong-shape"
  | "palace"
  | "river"
  | "own-piece"
  | "horse-leg"
  | "elephant-eye"
  | "cannon-screen"
  | "path-blocked"
  | "general-in-check"
  | "generals-face";

export type Reason =
  | "checkmate"
  | "stalemate"
  | "dead-position"
  | "repetition"
  | "perpetual-check"
  | "perpetual-chase"
  | "move-limit"
  | "perpetual-mate-threat"
  | "perpetual-attack";

/**
 * "wxf" is the World Xiangqi Federation's rules. "cxa" and "cxa2020" are the Chinese association's,
 * of 2011 and 2020. "none" leaves only checkmate and stalemate.
 */
export type RuleSet = "wxf" | "cxa" | "cxa2020" | "none";
