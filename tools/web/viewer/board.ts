// The board, drawn in SVG.
import type { Notation, PieceStyle } from "./data";
import { fill, svg } from "./dom";
import type { Translator } from "./language";
import { pieceName } from "./names";
import { FILE_LETTERS, START_FEN, Position, nameOfPoint } from "./position";
import type { Move, Piece, Point, Side } from "./position";

/** How the board is drawn, whatever position it shows. */
export interface Appearance {
  flip: boolean;
  style: PieceStyle;
  /** The notation decides how the files and ranks are labelled on the edges of the board. */
  notation: Notation;
}

/** What the board shows: a position, and the marks and arrows on it. */
export interface BoardState {
  position: Position;
  lastMove: Move | undefined;
  check: boolean;
  /** The points that a fault involves, each with the name that the fault's message uses for it. */
  marks: { point: Point; name: string }[];
  /**
   * Where the game branches, the possible next moves. `chosen` is the move that "next" would play.
   */
  branches: Move[];
  chosen: Move | undefined;
}

const POINT_SPACING = 60;
const SIDE_MARGIN = 42;
const TOP_MARGIN = 56;
const WIDTH = 2 * SIDE_MARGIN + 8 * POINT_SPACING;
const HEIGHT = 2 * TOP_MARGIN + 9 * POINT_SPACING;
const PIECE_RADIUS = 27;

/** The character shown on each piece, in the order of the FEN letters "kabnrcp". */
const PIECE_CHARACTERS: Record<PieceStyle, Record<Side, string>> = {
  chinese: { red: "帥仕相傌俥炮兵", black: "將士象馬車砲卒" },
  "chinese-simplified": { red: "帅仕相马车炮兵", black: "将士象马车炮卒" },
  western: { red: "KAEHRCP", black: "KAEHRCP" },
};

const xAt = (column: number): number => SIDE_MARGIN + column * POINT_SPACING;
const yAt = (row: number): number => TOP_MARGIN + row * POINT_SPACING;

function gridPath(): string {
  let path = "";
  for (let row = 0; row < 10; ++row) path += `M${xAt(0)} ${yAt(row)}H${xAt(8)}`;
  for (let column = 0; column < 9; ++column) {
    const overRiver = column % 8 === 0 ? "L" : "M";
    path += `M${xAt(column)} ${yAt(0)}V${yAt(4)}${overRiver}${xAt(column)} ${yAt(5)}V${yAt(9)}`;
  }
  for (const row of [0, 7])
    path += `M${xAt(3)} ${yAt(row)}l${2 * POINT_SPACING} ${2 * POINT_SPACING}m0 ${-2 * POINT_SPACING}l${-2 * POINT_SPACING} ${2 * POINT_SPACING}`;
  // Small corner marks surround the starting points of the cannons and soldiers.
  for (const { point, piece } of new Position(START_FEN).pieces()) {
    for (const across of "cp".includes(piece.kind) ? [-1, 1] : []) {
      if (point.file + across < 0 || point.file + across > 8) continue;
      for (const along of [-1, 1])
        path += `M${xAt(point.file) + across * 13} ${yAt(point.rank) + along * 5}h${-8 * across}v${8 * along}`;
    }
  }
  return path;
}

function gradient(tag: string, attributes: Record<string, string>, colours: string[]): SVGElement {
  const stops = colours.map((colour, i) =>
    svg("stop", { offset: i / (colours.length - 1), "stop-color": colour }),
  );
  return svg(tag, attributes, ...stops);
}

/**
 * Makes text centred on (x, y). The baseline is shifted by hand, because browsers disagree on how
 * to centre SVG text vertically.
 */
function text(x: number, y: number, size: number, words: string, kind = ""): SVGElement {
  return svg("text", { x, y: y + size * 0.36, "font-size": size, class: kind }, words);
}

export class Board {
  readonly element: SVGElement;
  private readonly content = svg("g", { "aria-hidden": "true" });
  private appearance: Appearance = { flip: false, style: "chinese", notation: "chinese" };

