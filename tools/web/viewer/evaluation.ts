// Shows an engine's evaluations as a graph along the main line, and finds the moves that are marked
// as mistakes.
import { button, fill, html, svg } from "./dom";
import type { Translator } from "./language";
import { lineFrom } from "./tree";
import type { MoveNode, Tree } from "./tree";

/** The slope of the logistic curve from pawns to winning chances, as in `xiangqi analyse`. */
const WINNING_CHANCES_SLOPE = 0.368208;
/**
 * How far a won position lies from the middle of the graph, in percent of its height. It is under
 * 50 so that a mark on the curve stays inside the graph.
 */
const AMPLITUDE_PERCENT = 42;
const MISTAKE_MARKS = new Map([
  ["??", { kind: "blunder", radius: 6 }],
  ["?", { kind: "mistake", radius: 4.5 }],
  ["?!", { kind: "inaccuracy", radius: 3 }],
]);

function mistakeMarkOf(tree: Tree, node: MoveNode): { kind: string; radius: number } | undefined {
  const glyphs = tree.notes(node).glyphs?.split(" ") ?? [];
  return [...MISTAKE_MARKS].find(([glyph]) => glyphs.includes(glyph))?.[1];
}

/** Returns the last main-line node on the path to `node`. For a main-line node, that is itself. */
function branchPointOf(node: MoveNode): MoveNode {
  let branchPoint = node;
  for (let at = node; at.parent; at = at.parent)
    if (at.parent.replies[0] !== at) branchPoint = at.parent;
  return branchPoint;
}

/**
 * Returns the next (1) or previous (-1) main-line move that is marked ?!, ? or ??. The search wraps
 * around at the ends of the game.
 */
export function adjacentMistake(
  tree: Tree,
  node: MoveNode,
  direction: 1 | -1,
): MoveNode | undefined {
  const mistakes = lineFrom(tree.root).filter((at) => mistakeMarkOf(tree, at));
  const branchPoint = branchPointOf(node);
  // Inside a variation, search from the main-line move that the variation replaces. The user has
  // already seen that mistake.
  const ply = branchPoint === node ? node.ply : branchPoint.ply + 1;
  if (direction < 0) mistakes.reverse();
  return mistakes.find((at) => (at.ply - ply) * direction > 0) ?? mistakes[0];
}

/** Returns a value from 1 (Red wins) to -1 (Black wins), or undefined if there is no evaluation. */
function winningChancesAt(tree: Tree, node: MoveNode): number | undefined {
  const value = tree.notes(node).eval;
  if (value === undefined) return undefined;
  if (value === "#0") return tree.turn(node).side === "red" ? 1 : -1;
  if (value.startsWith("#")) return value.startsWith("#-") ? -1 : 1;
  return 2 / (1 + Math.exp(-WINNING_CHANCES_SLOPE * Number(value))) - 1;
}

/** Returns a mate score as a sentence, such as "Red mates in 3", and any other score unchanged. */
export function evaluationInWords(
  translator: Translator,
  tree: Tree,
  node: MoveNode,
): string | undefined {
  const value = tree.notes(node).eval;
  if (!value?.startsWith("#")) return value;
  const red = winningChancesAt(tree, node) === 1;
  const count = Math.abs(Number(value.slice(1)));
  if (count === 0) return red ? translator.tr("Red wins") : translator.tr("Black wins");
  return red
    ? translator.tr("Red mates in {count}", { count })
    : translator.tr("Black mates in {count}", { count });
}

export class EvaluationGraph {
  readonly element: HTMLElement;
  private readonly line: MoveNode[];
  private readonly slider: HTMLElement;
  private readonly cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  private readonly value = html("b", { class: "value" });

  static hasEvaluations(tree: Tree): boolean {
    return lineFrom(tree.root.replies[0]).some((node) => tree.notes(node).eval !== undefined);
  }

