// The viewer shows games that the library has checked, and knows no rules itself. viewer.ts puts a
// searchable list (game-list.ts) beside the open game (game-view.ts). The open game is a tree of
// moves (tree.ts) built from the library's JSON (data.ts), and is shown as a board, a move list,
// notes and fault cards. This file is the entry point for games that are all in memory, as in a
// page from render-html or in the module. The app creates a `Viewer` itself, and loads games on
// demand.
import { inNotation, tagsOf } from "./data";
import type { GameData } from "./data";
import { worstFaults } from "./faults";
import { kindByTags } from "./game-list";
import type { Entry, EntryKind } from "./game-list";
import { isTallied, openingTallies } from "./tallies";
import { Viewer } from "./viewer";
import type { ViewerOptions } from "./viewer";

function kindOf(game: GameData): EntryKind {
  if (openingTallies(game)) return "openings";
  return isTallied(game) ? "tree" : kindByTags(game.tags);
}

function entryOf(game: GameData): Entry {
  const kind = kindOf(game);
  const worst = worstFaults(game);
  return {
    kind,
    file: game.file,
    tags: kind === "tree" ? game.tags : tagsOf(game),
    result: game.result,
    severities: worst.map((fault) => fault.severity),
    message: worst[0] && inNotation(worst[0].message, game.notation),
  };
}

const viewers = new WeakMap<HTMLElement, Viewer>();

/** Shows the games in `element`, replacing its content and any earlier viewer there. */
export function showGames(
  element: HTMLElement,
  games: readonly GameData[],
  options: ViewerOptions,
): Viewer {
  const load = (index: number): GameData => {
    const game = games[index];
    if (!game) throw new Error(options.translator.tr("there are no games"));
    return game;
  };
  viewers.get(element)?.close();
  const viewer = new Viewer(element, load, options);
  viewers.set(element, viewer);
  viewer.add(games.map(entryOf));
  void viewer.openLink();
  return viewer;
}
