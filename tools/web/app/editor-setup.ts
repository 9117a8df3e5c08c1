// Setting up a position with a palette of pieces. The library says what is wrong after each change.
import { Board } from "../viewer/board";
import { button, fill, html, icon, select } from "../viewer/dom";
import { Drawing } from "../viewer/drawing";
import type { Appearance, BoardShapes } from "../viewer/drawing";
import { marksOf } from "../viewer/faults";
import type { Translator } from "../viewer/language";
import { MoveInput } from "../viewer/move-input";
import { pieceName, problemTurn } from "../viewer/names";
import { Position, START_FEN, letterOf, nameOfPoint } from "../viewer/position";
import type { Move, Piece, Point, Side } from "../viewer/position";
import { loadStored, storeValue } from "../viewer/storage";
import { labelled } from "./editor-fields";
import type { JudgedSetup, Notice } from "./editor-protocol";

const GENERALS_ONLY = "3k5/9/9/9/9/9/9/9/9/4K4 w - - 0 1";
const KINDS = ["r", "n", "c", "p", "b", "a", "k"] as const;

/** The position that was being set up when the user last left, or else a board to begin with. */
export function unfinishedSetup(): string {
  const fen = loadStored("setup", "localStorage");
  return typeof fen === "string" ? fen : GENERALS_ONLY;
}

export interface SetupOptions {
  translator: Translator;
  shapes: BoardShapes;
  appearance: Appearance;
  fen: string;
  hasMoves: boolean;
  judge(fen: string): Promise<JudgedSetup>;
  /** Called with the position to start from, or with nothing if the user cancels. */
  finish(fen?: string): void;
}

export class SetupPanel {
  readonly element: HTMLElement;
  private position: Position;
  /** What a tap on the board puts there. */
  private tool: Piece | "eraser" | undefined;
  private isFinished = false;
  private readonly board: Board;
  private readonly input: MoveInput;
  private readonly palette = html("div", { class: "palette" });
  private readonly message = html("p", { class: "message", role: "status" });
  private readonly side: HTMLSelectElement;
  private readonly fenField = html("input", { "aria-label": "FEN", spellcheck: "false" });
  private readonly accept: HTMLButtonElement;

  constructor(private readonly options: SetupOptions) {
    const { translator, shapes } = options;
    this.position = new Position(options.fen);
    this.board = new Board(translator, shapes);
    this.input = new MoveInput(translator, this.board, {
      move: (move) => this.carry(move),
      tap: (point) => this.place(point),
      tapPiece: (point) => this.takeBack(point),
      drop: (point) => this.change(() => this.position.put(point, undefined)),
    });
    const sides = { red: problemTurn(translator, "red"), black: problemTurn(translator, "black") };
    this.side = select<Side>(translator.tr("Who moves first"), sides, (side) =>
      this.change(() => (this.position.side = side)),
    );
    this.fenField.addEventListener("input", () => void this.judge(this.fenField.value));
    const preset = (label: string, fen: string): HTMLElement =>
      button({}, () => this.change(() => (this.position = new Position(fen))), label);
    this.accept = button(
      { class: "primary" },
      () => this.finish(this.fen),
      translator.tr("Use this position"),
    );
    this.element = html(
      "div",
      { class: "workspace setup" },
      html(
        "div",
        { class: "row top" },
        button({}, () => this.finish(), translator.tr("Cancel")),
        this.side,
        this.accept,
      ),
      html("div", { class: "stage" }, this.board.element, this.input.announcer),
      html(
        "div",
        { class: "side" },
        this.palette,
        this.message,
        html(
          "div",
          { class: "row" },
          preset(translator.tr("Only the generals"), GENERALS_ONLY),
          preset(translator.tr("All the pieces"), START_FEN),
        ),
        labelled(this.fenField),
        options.hasMoves &&
          html(
            "p",
            { class: "faint" },
            translator.tr("The game's moves stay, and are checked again from the new position."),
          ),
      ),
    );
    this.fillPalette();
    this.change(() => undefined);
  }

  get fen(): string {
    return this.position.fen();
  }

  private finish(fen?: string): void {
    this.isFinished = true;
    storeValue("setup", undefined, "localStorage");
    this.options.finish(fen);
  }