  constructor(
    private readonly translator: Translator,
    private readonly tree: Tree,
    go: (node: MoveNode | undefined) => void,
    goToMistake: () => void,
  ) {
    this.line = lineFrom(tree.root);
    const last = this.line.length - 1;
    const picture = svg(
      "svg",
      { "aria-hidden": "true" },
      ...this.curves(),
      this.cursor,
      this.marks(),
    );
    // The slider needs no key handler, as the viewer's arrow keys already step through the moves.
    this.slider = html(
      "div",
      {
        class: "graph",
        role: "slider",
        tabindex: 0,
        "aria-label": translator.tr("Evaluation from Red's side, move by move"),
        "aria-valuemin": 0,
        "aria-valuemax": last,
      },
      picture,
    );
    this.slider.addEventListener("click", (event) => {
      // In a long game one fingertip covers several moves, so a tap on a mistake's mark goes to
      // exactly that mistake.
      const marked = event.target instanceof SVGElement ? event.target.dataset.ply : undefined;
      const { left, width } = picture.getBoundingClientRect();
      const ply = Number(marked ?? Math.round(((event.clientX - left) / width) * last));
      go(this.line[Math.max(0, Math.min(ply, last))]);
    });
    this.element = html(
      "div",
      { class: "evaluation" },
      this.slider,
      this.value,
      adjacentMistake(tree, tree.root, 1) && button({}, goToMistake, translator.tr("Next mistake")),
    );
  }

  /** Moves the cursor to `node`. `move` is the text of its move, for screen readers. */
  show(node: MoveNode, move: string): void {
    const branchPoint = branchPointOf(node);
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, this.xOf(branchPoint));
    this.cursor.classList.toggle("aside", branchPoint !== node);
    const words = evaluationInWords(this.translator, this.tree, node);
    fill(this.value, words);
    this.slider.setAttribute("aria-valuenow", String(branchPoint.ply));
    this.slider.setAttribute("aria-valuetext", words ? `${move}, ${words}` : move);
  }

  private xOf(node: MoveNode): string {
    return `${(100 * node.ply) / (this.line.length - 1)}%`;
  }

  /** The height of a node's evaluation, in percent from the top, or undefined if there is none. */
  private yPercentOf(node: MoveNode): number | undefined {
    const chances = winningChancesAt(this.tree, node);
    return chances === undefined
      ? undefined
      : Math.round(10 * (50 - AMPLITUDE_PERCENT * chances)) / 10;
  }

  /**
   * Draws the curve, and shades Red's lead above the middle line and Black's lead below it. A move
   * without an evaluation leaves a gap.
   */
  private curves(): SVGElement[] {
    const heights = this.line.map((node) => this.yPercentOf(node));
    let [curve, area] = ["", ""];
    heights.forEach((y, x) => {
      if (y === undefined) return;
      const begins = heights[x - 1] === undefined;
      // The empty segment "h0" makes a value with no neighbours show as a dot.
      curve += begins ? `M${x} ${y}h0` : `L${x} ${y}`;
      area += `${begins ? `M${x} 50` : ""}L${x} ${y}${heights[x + 1] === undefined ? "V50z" : ""}`;
    });
    const band = (kind: string, top: number, height: number, d: string): SVGElement =>
      svg(
        "svg",
        {
          class: kind,
          y: `${top}%`,
          height: `${height}%`,
          viewBox: `0 ${top} ${heights.length - 1} ${height}`,
          preserveAspectRatio: "none",
        },
        svg("path", { d }),
      );
    return [
      band("red-leads", 0, 50, area),
      band("black-leads", 50, 50, area),
      svg("line", { class: "level", x2: "100%", y1: "50%", y2: "50%" }),
      band("curve", 0, 100, curve),
    ];
  }

  private marks(): SVGElement {
    const marks = svg("g");
    for (const node of this.line) {
      const mark = mistakeMarkOf(this.tree, node);
      if (!mark) continue;
      const [cx, cy] = [this.xOf(node), `${this.yPercentOf(node) ?? 50}%`];
      const words = `${this.tree.moveNumberLabel(node)} ${this.tree.notes(node).glyphs ?? ""}`;
      marks.append(
        svg(
          "circle",
          { class: mark.kind, cx, cy, r: mark.radius, "data-ply": node.ply },
          svg("title", {}, words),
        ),
      );
    }
    return marks;
  }
}
