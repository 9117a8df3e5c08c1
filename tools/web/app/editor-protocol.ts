// What the editor sends to its worker and gets back. lib/wasm/editing.cpp carries out the commands,
// and lib/src/api/editor_json.cpp writes the state.
import type { Notation, Result } from "../viewer/data";
import type { MoveAddress } from "../viewer/tree";

/** Where an entered move goes: after the current move, in its place, or before it. */
export type Placement = "after" | "replace" | "before";

export interface EditedNotes {
  comment: string;
  commentBefore: string;
  /** PGN's glyph numbers: 1 is "!", 2 is "?". */
  nags: number[];
}

export type Command =
  | { action: "show" | "deleteMove" | "deleteLine" | "promote" | "undo" | "redo" }
  | { action: "goTo"; node: number }
  | { action: "step"; plies: number }
  | { action: "goToAddress"; ply: number; variations: [ply: number, choice: number][] }
  | { action: "play"; placement: Placement; from: string; to: string }
  | { action: "play"; placement: Placement; text: string; typedIn: Notation }
  | ({ action: "setNotes" } & EditedNotes)
  | { action: "setTag"; name: string; value: string }
  | { action: "setStart"; fen: string };

/** A sentence, and the points that it names. */
export interface Notice {
  text: string;
  points: string[];
}

export interface EditorBoard {
  fen: string;
  check: boolean;
  /** The legal moves, as `targetsOf` takes them. */
  legal: string;
  lastMove?: string;
}

export interface ListedMove {
  id: number;
  text: string;
  /** "bad" is the first move of a line that cannot be played, and "unplayed" a move after it. */
  state?: "bad" | "unplayed";
  hasComment?: true;
}

export interface LineMove extends ListedMove {
  number: number;
  isRed: boolean;
  beginsVariation?: true;
  /** The other moves from the same position. */
  others?: ListedMove[];
  /** How many more of them there are. */
  unlisted?: number;
}

export interface EditorState extends EditedNotes {
  /** Changes whenever the game does. */
  revision: number;
  canUndo: boolean;
  canRedo: boolean;
  /** About how many moves the whole tree has. */
  size: number;
  /** The id of the current move; 0 at the start. */
  current: number;
  address: MoveAddress;
  isInVariation?: boolean;
  /** The moves up to the current move and those that continue it, as far as they are near it. */
  line: LineMove[];
  /** The board after the current move, or before the bad move if there is one on the way. */
  board: EditorBoard;
  /** The board before the current move, if that can be reached. */
  boardBefore?: EditorBoard;
  /** The legal moves that the game has after the current move, such as "h2e2". */
  branches: string[];
  start: string;
  tags: [name: string, value: string][];
  result: Result;
  ruling?: { text: string; result: Result };
  /** What is wrong with the current move, or with the bad move before it. */
  fault?: Notice;
  /** The id of a bad move to mend, if the game has any. */
  firstFault?: number;
  /** Why the last command changed nothing. */
  refusal?: Notice;
}

export interface JudgedSetup {
  /** Absent if the text is no FEN. */
  fen?: string;
  fault: Notice | null;
}

export interface SolvedPosition {
  finding: string;
  /** False if a longer search could find a mate. */
  isDecided: boolean;
  isStalemate: boolean;
  line: { uci: string; text: string }[];
}

/** An edited game as it is stored, with the file and the number under which it is listed. */
export interface StoredGame {
  /** JSON Lines, compressed with gzip and encoded as base64. */
  packed: string;
  /** The game's own notation; empty if its moves are points. */
  notation: string;
  file: string;
  game: number;
}
