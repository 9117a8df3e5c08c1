// What `xiangqi stats --to pgn` writes: a tree in which each move's comment counts the games that
// played it, and a game without moves whose comment has such a count for each opening.
import { BAD_MOVE } from "./data";
import type { GameData } from "./data";
import { button, html } from "./dom";
import type { Child } from "./dom";
import type { Speaker } from "./language";
import type { Step, Tree } from "./tree";

/** Such a count in any language, as in "12 games; Red 58.3% (+5 =4 -3)". */
const COUNT = String.raw`(([\d,.]+)\s?(?:games?|局|ván))(?:[;；]\s*(.*))?`;
const TALLY = new RegExp(`^${COUNT}$`, "s");
const OPENING_TALLY = new RegExp(String.raw`^(.+?)[:：]\s*${COUNT}$`);
const SCORE = /([\d.,]+%)\s*[(（](\+(\d+)\s=(\d+)\s-(\d+))[)）]/;
const RED = /Red|红|紅|Đỏ/i;

/** Such a tree is too wide to read as text, so it is explored a position at a time. */
export function isTallied({ steps, notes }: GameData): boolean {
  let moves = 0;
  for (const step of steps) if (step >= 0) ++moves;
  for (let number = 0; number <= moves; ++number) {
    const { comment = "", before } = notes[number] ?? {};
    // The start has no count in a tree that is one of several.
    if ((number > 0 || comment) && !(TALLY.test(comment) && before === undefined)) return false;
  }
  return moves > 0 && !steps.includes(BAD_MOVE);
}

/** A bar of the first wins, draws and losses in the text. */
function sharesOf(scores: string): HTMLElement {
  const shares = (SCORE.exec(scores)?.slice(3) ?? []).map((count) => {
    const share = html("i");
    share.style.flexGrow = count;
    return share;
  });
  return html("span", { class: "shares" }, ...shares);
}

export function tallyRow(
  tree: Tree,
  step: Step,
  move: string,
  chosen: boolean,
  go: () => void,
): HTMLElement {
  const [, games, , scores = ""] = TALLY.exec(tree.notes(step).comment ?? "") ?? [];
  return button(
    { class: chosen ? "tally chosen" : "tally" },
    go,
    html("b", {}, move),
    html("span", {}, games),
    sharesOf(scores),
    html("small", {}, scores),
  );
}

export interface OpeningTally {
  name: string;
  games: string;
  /** Overall, and then for each colour that a player had. */
  scores: string[];
}

/** Nothing for any other game. */
export function openingTallies({ steps, notes }: GameData): OpeningTally[] | undefined {
  if (steps.length > 0) return undefined;
  const tallies: OpeningTally[] = [];
  for (const line of (notes[0]?.comment ?? "").split("\n")) {
    const [, name, , games, scores = ""] = OPENING_TALLY.exec(line) ?? [];
    if (name === undefined || games === undefined) return undefined;
    // A player's name may hold a semicolon, so only one after a score parts two.
    tallies.push({ name, games, scores: scores.split(/(?<=[)）])[;；]/) });
  }
  return tallies;
}

export function openingsTable(speaker: Speaker, tallies: OpeningTally[]): HTMLElement {
  const byColour = tallies.some(({ scores }) => scores.length > 1);
  const scoreCell = (text = ""): Child => {
    const [, percent = "–", counts] = SCORE.exec(text) ?? [];
    return html("td", {}, percent, counts && sharesOf(text), counts && html("small", {}, counts));
  };
  const headings = [speaker.tr("Opening"), speaker.tr("Number of games")];
  if (byColour) headings.push(speaker.tr("Score"), speaker.tr("As Red"), speaker.tr("As Black"));
  else headings.push(speaker.tr("Red's score"));
  const rows = tallies.map(({ name, games, scores: [overall, ...colours] }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      html("td", {}, games),
      scoreCell(overall),
      byColour && scoreCell(colours.find((text) => RED.test(text))),
      byColour && scoreCell(colours.find((text) => !RED.test(text))),
    ),
  );
  return html(
    "table",
    { class: "openings" },
    html(
      "thead",
      {},
      html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ),
    html("tbody", {}, ...rows),
  );
}