  constructor(private readonly translator: Translator) {
    this.element = svg(
      "svg",
      { class: "board", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" },
      svg(
        "defs",
        {},
        gradient("linearGradient", { id: "wood", x2: "1", y2: "1" }, [
          "#f2d9a6",
          "#ebcb90",
          "#e3bd7d",
        ]),
        gradient("radialGradient", { id: "ivory", cx: "0.38", cy: "0.3", r: "0.8" }, [
          "#fffdf5",
          "#fbf0d5",
          "#e6cf9f",
        ]),
      ),
      svg("rect", { class: "wood", width: WIDTH, height: HEIGHT, rx: 12, fill: "url(#wood)" }),
      svg("path", { class: "grid", d: gridPath() }),
      svg("rect", {
        class: "frame",
        x: SIDE_MARGIN - 6,
        y: TOP_MARGIN - 6,
        width: 8 * POINT_SPACING + 12,
        height: 9 * POINT_SPACING + 12,
      }),
      this.content,
    );
  }

  /**
   * Redraws the board. If `animatedMove` is given, the piece that made that move slides into place.
   */
  show(state: BoardState, appearance: Appearance, animatedMove?: Move): void {
    this.appearance = appearance;
    const pieces = state.position.pieces();
    const inCheck = pieces.find(
      ({ piece }) => state.check && piece.kind === "k" && piece.side === state.position.side,
    );
    const drawn = new Map(
      pieces.map(({ point, piece }) => [nameOfPoint(point), this.piece(point, piece)]),
    );
    const sliding = animatedMove && drawn.get(nameOfPoint(animatedMove.to));
    fill(
      this.content,
      ...this.riverAndEdgeLabels(),
      state.lastMove && this.circle(state.lastMove.from, 11, "from"),
      state.lastMove && this.circle(state.lastMove.to, PIECE_RADIUS + 3, "to"),
      inCheck && this.circle(inCheck.point, PIECE_RADIUS + 4, "check"),
      ...drawn.values(),
      // The moving piece is added again, last, so that it is drawn above the other pieces.
      sliding,
      ...state.marks.flatMap(({ point, name }) =>
        this.mark(point, name, drawn.has(nameOfPoint(point))),
      ),
      ...state.branches.map((move) => this.arrow(move, "branch")),
      state.chosen && this.arrow(state.chosen, "branch chosen"),
    );
    if (sliding && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const frames = [animatedMove.from, animatedMove.to].map((point) => ({
        transform: `translate(${this.centre(point).join("px,")}px)`,
      }));
      sliding.animate(frames, { duration: 160, easing: "ease-out" });
    }
    const names = pieces.map(
      ({ point, piece }) => `${pieceName(this.translator, piece)} ${nameOfPoint(point)}`,
    );
    this.element.setAttribute(
      "aria-label",
      this.translator.tr("Board: {pieces}", { pieces: names.join(", ") }),
    );
  }

  private centre({ file, rank }: Point): [x: number, y: number] {
    return this.appearance.flip ? [xAt(8 - file), yAt(rank)] : [xAt(file), yAt(9 - rank)];
  }

  private circle(point: Point, r: number, kind: string): SVGElement {
    const [cx, cy] = this.centre(point);
    return svg("circle", { cx, cy, r, class: kind, "data-point": nameOfPoint(point) });
  }

  private mark(point: Point, name: string, isOnPiece: boolean): SVGElement[] {
    const [x, y] = this.centre(point);
    const radius = isOnPiece ? PIECE_RADIUS + 3 : 13;
    return [
      this.circle(point, radius, "fault"),
      text(x + radius * 0.8, y - radius, 19, name, "name"),
    ];
  }

  private piece(point: Point, { side, kind }: Piece): SVGElement {
    const { style } = this.appearance;
    return svg(
      "g",
      {
        class: `piece ${side} ${style}`,
        transform: `translate(${this.centre(point).join()})`,
        "data-point": nameOfPoint(point),
      },
      svg("circle", { class: "shadow", cx: 1, cy: 2.5, r: PIECE_RADIUS }),
      svg("circle", { class: "disc", r: PIECE_RADIUS - 0.5, fill: "url(#ivory)" }),
      svg("circle", { class: "ring", r: PIECE_RADIUS - 4.5 }),
      text(0, 0, 31, PIECE_CHARACTERS[style][side].charAt("kabnrcp".indexOf(kind))),
    );
  }

  private arrow({ from, to }: Move, kind: string): SVGElement {
    const [[x, y], [endX, endY]] = [this.centre(from), this.centre(to)];
    const length = Math.hypot(endX - x, endY - y);
    const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
    const d = `M20 -4H${length - 20}v-8L${length} 0l-20 12v-8H20z`;
    return svg("path", { class: kind, d, transform: `translate(${x},${y}) rotate(${degrees})` });
  }

  private riverAndEdgeLabels(): SVGElement[] {
    const { style, notation, flip } = this.appearance;
    const river = { chinese: "楚河漢界", "chinese-simplified": "楚河汉界", western: "" }[style];
    const labels = Array.from(river, (character, i) =>
      text(xAt([1.4, 2.6, 5.4, 6.6][i] ?? 0), yAt(4.5), 32, character, "river"),
    );
    const usesCoordinates = ["iccs", "uci", "uci1", "san"].includes(notation);
    const [redEdge, blackEdge] = flip ? [14, HEIGHT - 14] : [HEIGHT - 14, 14];
    for (let file = 0; file < 9; ++file) {
      const [x] = this.centre({ file, rank: 0 });
      const numerals = notation.startsWith("chinese") ? "九八七六五四三二一" : "987654321";
      labels.push(
        text(x, redEdge, 16, (usesCoordinates ? FILE_LETTERS : numerals).charAt(file), "label"),
        text(
          x,
          blackEdge,
          16,
          (usesCoordinates ? FILE_LETTERS : "123456789").charAt(file),
          "label",
        ),
      );
    }
    const lowestRank = notation === "uci1" || notation === "san" ? 1 : 0;
    for (let rank = 0; rank < (usesCoordinates ? 10 : 0); ++rank)
      labels.push(
        text(8, this.centre({ file: 0, rank })[1], 13, String(rank + lowestRank), "label"),
      );
    return labels;
  }
}
