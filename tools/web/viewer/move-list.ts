// The list of moves, with variations and comments. However large the game is, only a few thousand
// moves are drawn at a time.
import { inNotation } from "./data";
import type { Notation } from "./data";
import { button, html, scrollWithin } from "./dom";
import type { Translator } from "./language";
import { resultName } from "./names";
import { beginsVariation, isBadMove, lineFrom, pathTo } from "./tree";
import type { MoveNode, Tree } from "./tree";

/** A tree with more moves than this starts with its variations folded. */
const MAX_MOVES_UNFOLDED = 1500;
/** Once more moves than this are drawn, variations off the current path are folded again. */
const MAX_MOVES_DRAWN = 4000;
/** A line with more moves than this is drawn only around the current move. */
const MAX_LINE_DRAWN = 600;
const MAX_INDENT_DEPTH = 8;

const GLYPH_CLASSES = new Map([
  ["!", "good"],
  ["!!", "good"],
  ["?", "poor"],
  ["??", "poor"],
  ["?!", "doubtful"],
]);

export class MoveList {
  readonly element: HTMLElement;
  private readonly buttons = new Map<MoveNode, HTMLButtonElement>();
  /** For each node, by its number, how many nodes its subtree has, including the node itself. */
  private readonly subtreeSizes: Uint32Array;
  private unfolded = new Set<MoveNode>();
  private path: MoveNode[] = [];
  private notation: Notation | undefined;
  private current: HTMLButtonElement | undefined;

  constructor(
    private readonly translator: Translator,
    private readonly tree: Tree,
    private readonly go: (node: MoveNode) => void,
    /**
     * If true, only the line through the current move is listed, without variations or comments.
     */
    private readonly onlyCurrentLine: boolean,
  ) {
    this.element = html("div", {
      class: "moves",
      role: "group",
      "aria-label": translator.tr("Moves"),
    });
    const subtreeSizes = new Uint32Array(tree.nodes.length).fill(1);
    for (const { number, parent } of [...tree.nodes].reverse())
      if (parent)
        subtreeSizes[parent.number] =
          (subtreeSizes[parent.number] ?? 0) + (subtreeSizes[number] ?? 0);
    this.subtreeSizes = subtreeSizes;
  }

  /**
   * Highlights the move at `node`. Returns true if the keyboard focus moved to it, in which case a
   * screen reader has already announced the move.
   */
  show(node: MoveNode, notation: Notation): boolean {
    const hadFocus = this.element.matches(":focus-within");
    const needed = node.parent ? node : node.replies[0];
    if (notation !== this.notation || (needed && !this.buttons.has(needed))) {
      this.notation = notation;
      this.path = pathTo(node);
      if (this.buttons.size > MAX_MOVES_DRAWN) this.unfolded = new Set();
      for (const at of this.path.filter(beginsVariation)) this.unfolded.add(at);
      this.draw(notation);
    }
    this.current?.removeAttribute("aria-current");
    if (this.current) this.current.tabIndex = -1;
    // The Tab key stops at only one move of the list. The arrow keys reach the other moves.
    this.current = this.buttons.get(node) ?? this.buttons.values().next().value;
    if (!this.current) return false;
    this.current.tabIndex = 0;
    if (node.parent === undefined) {
      this.element.scrollTop = 0;
      return false;
    }
    this.current.setAttribute("aria-current", "step");
    this.scrollToCurrentMove();
    if (hadFocus) this.current.focus({ preventScroll: true });
    return hadFocus;
  }

  /** Scrolls the current move, and the remarks that follow it, into view. */
  scrollToCurrentMove(): void {
    const move = this.current;
    if (!move?.hasAttribute("aria-current")) return;
    let last: Element = move;
    while (last.nextElementSibling?.classList.contains("remark")) last = last.nextElementSibling;
    scrollWithin(this.element, move, last);
  }

  private draw(notation: Notation): void {
    const { tree } = this;
    const list = document.createDocumentFragment();
    this.buttons.clear();
    list.append(...this.remarks(tree.root, notation, "p"));
    const line = this.onlyCurrentLine
      ? [...this.path, ...lineFrom((this.path[this.path.length - 1] ?? tree.root).replies[0])]
      : lineFrom(tree.root.replies[0]);
    const { nodes, earlier, later } = this.partToDraw(line);
    if (earlier) list.append(earlier);
    let rowIsOpen = false;
    for (const node of nodes) {
      const { before } = tree.notes(node);
      const { number, side } = tree.turn(node);
      if (before) list.append(html("p", { class: "comment" }, before));
      if (side === "red" || !rowIsOpen || before) {
        list.append(html("span", { class: "number", "aria-hidden": "true" }, String(number)));
        if (side === "black")
          list.append(html("span", { class: "gap", "aria-hidden": "true" }, "…"));
      }
      const move = this.moveButton(node, notation, "");
      list.append(move, ...this.remarks(node, notation, "p"));
      if (!this.onlyCurrentLine) this.drawVariations(list, node, notation, 0);
      rowIsOpen = list.lastChild === move;
    }
    if (later) list.append(later);
    if (tree.game.result !== "*")
      list.append(html("p", { class: "result" }, resultName(this.translator, tree.game.result)));
    const { scrollTop } = this.element;
    this.element.replaceChildren(list);
    this.element.scrollTop = scrollTop;
  }

