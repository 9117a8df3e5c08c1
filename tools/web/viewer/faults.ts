// Explains a game's faults: a card for each fault of the current move, and links to the other
// faults.
import { SEVERITIES, inNotation } from "./data";
import type { Fault, GameData, Notation } from "./data";
import { button, html } from "./dom";
import type { Child } from "./dom";
import type { Translator } from "./language";
import { severityName } from "./names";
import { FILE_LETTERS, pointNamed } from "./position";
import type { Point } from "./position";
import { isBadMove, lineFrom } from "./tree";
import type { MoveNode, Tree } from "./tree";

/** The most links to faults that are shown. Further faults are still marked in the move list. */
const MAX_FAULT_LINKS = 20;

/**
 * Returns the faults to explain at a node: the faults of its move, and the faults of the whole
 * game.
 */
export function faultsAt(tree: Tree, node: MoveNode): Fault[] {
  return tree.game.faults.filter((fault) => fault.step === undefined || fault.step === node.number);
}

/** Returns the points to mark for a fault, labelled as its message names them in this notation. */
export function marksOf(
  { points }: Pick<Fault, "points">,
  notation: Notation,
): { point: Point; name: string }[] {
  const lowestRank = notation === "uci1" || notation === "san" ? 1 : 0;
  return points.map(pointNamed).map((point) => ({
    point,
    name: `${FILE_LETTERS.charAt(point.file)}${point.rank + lowestRank}`,
  }));
}

/** Returns the game's first fault of each severity, the most serious first. */
export function worstFaults({ faults }: GameData): Fault[] {
  return SEVERITIES.flatMap((severity) => faults.find((each) => each.severity === severity) ?? []);
}

/**
 * Returns the node at which to open a game so that its fault is in view. In order of preference,
 * that is a bad move in the main line, the last move if the result is wrong, a bad move in a
 * variation, a repaired move, or the start.
 */
export function nodeShowingFault(tree: Tree): MoveNode {
  const line = lineFrom(tree.root);
  const repaired = worstFaults(tree.game).find(
    (fault) => fault.severity === "repair" || fault.severity === "guess",
  );
  const hasWrongResult = tree.game.faults.some((fault) => fault.code === "result-mismatch");
  return (
    line.find(isBadMove) ??
    (hasWrongResult ? line.pop() : undefined) ??
    tree.nodes.find(isBadMove) ??
    tree.nodes[repaired?.step ?? 0] ??
    tree.root
  );
}

/** Applies the candidate repair with this id to its game, or undoes it if `isChosen` is false. */
export type ChooseRepair = (id: string, isChosen: boolean) => void;

function capitalised(text: string): string {
  return text.replace(/^[a-zà-ỹ]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}

function repairButtons(
  translator: Translator,
  fault: Fault,
  notation: Notation,
  choose: ChooseRepair,
): Child {
  const { candidates = [], chosen } = fault;
  if (chosen)
    return html(
      "div",
      { class: "chips choices" },
      button({ class: "chip" }, () => choose(chosen, false), translator.tr("Undo this choice")),
    );
  return (
    candidates.length > 0 &&
    html(
      "div",
      { class: "chips choices" },
      html(
        "span",
        {},
        fault.severity === "guess"
          ? translator.tr("Or choose the move that was played:")
          : translator.tr("Choose the move that was played:"),
      ),
      ...candidates.map(({ id, words }) =>
        button({ class: "chip" }, () => choose(id, true), inNotation(words, notation)),
      ),
    )
  );
}

/** Returns a card for each fault at `node`, followed by buttons that lead to the other faults. */
export function faultCards(
  translator: Translator,
  tree: Tree,
  node: MoveNode,
  notation: Notation,
  go: (node: MoveNode) => void,
  choose?: ChooseRepair,
): HTMLElement[] {
  const numberedMove = (at: MoveNode): string =>
    `${tree.moveNumberLabel(at)} ${tree.text(at, notation)}`;
  const cards = faultsAt(tree, node).map((fault) => {
    const [before, faulty, after] = fault.excerpt ?? [];
    const where = [
      tree.game.file,
      fault.line && translator.tr("line {line}", { line: fault.line }),
      translator.language === "en" && fault.code,
    ];
    return html(
      "div",
      { class: `card ${fault.severity}` },
      html(
        "strong",
        {},
        fault.chosen ? translator.tr("Your choice") : severityName(translator, fault.severity),
        fault.step !== undefined && ` · ${numberedMove(node)}`,
      ),
      html("p", {}, capitalised(inNotation(fault.message, notation))),
      ...fault.advice.map((advice) =>
        html("p", { class: "advice" }, capitalised(inNotation(advice, notation))),
      ),
      choose && repairButtons(translator, fault, notation, choose),
      faulty !== undefined && html("code", {}, before, html("mark", {}, faulty), after),
      html("small", {}, where.filter(Boolean).join(" · ")),
    );
  });
  const links = tree.game.faults.flatMap((fault) => {
    const at = fault.step === undefined ? undefined : tree.nodes[fault.step];
    return at && at !== node ? { fault, at } : [];
  });
  const buttons = links
    .slice(0, MAX_FAULT_LINKS)
    .map(({ fault, at }) =>
      button(
        { class: `chip ${fault.severity}` },
        () => go(at),
        `${severityName(translator, fault.severity)} · ${numberedMove(at)}`,
      ),
    );
  if (links.length > MAX_FAULT_LINKS)
    buttons.push(
      button(
        { class: "chip" },
        () => {
          const next =
            links.slice(MAX_FAULT_LINKS).find(({ at }) => at.number > node.number) ??
            links[MAX_FAULT_LINKS];
          if (next) go(next.at);
        },
        translator.tr("More…"),
      ),
    );
  return buttons.length > 0 ? [...cards, html("div", { class: "chips" }, ...buttons)] : cards;
}
