// The tree of `xiangqi stats --next`, in which each move's comment counts the games that played it.
import { button, html } from "./dom";
import type { Step, Tree } from "./tree";

/** Such a comment in any language, as in "12 games; Red 58.3% (+5 =4 -3)". */
const TALLY = /^([\d,.]+\s?(?:games?|局|ván))(?:[;；]\s*(.*))?$/s;
const WINS_DRAWS_LOSSES = /\+(\d+)\s=(\d+)\s-(\d+)/;

/** Such a tree is too wide to read as text, so it is explored a position at a time. */
export function isTallied(tree: Tree): boolean {
  return (
    tree.steps.length > 1 &&
    tree.steps.every((step) => {
      const { comment = "", before, written } = tree.notes(step);
      return TALLY.test(comment) && before === undefined && written === undefined;
    })
  );
}

/** A move with its comment, and a bar of the first wins, draws and losses in that. */
export function tallyRow(
  tree: Tree,
  step: Step,
  move: string,
  chosen: boolean,
  go: () => void,
): HTMLElement {
  const [, games, scores = ""] = TALLY.exec(tree.notes(step).comment ?? "") ?? [];
  const shares = (WINS_DRAWS_LOSSES.exec(scores)?.slice(1) ?? []).map((count) => {
    const share = html("i");
    share.style.flexGrow = count;
    return share;
  });
  return button(
    { class: chosen ? "tally chosen" : "tally" },
    go,
    html("b", {}, move),
    html("span", {}, games),
    html("span", { class: "shares" }, ...shares),
    html("small", {}, scores),
  );
}
