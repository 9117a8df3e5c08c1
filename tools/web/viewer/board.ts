// The board on the screen: the library's drawing, with the viewer's own marks and arrows over it.
import { fill, svg } from "./dom";
import { Drawing } from "./drawing";
import type { Appearance, BoardShapes, Scene } from "./drawing";
import type { Translator } from "./language";
import { pieceName } from "./names";
import { nameOfPoint } from "./position";
import type { Move, Point } from "./position";

/** What the board shows: a position, and the marks and arrows on it. */
export interface BoardState extends Scene {
  /** The points that a fault involves, each with the name that the fault's message uses for it. */
  marks: { point: Point; name: string }[];
  /**
   * Where the game branches, the possible next moves. `chosen` is the move that "next" would play.
   */
  branches: Move[];
  chosen: Move | undefined;
  /** In a quiz, the piece that a hint points to. */
  hint?: Point | undefined;
}

function faultMark(drawing: Drawing, point: Point, name: string, isOnPiece: boolean): SVGElement[] {
  const [cx, cy] = drawing.centre(point);
  const r = isOnPiece ? 30 : 13;
  return [
    svg("circle", { cx, cy, r, class: "fault", "data-point": nameOfPoint(point) }),
    svg("text", { x: cx + r * 0.8, y: cy - r + 7, class: "name" }, name),
  ];
}

function arrow(drawing: Drawing, { from, to }: Move, kind: string): SVGElement {
  const [[x, y], [endX, endY]] = [drawing.centre(from), drawing.centre(to)];
  const length = Math.hypot(endX - x, endY - y);
  const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const d = `M20 -4H${length - 20}v-8L${length} 0l-20 12v-8H20z`;
  return svg("path", { class: kind, d, transform: `translate(${x},${y}) rotate(${degrees})` });
}

export class Board {
  private readonly content = svg("g", { "aria-hidden": "true" });
  readonly element = svg("svg", { class: "board", role: "img" }, this.content);
  /** The geometry of what is shown; undefined until something is. */
  drawing: Drawing | undefined;

  constructor(
    private readonly translator: Translator,
    private readonly shapes: BoardShapes,
  ) {}

  /**
   * Redraws the board. If `animatedMove` is given, the piece that made that move slides into place.
   */
  show(state: BoardState, appearance: Appearance, animatedMove?: Move): void {
    const drawing = (this.drawing = new Drawing(this.shapes, appearance));
    const parts = drawing.parts(state);
    const pieceOn = (point: Point): SVGElement | undefined =>
      parts.find((part) => part.matches(`.piece[data-point="${nameOfPoint(point)}"]`));
    const sliding = animatedMove && pieceOn(animatedMove.to);
    this.element.setAttribute("viewBox", drawing.viewBox);
    fill(
      this.content,
      ...parts,
      // The moving piece is added again, last, so that it is drawn above the other pieces.
      sliding,
      ...state.marks.flatMap(({ point, name }) =>
        faultMark(drawing, point, name, pieceOn(point) !== undefined),
      ),
      ...state.branches.map((move) => arrow(drawing, move, "branch")),
      state.chosen && arrow(drawing, state.chosen, "branch chosen"),
      state.hint && drawing.ring(state.hint, 31, "hint"),
    );
    if (sliding && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      const frames = [animatedMove.from, animatedMove.to].map((point) => ({
        transform: `translate(${drawing.centre(point).join("px,")}px)`,
      }));
      sliding.animate(frames, { duration: 160, easing: "ease-out" });
    }
    const names = state.position
      .pieces()
      .map(({ point, piece }) => `${pieceName(this.translator, piece)} ${nameOfPoint(point)}`);
    this.element.setAttribute(
      "aria-label",
      this.translator.tr("Board: {pieces}", { pieces: names.join(", ") }),
    );
  }
}
