// The moves with their variations and comments. However large the game, it draws only a few thousand.
import { inNotation } from "./data";
import type { Notation } from "./data";
import { button, html, scrollWithin } from "./dom";
import type { Speaker } from "./language";
import { resultName } from "./names";
import { beginsVariation, isBad, lineFrom, pathTo } from "./tree";
import type { Step, Tree } from "./tree";

/** A larger tree starts with its variations folded. */
const MOST_UNFOLDED = 1500;
/** Past this many moves on the screen, those that lead elsewhere are folded again. */
const MOST_DRAWN = 4000;
/** Of a longer line, only the part around the present move is drawn. */
const LONGEST_LINE = 600;
const DEEPEST_INDENT = 8;

const GLYPH_CLASSES = new Map([
  ["!", "good"],
  ["!!", "good"],
  ["?", "poor"],
  ["??", "poor"],
  ["?!", "doubtful"],
]);

export class MoveList {
  readonly element: HTMLElement;
  private readonly buttons = new Map<Step, HTMLButtonElement>();
  /** How many moves each step leads to, by its number, itself included. */
  private readonly sizes: Uint32Array;
  private unfolded = new Set<Step>();
  private path: Step[] = [];
  private notation: Notation | undefined;
  private current: HTMLButtonElement | undefined;

  constructor(
    private readonly speaker: Speaker,
    private readonly tree: Tree,
    private readonly go: (step: Step) => void,
    /** It lists only the line of the present move, without comments. */
    private readonly oneLine: boolean,
  ) {
    this.element = html("div", {
      class: "moves",
      role: "group",
      "aria-label": speaker.tr("Moves"),
    });
    const sizes = new Uint32Array(tree.steps.length).fill(1);
    for (const { number, parent } of [...tree.steps].reverse())
      if (parent) sizes[parent.number] = (sizes[parent.number] ?? 0) + (sizes[number] ?? 0);
    this.sizes = sizes;
  }

  /** Returns whether the keyboard's focus went along, which makes a screen reader say the move. */
  show(step: Step, notation: Notation): boolean {
    const hadFocus = this.element.matches(":focus-within");
    const needed = step.parent ? step : step.replies[0];
    if (notation !== this.notation || (needed && !this.buttons.has(needed))) {
      this.notation = notation;
      this.path = pathTo(step);
      if (this.buttons.size > MOST_DRAWN) this.unfolded = new Set();
      for (const at of this.path.filter(beginsVariation)) this.unfolded.add(at);
      this.draw(notation);
    }
    this.current?.removeAttribute("aria-current");
    if (this.current) this.current.tabIndex = -1;
    // Only one move is a stop for the Tab key; the arrow keys reach the others.
    this.current = this.buttons.get(step) ?? this.buttons.values().next().value;
    if (!this.current) return false;
    this.current.tabIndex = 0;
    if (step.parent === undefined) {
      this.element.scrollTop = 0;
      return false;
    }
    this.current.setAttribute("aria-current", "step");
    this.reveal();
    if (hadFocus) this.current.focus({ preventScroll: true });
    return hadFocus;
  }

  /** Scrolls to the present move and what is said after it. */
  reveal(): void {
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
    const line = this.oneLine
      ? [...this.path, ...lineFrom((this.path[this.path.length - 1] ?? tree.root).replies[0])]
      : lineFrom(tree.root.replies[0]);
    const { steps, earlier, later } = this.partOf(line);
    if (earlier) list.append(earlier);
    let rowIsOpen = false;
    for (const step of steps) {
      const { before } = tree.notes(step);
      const { number, side } = tree.turn(step);
      if (before) list.append(html("p", { class: "comment" }, before));
      if (side === "red" || !rowIsOpen || before) {
        list.append(html("span", { class: "number", "aria-hidden": "true" }, String(number)));
        if (side === "black")
          list.append(html("span", { class: "gap", "aria-hidden": "true" }, "…"));
      }
      const move = this.moveButton(step, notation, "");
      list.append(move, ...this.remarks(step, notation, "p"));
      if (!this.oneLine) this.drawAlternatives(list, step, notation, 0);
      rowIsOpen = list.lastChild === move;
    }
    if (later) list.append(later);
    if (tree.game.result !== "*")
      list.append(html("p", { class: "result" }, resultName(this.speaker, tree.game.result)));
    const { scrollTop } = this.element;
    this.element.replaceChildren(list);
    this.element.scrollTop = scrollTop;
  }

