// Draws a board from the library's own shapes, so that it is the same as a picture from the program.
import type { Notation, PieceStyle } from "./data";
import { svg } from "./dom";
import { letterOf, nameOfPoint } from "./position";
import type { Move, Piece, Point, Position } from "./position";

export type Theme = "white" | "wood" | "mono";

/** The parts of a drawing by their names. Each is a list of indexes into `BoardShapes.shapes`. */
type Parts = Partial<Record<string, number[]>>;

/** The JSON that lib/src/render/page/viewer_board.cpp writes. */
export interface BoardShapes {
  sideMargin: number;
  topMargin: number;
  spacing: number;
  themes: Record<Theme, string[]>;
  /** The board, the pieces by their FEN letters, and the marks "from", "to" and "check". */
  styles: Record<PieceStyle, Parts>;
  labels: Record<Notation, Parts>;
  paths: string[];
  /** The path and the colour are indexes. A line width of 0 fills the path. */
  shapes: [path: number, colour: number, transform: string, lineWidth: number][];
}

/** How the board is drawn, whatever position it shows. */
export interface Appearance {
  flip: boolean;
  style: PieceStyle;
  theme: Theme;
  /** The notation decides how the files and ranks are labelled on the edges of the board. */
  notation: Notation;
}

/** What a picture shows. */
export interface Scene {
  position: Position;
  lastMove: Move | undefined;
  check: boolean;
}

export class Drawing {
  readonly width: number;
  readonly height: number;

  constructor(
    private readonly board: BoardShapes,
    private readonly appearance: Appearance,
  ) {
    this.width = 2 * board.sideMargin + 8 * board.spacing;
    this.height = 2 * board.topMargin + 9 * board.spacing;
  }

  get viewBox(): string {
    return `0 0 ${this.width} ${this.height}`;
  }

  centre({ file, rank }: Point): [x: number, y: number] {
    const [column, row] = this.appearance.flip ? [8 - file, rank] : [file, 9 - rank];
    const { sideMargin, topMargin, spacing } = this.board;
    return [sideMargin + column * spacing, topMargin + row * spacing];
  }

  /** The point that is nearest to a place in the drawing; undefined if that is off the board. */
  pointAt(x: number, y: number): Point | undefined {
    const { sideMargin, topMargin, spacing } = this.board;
    const column = Math.floor((x - sideMargin) / spacing + 0.5);
    const row = Math.floor((y - topMargin) / spacing + 0.5);
    if (column < 0 || column > 8 || row < 0 || row > 9) return undefined;
    return this.appearance.flip ? { file: 8 - column, rank: row } : { file: column, rank: 9 - row };
  }

  /** The next point to the right and downwards on the screen; undefined past the edge. */
  neighbour(point: Point, right: number, down: number): Point | undefined {
    const [x, y] = this.centre(point);
    return this.pointAt(x + right * this.board.spacing, y + down * this.board.spacing);
  }

  ring(point: Point, r: number, kind: string): SVGElement {
    const [cx, cy] = this.centre(point);
    return svg("circle", { cx, cy, r, class: kind, "data-point": nameOfPoint(point) });
  }

  /** One piece as a whole SVG element. */
  pieceIcon(piece: Piece): SVGElement {
    const { spacing, styles } = this.board;
    const viewBox = `${-spacing / 2} ${-spacing / 2} ${spacing} ${spacing}`;
    const shapes = this.group(styles[this.appearance.style][letterOf(piece)], {});
    return svg("svg", { viewBox, "aria-hidden": "true" }, shapes);
  }

  /** The scene as a whole SVG element. */
  picture(scene: Scene): SVGElement {
    return svg("svg", { viewBox: this.viewBox, role: "img" }, ...this.parts(scene));
  }

  /** The groups of shapes that show the scene, from the bottom up. */
  parts({ position, lastMove, check }: Scene): SVGElement[] {
    const { style, notation, flip } = this.appearance;
    const own = this.board.styles[style];
    const placed = (name: string, point: Point, kind = name): SVGElement =>
      this.group(own[name], {
        class: kind,
        transform: `translate(${this.centre(point).join(" ")})`,
        "data-point": nameOfPoint(point),
      });
    const pieces = position.pieces();
    const checked = pieces.filter(
      ({ piece }) => check && piece.kind === "k" && piece.side === position.side,
    );
    return [
      this.group(own.board, {}),
      this.group(this.board.labels[notation][flip ? "flipped-labels" : "labels"], {}),
      ...(lastMove ? [placed("from", lastMove.from), placed("to", lastMove.to)] : []),
      ...pieces.map(({ point, piece }) => placed(letterOf(piece), point, "piece")),
      ...checked.map(({ point }) => placed("check", point)),
    ];
  }

  private group(part: number[] | undefined, attributes: Record<string, string>): SVGElement {
    const { shapes, paths, themes } = this.board;
    const elements = (part ?? []).map((index) => {
      const [path = -1, paint = -1, transform, lineWidth] = shapes[index] ?? [];
      const colour = themes[this.appearance.theme][paint] ?? "none";
      return svg("path", {
        d: paths[path] ?? "",
        ...(transform && { transform }),
        ...(lineWidth
          ? { fill: "none", stroke: colour, "stroke-width": lineWidth }
          : { fill: colour }),
      });
    });
    return svg("g", attributes, ...elements);
  }
}
