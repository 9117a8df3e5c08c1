// What is said of the present move. On a phone it lies under the board, with a height of its own,
// so that nothing jumps from move to move.
import { inNotation } from "./data";
import type { Notation } from "./data";
import { fill, html } from "./dom";
import { isBad } from "./tree";
import type { Step, Tree } from "./tree";

export class NotesPanel {
  readonly faults = html("div", { class: "faults" });
  readonly branches = html("div", { class: "branches chips" });
  /** The move and its comment, for where the move list is out of sight. */
  private readonly caption = html("p", { class: "caption", "aria-hidden": "true" });
  readonly element = html("div", { class: "notes" }, this.caption, this.faults, this.branches);

  constructor(
    private readonly tree: Tree,
    private readonly isTallied: boolean,
  ) {
    if (isTallied) this.branches.className = "branches tallies";
    const hasMoreThanMoves = tree.steps.some(
      (step) => tree.hasComment(step) || step.replies.length > 1,
    );
    this.element.classList.toggle("roomy", hasMoreThanMoves && !isTallied);
    this.element.addEventListener("scroll", () => this.markWhetherCut());
  }

  /** Call it once the faults and the branches are filled. */
  show(step: Step, notation: Notation, move: string, evaluation?: string): void {
    const { before, comment, ruling } = this.tree.notes(step);
    const isCommented = !this.isTallied && this.tree.hasComment(step);
    fill(
      this.caption,
      html("b", isCommented ? { class: "commented" } : {}, move),
      evaluation && `${evaluation} `,
      [before, comment, inNotation(ruling, notation)].filter(Boolean).join("\n"),
    );
    // A fault's card names its move.
    this.caption.hidden = isBad(step);
    this.element.classList.toggle("explaining", this.faults.querySelector(".card") !== null);
    this.element.scrollTop = 0;
    this.markWhetherCut();
  }

  /** Phones hide their scroll bars, so an arrow shows that there is more to read. */
  markWhetherCut(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    this.element.classList.toggle("cut", scrollHeight - scrollTop - clientHeight > 2);
  }
}
