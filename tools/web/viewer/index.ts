// The viewer for games that are all at hand.
import { tagsOf } from "./data";
import type { GameData } from "./data";
import { worstFault } from "./faults";
import type { Entry } from "./game-list";
import { Viewer } from "./viewer";
import type { ViewerOptions } from "./viewer";

function entryOf(game: GameData): Entry {
  const worst = worstFault(game);
  return {
    file: game.file,
    tags: tagsOf(game),
    result: game.result,
    verdict: worst?.severity ?? "sound",
    message: worst?.message,
  };
}

const viewers = new WeakMap<HTMLElement, Viewer>();

/** Takes the place of what the element showed. */
export function showGames(
  element: HTMLElement,
  games: readonly GameData[],
  options: ViewerOptions,
): void {
  const load = (index: number): GameData => {
    const game = games[index];
    if (!game) throw new Error(options.speaker.tr("there are no games"));
    return game;
  };
  viewers.get(element)?.close();
  const viewer = new Viewer(element, load, options);
  viewers.set(element, viewer);
  viewer.add(games.map(entryOf));
  void viewer.openLink();
}
