// Where the pieces stand. There are no rules here: a move only carries a piece to another point.

export type Side = "red" | "black";
export type Kind = "k" | "a" | "b" | "n" | "r" | "c" | "p";
export interface Piece {
  readonly side: Side;
  readonly kind: Kind;
}
/** Files 0-8 run from Red's left, and ranks 0-9 from Red's side. */
export interface Point {
  readonly file: number;
  readonly rank: number;
}
export interface Move {
  readonly from: Point;
  readonly to: Point;
}

export const START_FEN = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
export const FILE_LETTERS = "abcdefghi";

export function opponent(side: Side): Side {
  return side === "red" ? "black" : "red";
}

/** Parses the name of a point, such as "h2". */
export function pointNamed(name: string): Point {
  return { file: FILE_LETTERS.indexOf(name.charAt(0)), rank: Number(name.charAt(1)) };
}

export function nameOfPoint({ file, rank }: Point): string {
  return `${FILE_LETTERS.charAt(file)}${rank}`;
}

/** Parses a move such as "h2e2". */
export function moveNamed(name: string): Move {
  return { from: pointNamed(name), to: pointNamed(name.slice(2)) };
}

export function nameOfMove({ from, to }: Move): string {
  return nameOfPoint(from) + nameOfPoint(to);
}

/** The piece's letter in a FEN. */
export function letterOf({ side, kind }: Piece): string {
  return side === "red" ? kind.toUpperCase() : kind;
}

/** Returns a point's index in the order of a FEN, which starts at Black's back rank. */
function indexOf({ file, rank }: Point): number {
  return (9 - rank) * 9 + file;
}

export class Position {
  side: Side;
  moveNumber: number;
  private pliesSinceCapture: number;
  /** The FEN letter of the piece on each of the 90 points, with "." for an empty point. */
  private readonly letters: string[];

  constructor(fen: string) {
    const [board = "", side, , , pliesSinceCapture, moveNumber] = fen.split(" ");
    this.letters = board.replace(/[\d/]/g, (run) => ".".repeat(Number(run) || 0)).split("");
    this.side = side === "b" ? "black" : "red";
    this.pliesSinceCapture = Number(pliesSinceCapture);
    this.moveNumber = Number(moveNumber);
  }

  play({ from, to }: Move): void {
    this.pliesSinceCapture = this.letters[indexOf(to)] === "." ? this.pliesSinceCapture + 1 : 0;
    this.letters[indexOf(to)] = this.letters[indexOf(from)] ?? ".";
    this.letters[indexOf(from)] = ".";
    if (this.side === "black") ++this.moveNumber;
    this.side = opponent(this.side);
  }

  at(point: Point): Piece | undefined {
    return this.pieces().find((each) => indexOf(each.point) === indexOf(point))?.piece;
  }

  put(point: Point, piece: Piece | undefined): void {
    this.letters[indexOf(point)] = piece ? letterOf(piece) : ".";
  }

  pieces(): { point: Point; piece: Piece }[] {
    return this.letters.flatMap((letter, index) => {
      if (letter === ".") return [];
      const kind = letter.toLowerCase() as Kind;
      const point = { file: index % 9, rank: 9 - Math.floor(index / 9) };
      return { point, piece: { kind, side: letter === kind ? "black" : "red" } };
    });
  }

  fen(): string {
    const board = this.letters
      .join("")
      .replace(/.{9}(?=.)/g, "$&/")
      .replace(/\.+/g, (run) => String(run.length));
    return `${board} ${this.side === "red" ? "w" : "b"} - - ${this.pliesSinceCapture} ${this.moveNumber}`;
  }
}
