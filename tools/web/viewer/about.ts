// Shows a game's title and result, and a table of its tags.
import { tagsOf } from "./data";
import type { GameData } from "./data";
import { html } from "./dom";
import type { Translator } from "./language";
import { heading, openingOf, resultName, tagName, tagValue } from "./names";

/**
 * Returns the title (`header`) and the table of tags (`about`) as separate elements, because a
 * phone has room for only the title above the board.
 */
export function describeGame(
  translator: Translator,
  game: GameData,
  withOpening: boolean,
): { header: HTMLElement; about: HTMLElement } {
  const { file, result } = game;
  const tags = withOpening ? tagsOf(game) : game.tags;
  const { title, details } = heading(translator, tags, file);
  const opening = openingOf(tags);
  // The Repaired tag is meant for scripts. It is hidden when fault cards describe the repairs.
  const shown = Object.entries(tags).filter(
    ([name]) => name !== "Repaired" || game.faults.length === 0,
  );
  const rows = shown.map(([name, value = ""]) => [
    tagName(translator, name),
    tagValue(translator, name, value),
  ]);
  if (file) rows.push([translator.tr("File"), file]);
  const table = html("dl");
  for (const [name, value] of rows) table.append(html("dt", {}, name), html("dd", {}, value));
  return {
    header: html(
      "header",
      {},
      html("h2", { title }, title),
      result !== "*" && html("span", { class: "score" }, resultName(translator, result)),
    ),
    about: html(
      "div",
      { class: "about" },
      opening !== "" && html("p", { class: "opening" }, opening),
      rows.length > 0 &&
        html("details", {}, html("summary", {}, details || translator.tr("Details")), table),
    ),
  };
}