  /** Lets a piece be dragged from its button onto the board. */
  private allowDragging(element: HTMLElement, picture: SVGElement, piece: Piece): void {
    let start: PointerEvent | undefined;
    element.addEventListener("pointerdown", (event) => {
      start = event;
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener("pointermove", ({ clientX, clientY }) => {
      if (start)
        picture.style.translate = `${clientX - start.clientX}px ${clientY - start.clientY}px`;
    });
    element.addEventListener("pointerup", (event) => {
      const point = this.input.pointUnder(event);
      if (point) this.place(point, piece);
    });
    element.addEventListener("lostpointercapture", () => {
      start = undefined;
      picture.style.translate = "";
    });
  }

  /** A tap on a piece of the chosen kind takes it away again. Returns whether it did. */
  private takeBack(point: Point): boolean {
    const [{ tool }, piece] = [this, this.position.at(point)];
    if (!piece || typeof tool !== "object" || letterOf(tool) !== letterOf(piece)) return false;
    this.place(point, "eraser");
    return true;
  }

  private fillPalette(): void {
    const { translator, shapes, appearance } = this.options;
    const drawing = new Drawing(shapes, appearance);
    const tool = (chosen: Piece | "eraser", label: string, picture: SVGElement): HTMLElement => {
      const element = button(
        { "aria-label": label, title: label, "aria-pressed": "false" },
        () => {
          this.tool = this.tool === chosen ? undefined : chosen;
          for (const other of this.palette.children)
            other.setAttribute(
              "aria-pressed",
              String(other === element && this.tool !== undefined),
            );
          this.change(() => undefined);
        },
        picture,
      );
      if (chosen !== "eraser") this.allowDragging(element, picture, chosen);
      return element;
    };
    const pieces = (side: Side): HTMLElement[] =>
      KINDS.map((kind) =>
        tool(
          { side, kind },
          pieceName(translator, { side, kind }),
          drawing.pieceIcon({ side, kind }),
        ),
      );
    const eraser = tool("eraser", translator.tr("Remove a piece"), icon("remove"));
    eraser.classList.add("eraser");
    fill(this.palette, ...pieces("red"), eraser, ...pieces("black"));
  }

  private carry({ from, to }: Move): void {
    this.change(() => {
      this.position.put(to, this.position.at(from));
      this.position.put(from, undefined);
    });
  }

  private place(point: Point, tool = this.tool): void {
    const { position } = this;
    if (!tool) return;
    this.change(() => {
      // A side has one general, so putting him down moves him.
      for (const { point: old, piece } of position.pieces()) {
        if (tool !== "eraser" && tool.kind === "k" && letterOf(piece) === letterOf(tool))
          position.put(old, undefined);
      }
      position.put(point, tool === "eraser" ? undefined : tool);
    });
  }

  private change(edit: () => void): void {
    edit();
    this.fenField.value = this.fen;
    this.draw(null);
    void this.judge(this.fen);
  }

  private async judge(text: string): Promise<void> {
    const { translator } = this.options;
    const { fen, fault } = await this.options.judge(text);
    if (text !== this.fenField.value || this.isFinished) return;
    if (fen !== undefined) this.position = new Position(fen);
    this.draw(fault);
    storeValue("setup", this.fen, "localStorage");
    this.accept.disabled = fault !== null;
    this.message.classList.toggle("error", fault !== null);
    let advice = translator.tr("Choose a piece here, and then tap the board.");
    if (this.tool === "eraser") advice = translator.tr("Tap the pieces to remove.");
    else if (this.tool)
      advice = translator.tr("Tap where the piece goes. Pieces can be dragged too.");
    this.message.textContent = fault?.text ?? advice;
  }

  private draw(fault: Notice | null): void {
    const { position } = this;
    const { appearance } = this.options;
    const marks = fault ? marksOf(fault, appearance.notation) : [];
    this.board.show(
      { position, marks, lastMove: undefined, check: false, branches: [], chosen: undefined },
      appearance,
    );
    const movable = this.tool === "eraser" ? [] : position.pieces();
    this.input.offer(position, new Map(movable.map(({ point }) => [nameOfPoint(point), []])));
    this.side.value = position.side;
  }
}
