// What is wrong with a game, as seen from one of its moves.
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

export function marksOf({ points, lowestRank = 0 }: Fault): { point: Point; name: string }[] {
  return points.map(pointNamed).map((point) => ({
    point,
    name: `${FILE_LETTERS.charAt(point.file)}${point.rank + lowestRank}`,
  }));
}

export function worstFault({ faults }: GameData): Fault | undefined {
  return faults.find((fault) => fault.severity === "error") ?? faults[0];
}

/** Where the main line shows what is wrong with it, or else a variation does, or else the start. */
export function stepOfFault(tree: Tree): Step {
  const line = lineFrom(tree.root);
  const repaired = tree.game.faults.find(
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

/** For a phone, where the cards are under the board and out of sight. */
export function faultBanner(speaker: Speaker, tree: Tree, go: (step: Step) => void): Child {
  const fault = worstFault(tree.game);
  if (!fault) return undefined;
  const step = tree.steps[fault.step ?? -1];
  const place = step ? ` · ${tree.label(step)} ${tree.text(step, tree.game.notation)}` : "";
  return button(
    { class: `banner ${fault.severity}` },
    () => go(step ?? stepOfFault(tree)),
    html("strong", {}, severityName(speaker, fault.severity), place),
    " ",
    sentence(fault.message),
  );
}

function sentence(text: string): string {
  return text.replace(/^[a-zà-ỹ]+ /, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}

export function faultCards(
  speaker: Speaker,
  tree: Tree,
  step: Step,
  notation: Notation,
  go: (step: Step) => void,
): HTMLElement[] {
  const placeOf = (at: Step): string => `${tree.label(at)} ${tree.text(at, notation)}`;
  const cards = faultsAt(tree, step).map((fault) => {
    const [before, faulty, after] = fault.excerpt ?? [];
    const where = [
      tree.game.file,
      fault.line && speaker.tr("line {line}", { line: fault.line }),
      fault.code,
    ];
    return html(
      "div",
      { class: `card ${fault.severity}` },
      html(
        "strong",
        {},
        severityName(speaker, fault.severity),
        fault.step !== undefined && ` · ${placeOf(step)}`,
      ),
      html("p", {}, sentence(fault.message)),
      ...fault.advice.map((advice) => html("p", { class: "advice" }, sentence(advice))),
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
