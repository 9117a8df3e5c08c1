// The panel with the current move's comment, faults and branches. On a phone it lies under the
// board and has a fixed height, so that the layout does not jump from move to move.
import { inNotation } from "./data";
import type { Notation } from "./data";
import { fill, html } from "./dom";
import { isBadMove } from "./tree";
import type { MoveNode, Tree } from "./tree";

export class NotesPanel {
  readonly faults = html("div", { class: "faults" });
  readonly branches = html("div", { class: "branches chips" });
  /** Repeats the move and its comment, for layouts in which the move list is off the screen. */
  private readonly caption = html("p", { class: "caption", "aria-hidden": "true" });
  readonly element = html("div", { class: "notes" }, this.caption, this.faults, this.branches);

  constructor(
    private readonly tree: Tree,
    private readonly isTallied: boolean,
  ) {
    if (isTallied) this.branches.className = "branches tallies";
    const hasMoreThanMoves = tree.nodes.some(
      (node) => tree.hasComment(node) || node.replies.length > 1,
    );
    this.element.classList.toggle("roomy", hasMoreThanMoves && !isTallied);
    this.element.addEventListener("scroll", () => this.updateScrollHint());
  }

  /** Shows the notes of a move. The caller must first fill the elements `faults` and `branches`. */
  show(node: MoveNode, notation: Notation, move: string, evaluation?: string): void {
    const { before, comment, ruling } = this.tree.notes(node);
    const isCommented = !this.isTallied && this.tree.hasComment(node);
    fill(
      this.caption,
      html("b", isCommented ? { class: "commented" } : {}, move),
      evaluation && `${evaluation} `,
      [before, comment, inNotation(ruling, notation)].filter(Boolean).join("\n"),
    );
    // A bad move needs no caption, because its fault card already names the move.
    this.caption.hidden = isBadMove(node);
    this.element.classList.toggle("explaining", this.faults.querySelector(".card") !== null);
    this.element.scrollTop = 0;
    this.updateScrollHint();
  }

  /** Shows an arrow if there is more to read below, because phones hide their scroll bars. */
  updateScrollHint(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    this.element.classList.toggle("cut", scrollHeight - scrollTop - clientHeight > 2);
  }
}