  /** Variations are paragraphs side by side, as a thousand nested ones would overwhelm a browser. */
  private drawAlternatives(
    list: DocumentFragment,
    main: Step,
    notation: Notation,
    depth: number,
  ): void {
    const newParagraph = (kind: string): HTMLElement => {
      const paragraph = html("p", { class: kind });
      paragraph.style.setProperty("--depth", String(Math.min(depth, DEEPEST_INDENT)));
      return list.appendChild(paragraph);
    };
    for (const first of main.parent?.replies.slice(1) ?? []) {
      let paragraph = newParagraph("variation begins");
      const size = this.sizes[first.number] ?? 0;
      if (this.tree.steps.length > MOST_UNFOLDED && size > 1 && !this.unfolded.has(first)) {
        const words = `${this.tree.label(first)} ${this.tree.text(first, notation)}`;
        const count = html("small", {}, this.speaker.trn("{count} ply", "{count} plies", size));
        paragraph.append(
          button({ class: "move folded", tabindex: -1 }, () => this.go(first), words, count),
        );
        continue;
      }
      const { steps, earlier, later } = this.partOf(lineFrom(first));
      if (earlier) paragraph.append(earlier);
      for (const step of steps) {
        if (list.lastChild !== paragraph) paragraph = newParagraph("variation");
        const { before } = this.tree.notes(step);
        if (before) paragraph.append(html("span", { class: "comment" }, before));
        const numbered =
          this.tree.turn(step).side === "red" ||
          !(paragraph.lastChild instanceof HTMLButtonElement);
        paragraph.append(
          this.moveButton(step, notation, numbered ? this.tree.label(step) : ""),
          ...this.remarks(step, notation, "span"),
        );
        if (step !== first) this.drawAlternatives(list, step, notation, depth + 1);
      }
      if (later) paragraph.append(later);
    }
  }

  /** The steps of a line to draw, with buttons for what is left out on either side. */
  private partOf(line: Step[]): {
    steps: Step[];
    earlier?: HTMLElement;
    later?: HTMLElement;
  } {
    if (line.length <= LONGEST_LINE) return { steps: line };
    const onPath = line.filter((step) => this.path[step.ply - 1] === step).length;
    const begin = Math.max(0, Math.min(onPath - LONGEST_LINE / 2, line.length - LONGEST_LINE));
    const leadsTo = (step: Step | undefined): HTMLElement | undefined =>
      step &&
      button({ class: "more", tabindex: -1 }, () => this.go(step), this.speaker.tr("More…"));
    return {
      steps: line.slice(begin, begin + LONGEST_LINE),
      earlier: leadsTo(line[begin - 1]),
      later: leadsTo(line[begin + LONGEST_LINE]),
    };
  }

  private moveButton(step: Step, notation: Notation, label: string): HTMLButtonElement {
    const text = this.tree.text(step, notation);
    const { glyphs, eval: evaluation } = this.tree.notes(step);
    const glyph = glyphs?.split(" ")[0] ?? "";
    const kind = isBad(step) ? "bad" : (GLYPH_CLASSES.get(glyph) ?? "");
    const element = button(
      { class: `move ${kind}`, tabindex: -1, "aria-label": `${this.tree.label(step)} ${text}` },
      () => this.go(step),
      label !== "" && html("small", {}, label),
      text,
      evaluation && html("small", { class: "eval" }, evaluation),
    );
    element.classList.toggle("commented", !this.oneLine && this.tree.hasComment(step));
    this.buttons.set(step, element);
    return element;
  }

  private remarks(step: Step, notation: Notation, tag: "p" | "span"): HTMLElement[] {
    if (this.oneLine) return [];
    const { comment, ruling, unplayed } = this.tree.notes(step);
    const remarks = {
      comment,
      ruling: inNotation(ruling, notation),
      unplayed:
        unplayed &&
        this.speaker.tr("Not played: {moves}", { moves: inNotation(unplayed, notation) }),
    };
    return Object.entries(remarks).flatMap(([kind, words]) =>
      words ? html(tag, { class: `remark ${kind}` }, words) : [],
    );
  }
}
