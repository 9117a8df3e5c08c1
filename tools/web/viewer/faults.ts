// What is wrong with a game, as seen from one of its moves.
import { SEVERITIES, inNotation } from "./data";
import type { Fault, GameData, Notation } from "./data";
import { button, html } from "./dom";
import type { Child } from "./dom";
import type { Speaker } from "./language";
import { severityName } from "./names";
import { FILE_LETTERS, pointNamed } from "./position";
import type { Point } from "./position";
import { isBad, lineFrom } from "./tree";
import type { Step, Tree } from "./tree";

/** The others are still marked in the move list. */
const MOST_LINKS = 20;

/** Those to explain at a step: its own, and those about no move. */
export function faultsAt(tree: Tree, step: Step): Fault[] {
  return tree.game.faults.filter((fault) => fault.step === undefined || fault.step === step.number);
}

/** The points are named as the fault's message names them in this notation. */
export function marksOf({ points }: Fault, notation: Notation): { point: Point; name: string }[] {
  const lowestRank = notation === "uci1" || notation === "san" ? 1 : 0;
  return points.map(pointNamed).map((point) => ({
    point,
    name: `${FILE_LETTERS.charAt(point.file)}${point.rank + lowestRank}`,
  }));
}

/** The first of each severity, the gravest first. */
export function worstFaults({ faults }: GameData): Fault[] {
  return SEVERITIES.flatMap((severity) => faults.find((each) => each.severity === severity) ?? []);
}

/** Where the main line shows what is wrong with it, or else a variation does, or else the start. */
export function stepOfFault(tree: Tree): Step {
  const line = lineFrom(tree.root);
  const repaired = worstFaults(tree.game).find(
    (fault) => fault.severity === "repair" || fault.severity === "guess",
  );
  const endsWrongly = tree.game.faults.some((fault) => fault.code === "result-mismatch");
  return (
    line.find(isBad) ??
    (endsWrongly ? line.pop() : undefined) ??
    tree.steps.find(isBad) ??
    tree.steps[repaired?.step ?? 0] ??
    tree.root
  );
}

/** Puts a candidate into its game, or takes it out again. */
export type Choose = (id: string, isChosen: boolean) => void;

function sentence(text: string): string {
  return text.replace(/^[a-zà-ỹ]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}

function choicesFor(speaker: Speaker, fault: Fault, notation: Notation, choose: Choose): Child {
  const { candidates = [], chosen } = fault;
  if (chosen)
    return html(
      "div",
      { class: "chips choices" },
      button({ class: "chip" }, () => choose(chosen, false), speaker.tr("Undo this choice")),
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
          ? speaker.tr("Or choose the move that was played:")
          : speaker.tr("Choose the move that was played:"),
      ),
      ...candidates.map(({ id, words }) =>
        button({ class: "chip" }, () => choose(id, true), inNotation(words, notation)),
      ),
    )
  );
}

export function faultCards(
  speaker: Speaker,
  tree: Tree,
  step: Step,
  notation: Notation,
  go: (step: Step) => void,
  choose?: Choose,
): HTMLElement[] {
  const placeOf = (at: Step): string => `${tree.label(at)} ${tree.text(at, notation)}`;
  const cards = faultsAt(tree, step).map((fault) => {
    const [before, faulty, after] = fault.excerpt ?? [];
    const where = [
      tree.game.file,
      fault.line && speaker.tr("line {line}", { line: fault.line }),
      speaker.language === "en" && fault.code,
    ];
    return html(
      "div",
      { class: `card ${fault.severity}` },
      html(
        "strong",
        {},
        fault.chosen ? speaker.tr("Your choice") : severityName(speaker, fault.severity),
        fault.step !== undefined && ` · ${placeOf(step)}`,
      ),
      html("p", {}, sentence(inNotation(fault.message, notation))),
      ...fault.advice.map((advice) =>
        html("p", { class: "advice" }, sentence(inNotation(advice, notation))),
      ),
      choose && choicesFor(speaker, fault, notation, choose),
      faulty !== undefined && html("code", {}, before, html("mark", {}, faulty), after),
      html("small", {}, where.filter(Boolean).join(" · ")),
    );
  });
  const links = tree.game.faults.flatMap((fault) => {
    const at = fault.step === undefined ? undefined : tree.steps[fault.step];
    return at && at !== step ? { fault, at } : [];
  });
  const buttons = links
    .slice(0, MOST_LINKS)
    .map(({ fault, at }) =>
      button(
        { class: `chip ${fault.severity}` },
        () => go(at),
        `${severityName(speaker, fault.severity)} · ${placeOf(at)}`,
      ),
    );
  if (links.length > MOST_LINKS)
    buttons.push(
      button(
        { class: "chip" },
        () => {
          const next =
            links.slice(MOST_LINKS).find(({ at }) => at.number > step.number) ?? links[MOST_LINKS];
          if (next) go(next.at);
        },
        speaker.tr("More…"),
      ),
    );
  return buttons.length > 0 ? [...cards, html("div", { class: "chips" }, ...buttons)] : cards;
}
