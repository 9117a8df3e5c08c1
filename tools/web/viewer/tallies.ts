// Recognises and shows the statistics that `xiangqi stats --to pgn` writes as games. A tally is a
// count of games with their score. In a tree of moves, each move's comment is the tally of the
// games that played it. In a table of openings, a game without moves has one tally a line.
import { BAD_MOVE } from "./data";
import type { GameData } from "./data";
import { button, html } from "./dom";
import type { Child } from "./dom";
import type { Translator } from "./language";
import type { MoveNode, Tree } from "./tree";

/** Matches a tally in any of our languages, such as "12 games; Red 58.3% (+5 =4 -3)". */
const COUNT = String.raw`(([\d,.]+)\s?(?:games?|局|ván))(?:[;；]\s*(.*))?`;
const TALLY = new RegExp(`^${COUNT}$`, "s");
const OPENING_TALLY = new RegExp(String.raw`^(.+?)[:：]\s*${COUNT}$`);
/** Matches "58.3% (+5 =4 -3)" or "58.3%（5胜4和3负）". */
const SCORE = /([\d.,]+%)\s*[(（](\+?(\d+)(?:\s=|[胜勝])(\d+)(?:\s-|和)(\d+)[负負]?)[)）]/;
const RED = /Red|红|紅|Đỏ/i;

/**
 * True if every move's comment is a tally. Such a tree is too wide to read as text, so the viewer
 * shows the replies to one position at a time.
 */
export function isTallied({ steps, notes }: GameData): boolean {
  let moves = 0;
  for (const node of steps) if (node >= 0) ++moves;
  for (let number = 0; number <= moves; ++number) {
    const { comment = "", before } = notes[number] ?? {};
    // The start position may lack a tally, as it does when `stats` writes several trees.
    if ((number > 0 || comment) && !(TALLY.test(comment) && before === undefined)) return false;
  }
  return moves > 0 && !steps.includes(BAD_MOVE);
}

/** Draws a bar of wins, draws and losses, in proportion to the first "(+5 =4 -3)" in the text. */
function resultsBar(scores: string): HTMLElement {
  const shares = (SCORE.exec(scores)?.slice(3) ?? []).map((count) => {
    const share = html("i");
    share.style.flexGrow = count;
    return share;
  });
  return html("span", { class: "shares" }, ...shares);
}

/** Makes the button for one reply in a tree of statistics, with its count of games and score. */
export function tallyRow(
  tree: Tree,
  node: MoveNode,
  move: string,
  chosen: boolean,
  go: () => void,
): HTMLElement {
  const [, games, , scores = ""] = TALLY.exec(tree.notes(node).comment ?? "") ?? [];
  return button(
    { class: chosen ? "tally chosen" : "tally" },
    go,
    html("b", {}, move),
    html("span", {}, games),
    resultsBar(scores),
    html("small", {}, scores),
  );
}

/** One row of a table of openings: the opening, its number of games, and its scores. */
export interface OpeningTally {
  name: string;
  games: string;
  /** The overall score, then the score with each colour if the statistics are about one player. */
  scores: string[];
}

/** Parses a table of openings from `xiangqi stats`. Returns undefined for any other game. */
export function openingTallies({ steps, notes }: GameData): OpeningTally[] | undefined {
  if (steps.length > 0) return undefined;
  const tallies: OpeningTally[] = [];
  for (const line of (notes[0]?.comment ?? "").split("\n")) {
    const [, name, , games, scores = ""] = OPENING_TALLY.exec(line) ?? [];
    if (name === undefined || games === undefined) return undefined;
    // Split only at a semicolon that follows a bracket, as a player's name may hold one too.
    tallies.push({ name, games, scores: scores.split(/(?<=[)）])[;；]/) });
  }
  return tallies;
}

export function openingsTable(translator: Translator, tallies: OpeningTally[]): HTMLElement {
  const byColour = tallies.some(({ scores }) => scores.length > 1);
  const scoreCell = (text = ""): Child => {
    const [, percent = "–", counts] = SCORE.exec(text) ?? [];
    return html("td", {}, percent, counts && resultsBar(text), counts && html("small", {}, counts));
  };
  const headings = [translator.tr("Opening"), translator.tr("Number of games")];
  if (byColour)
    headings.push(translator.tr("Score"), translator.tr("As Red"), translator.tr("As Black"));
  else headings.push(translator.tr("Red's score"));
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
