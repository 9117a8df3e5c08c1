// Moving a piece on a board by tapping, dragging or the keyboard, for the quiz and the editor. It
// knows no rules: it is told which moves to show, and reports every move that is tried.
import type { Board } from "./board";
import { fill, html, svg } from "./dom";
import type { Translator } from "./language";
import { pieceName } from "./names";
import { nameOfPoint, pointNamed } from "./position";
import type { Move, Point, Position } from "./position";

/** For the point of each piece that may be picked up, the points that it may go to. */
export type Targets = ReadonlyMap<string, readonly string[]>;

/** Parses the text of `legal_moves_text` in lib/src/render/page/script_data.hpp. */
export function targetsOf(text: string): Targets {
  const words = text.split(" ").filter(Boolean);
  return new Map(words.map((word) => [word.slice(0, 2), word.slice(2).match(/../g) ?? []]));
}

export interface MoveHandler {
  /** The move may be illegal. A dragged piece is there already, and so needs no animation. */
  move(move: Move, wasDragged: boolean): void;
  /** A tap that neither picks up a piece nor moves one. */
  tap?(point: Point): void;
  /** A tap on a piece, which is picked up unless this returns true. */
  tapPiece?(point: Point): boolean;
  /** A piece was dragged off the board. */
  drop?(point: Point): void;
}

/** A finger that moves fewer pixels than this has tapped, and not dragged. */
const MIN_DRAG_PIXELS = 8;
const ARROWS: Partial<Record<string, [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class MoveInput {
  /** Tells a screen reader where the keyboard's cursor is. The caller puts it beside the board. */
  readonly announcer = html("span", { class: "unseen", "aria-live": "polite" });
  private readonly marks = svg("g", { "aria-hidden": "true" });
  private position: Position | undefined;
  private fen = "";
  private targets: Targets = new Map();
  private picked: Point | undefined;
  private cursor: Point = pointNamed("e4");
  private press: { point: Point; x: number; y: number; dragged?: Element | undefined } | undefined;

  constructor(
    private readonly translator: Translator,
    private readonly board: Board,
    private readonly handler: MoveHandler,
  ) {
    const { element } = board;
    element.append(this.marks);
    element.setAttribute("role", "application");
    element.setAttribute("tabindex", "0");
    element.setAttribute(
      "aria-description",
      translator.tr("The arrow keys choose a point, and Enter picks up a piece or puts it down."),
    );
    element.addEventListener("pointerdown", (event) => this.onPress(event));
    element.addEventListener("pointermove", (event) => this.onDrag(event));
    element.addEventListener("pointerup", (event) => this.onRelease(event));
    element.addEventListener("pointercancel", () => this.endPress());
    element.addEventListener("keydown", (event) => this.onKeyDown(event));
    // A click leaves the focus where it is, so that the arrow keys go on stepping through the moves.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    // A finger on a piece drags it, while a finger elsewhere on the board scrolls the page.
    const keepStill = (event: Event): void => {
      if (this.press && this.canPick(this.press.point)) event.preventDefault();
    };
    element.addEventListener("touchstart", keepStill, { passive: false });
  }

  /** Says what may be moved now. Call it after each `Board.show`. */
  offer(position: Position, targets: Targets = new Map()): void {
    this.position = position;
    this.targets = targets;
    // A late answer from the library may draw the same position again in the middle of a tap or drag.
    if (position.fen() !== this.fen) this.picked = this.press = undefined;
    if (this.picked && !this.canPick(this.picked)) this.picked = undefined;
    this.fen = position.fen();
    this.draw();
  }

  pointUnder(event: PointerEvent): Point | undefined {
    return this.board.drawing?.pointAt(...this.placeOf(event));
  }

  private canPick(point: Point): boolean {
    return this.targets.has(nameOfPoint(point));
  }

  private placeOf({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width } = this.board.element.getBoundingClientRect();
    const scale = (this.board.drawing?.width ?? 0) / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  private onPress(event: PointerEvent): void {
    const point = this.pointUnder(event);
    if (!point || !event.isPrimary || event.button !== 0) return;
    this.press = { point, x: event.clientX, y: event.clientY };
    this.board.element.setPointerCapture(event.pointerId);
  }

  private onDrag(event: PointerEvent): void {
    const { press } = this;
    if (!press || !event.isPrimary || !this.canPick(press.point)) return;
    if (!press.dragged) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < MIN_DRAG_PIXELS) return;
      const piece = this.pieceElement(press.point);
      // A copy is dragged, because a phone ends a touch whose element leaves its place in the page.
      press.dragged = piece?.cloneNode(true) as Element | undefined;
      piece?.setAttribute("opacity", "0.3");
      this.picked = press.point;
      this.draw();
    }
    press.dragged?.setAttribute("transform", `translate(${this.placeOf(event).join(" ")})`);
  }

  private onRelease(event: PointerEvent): void {
    const { press } = this;
    if (!press || !event.isPrimary) return;
    const to = this.pointUnder(event);
    const hasMoved = !to || nameOfPoint(to) !== nameOfPoint(press.point);
    if (press.dragged && hasMoved) this.picked = undefined;
    this.endPress();
    if (!press.dragged) this.choose(press.point);
    else if (!to) this.handler.drop?.(press.point);
    else if (hasMoved) this.handler.move({ from: press.point, to }, true);
  }

  private endPress(): void {
    if (this.press) this.pieceElement(this.press.point)?.removeAttribute("opacity");
    this.press = undefined;
    this.draw();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = ARROWS[event.key];
    if (step) {
      this.cursor = this.board.drawing?.neighbour(this.cursor, ...step) ?? this.cursor;
      const piece = this.position?.at(this.cursor);
      const name = piece ? pieceName(this.translator, piece) : "";
      this.announcer.textContent = `${nameOfPoint(this.cursor)} ${name}`;
    } else if (event.key === "Enter" || event.key === " ") {
      this.choose(this.cursor);
    } else if (event.key === "Escape" && this.picked) {
      this.picked = undefined;
    } else {
      return;
    }
    this.draw();
    event.preventDefault();
    event.stopPropagation();
  }

  /** Handles a tap, or Enter: picks up a piece, puts it back, or moves it to this point. */
  private choose(point: Point): void {
    if (this.canPick(point) && this.handler.tapPiece?.(point)) return;
    const from = this.picked;
    const isSame = from !== undefined && nameOfPoint(from) === nameOfPoint(point);
    this.cursor = point;
    this.picked = this.canPick(point) && !isSame ? point : undefined;
    this.draw();
    if (this.canPick(point)) return;
    if (from) this.handler.move({ from, to: point }, false);
    else this.handler.tap?.(point);
  }

  private pieceElement(point: Point): Element | null {
    return this.board.element.querySelector(`.piece[data-point="${nameOfPoint(point)}"]`);
  }

  private draw(): void {
    const { drawing } = this.board;
    if (!drawing) return;
    const targets = (this.picked && this.targets.get(nameOfPoint(this.picked))) ?? [];
    fill(
      this.marks,
      this.picked && drawing.ring(this.picked, 29, "picked"),
      ...targets
        .map(pointNamed)
        .map((point) =>
          this.position?.at(point)
            ? drawing.ring(point, 29, "target capture")
            : drawing.ring(point, 9, "target"),
        ),
      drawing.ring(this.cursor, 33, "focus-point"),
      this.press?.dragged,
    );
  }
}
