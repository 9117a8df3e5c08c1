// An engine's view of a game: a graph along the main line, and the way to each mistake.
import { button, fill, html, svg } from "./dom";
import type { Speaker } from "./language";
import { lineFrom } from "./tree";
import type { Step, Tree } from "./tree";

/** How fast winning chances grow with each pawn; the same as in `xiangqi analyse`. */
const STEEPNESS = 0.368208;
/** Of the graph's height, in percent, so that the marks of a won game stay inside it. */
const SWING = 42;
const MARKS = new Map([
  ["??", { kind: "blunder", radius: 6 }],
  ["?", { kind: "mistake", radius: 4.5 }],
  ["?!", { kind: "inaccuracy", radius: 3 }],
]);

function markOf(tree: Tree, step: Step): { kind: string; radius: number } | undefined {
  const glyphs = tree.notes(step).glyphs?.split(" ") ?? [];
  return [...MARKS].find(([glyph]) => glyphs.includes(glyph))?.[1];
}

/** The last step of the main line on the way to this one. */
function branchPointOf(step: Step): Step {
  let point = step;
  for (let at = step; at.parent; at = at.parent) if (at.parent.replies[0] !== at) point = at.parent;
  return point;
}

/** The next or previous ?!, ? or ?? of the main line, going round at its ends. */
export function mistakeFrom(tree: Tree, step: Step, by: 1 | -1): Step | undefined {
  const mistakes = lineFrom(tree.root).filter((at) => markOf(tree, at));
  const point = branchPointOf(step);
  // A better line stands in the place of the mistake, which has then been seen.
  const ply = point === step ? step.ply : point.ply + 1;
  if (by < 0) mistakes.reverse();
  return mistakes.find((at) => (at.ply - ply) * by > 0) ?? mistakes[0];
}

/** From 1 where Red wins to -1 where Black does; nothing if the record gives no value. */
function chancesAt(tree: Tree, step: Step): number | undefined {
  const value = tree.notes(step).eval;
  if (value === undefined) return undefined;
  if (value === "#0") return tree.turn(step).side === "red" ? 1 : -1;
  if (value.startsWith("#")) return value.startsWith("#-") ? -1 : 1;
  return 2 / (1 + Math.exp(-STEEPNESS * Number(value))) - 1;
}

/** A mate in words, and any other value as it stands. */
export function evaluationInWords(speaker: Speaker, tree: Tree, step: Step): string | undefined {
  const value = tree.notes(step).eval;
  if (!value?.startsWith("#")) return value;
  const red = chancesAt(tree, step) === 1;
  const count = Math.abs(Number(value.slice(1)));
  if (count === 0) return red ? speaker.tr("Red wins") : speaker.tr("Black wins");
  return red
    ? speaker.tr("Red mates in {count}", { count })
    : speaker.tr("Black mates in {count}", { count });
}

export class EvaluationGraph {
  readonly element: HTMLElement;
  private readonly line: Step[];
  private readonly slider: HTMLElement;
  private readonly cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  private readonly value = html("b", { class: "value" });

  static isWanted(tree: Tree): boolean {
    return lineFrom(tree.root.replies[0]).some((step) => tree.notes(step).eval !== undefined);
  }

  constructor(
    private readonly speaker: Speaker,
    private readonly tree: Tree,
    go: (step: Step | undefined) => void,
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
    // The viewer's own keys move it.
    this.slider = html(
      "div",
      {
        class: "graph",
        role: "slider",
        tabindex: 0,
        "aria-label": speaker.tr("Evaluation from Red's side, move by move"),
        "aria-valuemin": 0,
        "aria-valuemax": last,
      },
      picture,
    );
    this.slider.addEventListener("click", (event) => {
      // A long game has several moves under one fingertip, so a mark stands for its own.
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
      mistakeFrom(tree, tree.root, 1) && button({}, goToMistake, speaker.tr("Next mistake")),
    );
  }

  /** `move` is the step in words. */
  show(step: Step, move: string): void {
    const point = branchPointOf(step);
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, this.across(point));
    this.cursor.classList.toggle("aside", point !== step);
    const words = evaluationInWords(this.speaker, this.tree, step);
    fill(this.value, words);
    this.slider.setAttribute("aria-valuenow", String(point.ply));
    this.slider.setAttribute("aria-valuetext", words ? `${move}, ${words}` : move);
  }

  private across(step: Step): string {
    return `${(100 * step.ply) / (this.line.length - 1)}%`;
  }

  /** In percent from the top; nothing without a value. */
  private down(step: Step): number | undefined {
    const chances = chancesAt(this.tree, step);
    return chances === undefined ? undefined : Math.round(10 * (50 - SWING * chances)) / 10;
  }

  /** Red's lead above the middle, Black's below it, and the curve. A missing value breaks them. */
  private curves(): SVGElement[] {
    const heights = this.line.map((step) => this.down(step));
    let [curve, area] = ["", ""];
    heights.forEach((y, x) => {
      if (y === undefined) return;
      const begins = heights[x - 1] === undefined;
      // "h0" draws a lone value as a dot.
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
    for (const step of this.line) {
      const mark = markOf(this.tree, step);
      if (!mark) continue;
      const [cx, cy] = [this.across(step), `${this.down(step) ?? 50}%`];
      const words = `${this.tree.label(step)} ${this.tree.notes(step).glyphs ?? ""}`;
      marks.append(
        svg(
          "circle",
          { class: mark.kind, cx, cy, r: mark.radius, "data-ply": step.ply },
          svg("title", {}, words),
        ),
      );
    }
    return marks;
  }
}
