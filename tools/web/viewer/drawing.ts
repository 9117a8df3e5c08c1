// Draws a board from the library's own shapes, so that it is the same as a picture from the program.
import type { Notation, PieceStyle } from "./data";
import { svg } from "./dom";
import { nameOfPoint } from "./position";
import type { Move, Point, Position } from "./position";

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
      ...pieces.map(({ point, piece: { side, kind } }) =>
        placed(side === "red" ? kind.toUpperCase() : kind, point, "piece"),
      ),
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
