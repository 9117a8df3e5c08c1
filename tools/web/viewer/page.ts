// The script of a page from render-html, which lib/src/render/page/page.cpp puts together.
import type { GameData, Notation, PieceStyle, Tags } from "./data";
import { html } from "./dom";
import { showGames } from "./index";
import { Speaker } from "./language";
import type { Language, Words } from "./language";
import { beforeLeaving, recall, remember } from "./storage";
import type { ViewerState } from "./viewer";

interface Settings {
  style: PieceStyle;
  notation: Notation | null;
  flip: boolean;
  /** The page's title is more than that of its only game. */
  titled: boolean;
  ply: number | null;
  variants: string | null;
  words: Words;
  /** Those of all the games, each as the indexes of its pieces. */
  spellings: number[][];
  pieces: string[];
  openings: Tags[];
}

/** What games share is in the settings. */
type PageGame = Omit<GameData, "spellings" | "opening"> & { opening?: number };

function dataOf(kind: string): unknown[] {
  return Array.from(document.querySelectorAll(`script.${kind}`), (script): unknown =>
    JSON.parse(script.textContent),
  );
}

/** False if the page was cut short. */
function start(): boolean {
  const [settings] = dataOf("settings") as Settings[];
  if (!settings) return false;
  const spellings = settings.spellings.map((indexes) =>
    indexes.map((i) => settings.pieces[i]).join(" "),
  );
  const games = (dataOf("game") as PageGame[]).map((game) => ({
    ...game,
    spellings,
    opening: settings.openings[game.opening ?? -1],
  }));
  const host = html("div");
  const main = html("main", { id: "viewer" }, html("h1", {}, document.title), host);
  main.classList.toggle("titled", settings.titled);
  document.body.append(main);
  const viewer = showGames(host, games, {
    speaker: new Speaker(document.documentElement.lang as Language, settings.words),
    style: settings.style,
    flip: settings.flip,
    notation: settings.notation ?? undefined,
    ply: settings.ply ?? undefined,
    variants: settings.variants ?? undefined,
    ownsPage: true,
    links: true,
    state: recall("viewer") as ViewerState | undefined,
  });
  beforeLeaving(() => remember("viewer", viewer.state));
  return true;
}

// The plain form is hidden before it is laid out, and comes back if the viewer cannot start.
document.documentElement.classList.add("viewing");
document.addEventListener("DOMContentLoaded", () => {
  let started = false;
  try {
    started = start();
  } finally {
    document.documentElement.classList.toggle("viewing", started);
  }
});