  /**
   * Draws the variations that replace the move `main`. They become indented sibling paragraphs,
   * because a thousand nested elements would overwhelm a browser.
   */
  private drawVariations(
    list: DocumentFragment,
    main: MoveNode,
    notation: Notation,
    depth: number,
  ): void {
    const newParagraph = (kind: string): HTMLElement => {
      const paragraph = html("p", { class: kind });
      paragraph.style.setProperty("--depth", String(Math.min(depth, MAX_INDENT_DEPTH)));
      return list.appendChild(paragraph);
    };
    for (const first of main.parent?.replies.slice(1) ?? []) {
      let paragraph = newParagraph("variation begins");
      const size = this.subtreeSizes[first.number] ?? 0;
      if (this.tree.nodes.length > MAX_MOVES_UNFOLDED && size > 1 && !this.unfolded.has(first)) {
        const words = `${this.tree.moveNumberLabel(first)} ${this.tree.text(first, notation)}`;
        const count = html("small", {}, this.translator.trn("{count} ply", "{count} plies", size));
        paragraph.append(
          button({ class: "move folded", tabindex: -1 }, () => this.go(first), words, count),
        );
        continue;
      }
      const { nodes, earlier, later } = this.partToDraw(lineFrom(first));
      if (earlier) paragraph.append(earlier);
      for (const node of nodes) {
        if (list.lastChild !== paragraph) paragraph = newParagraph("variation");
        const { before } = this.tree.notes(node);
        if (before) paragraph.append(html("span", { class: "comment" }, before));
        const numbered =
          this.tree.turn(node).side === "red" ||
          !(paragraph.lastChild instanceof HTMLButtonElement);
        paragraph.append(
          this.moveButton(node, notation, numbered ? this.tree.moveNumberLabel(node) : ""),
          ...this.remarks(node, notation, "span"),
        );
        if (node !== first) this.drawVariations(list, node, notation, depth + 1);
      }
      if (later) paragraph.append(later);
    }
  }

  /** Returns the nodes of a line to draw, with a "More…" button for each end that is left out. */
  private partToDraw(line: MoveNode[]): {
    nodes: MoveNode[];
    earlier?: HTMLElement;
    later?: HTMLElement;
  } {
    if (line.length <= MAX_LINE_DRAWN) return { nodes: line };
    const onPath = line.filter((node) => this.path[node.ply - 1] === node).length;
    const begin = Math.max(0, Math.min(onPath - MAX_LINE_DRAWN / 2, line.length - MAX_LINE_DRAWN));
    const leadsTo = (node: MoveNode | undefined): HTMLElement | undefined =>
      node &&
      button({ class: "more", tabindex: -1 }, () => this.go(node), this.translator.tr("More…"));
    return {
      nodes: line.slice(begin, begin + MAX_LINE_DRAWN),
      earlier: leadsTo(line[begin - 1]),
      later: leadsTo(line[begin + MAX_LINE_DRAWN]),
    };
  }

  private moveButton(node: MoveNode, notation: Notation, label: string): HTMLButtonElement {
    const text = this.tree.text(node, notation);
    const { glyphs, eval: evaluation } = this.tree.notes(node);
    const glyph = glyphs?.split(" ")[0] ?? "";
    const kind = isBadMove(node) ? "bad" : (GLYPH_CLASSES.get(glyph) ?? "");
    const element = button(
      {
        class: `move ${kind}`,
        tabindex: -1,
        "aria-label": `${this.tree.moveNumberLabel(node)} ${text}`,
      },
      () => this.go(node),
      label !== "" && html("small", {}, label),
      text,
      evaluation && html("small", { class: "eval" }, evaluation),
    );
    element.classList.toggle("commented", !this.onlyCurrentLine && this.tree.hasComment(node));
    this.buttons.set(node, element);
    return element;
  }

  private remarks(node: MoveNode, notation: Notation, tag: "p" | "span"): HTMLElement[] {
    if (this.onlyCurrentLine) return [];
    const { comment, ruling, unplayed } = this.tree.notes(node);
    const remarks = {
      comment,
      ruling: inNotation(ruling, notation),
      unplayed:
        unplayed &&
        this.translator.tr("Not played: {moves}", { moves: inNotation(unplayed, notation) }),
    };
    return Object.entries(remarks).flatMap(([kind, words]) =>
      words ? html(tag, { class: `remark ${kind}` }, words) : [],
    );
  }
}
