// The script of a page from render-html. It reads the JSON that lib/src/render/page/viewer_page.cpp
// embeds in the page, and starts the viewer.
import type { GameData, Notation, PieceStyle, Tags } from "./data";
import { html } from "./dom";
import type { BoardShapes, Theme } from "./drawing";
import { embeddedJson, takeOverPage } from "./embedded";
import { showGames } from "./index";
import { Translator } from "./language";
import type { Language, Words } from "./language";
import { beforeLeaving, loadStored, storeValue } from "./storage";
import type { ViewerState } from "./viewer";

interface Settings {
  style: PieceStyle;
  theme: Theme | null;
  board: BoardShapes;
  notation: Notation | null;
  flip: boolean;
  /** True if the page shows a heading: it was given a title, or has other than one game. */
  titled: boolean;
  ply: number | null;
  variants: string | null;
  words: Words;
  /** The spellings of all the games' moves. Each is a list of indexes into the strings `pieces`. */
  spellings: number[][];
  pieces: string[];
  openings: Tags[];
}

/** A game as the page stores it. Spellings and openings are stored once, in `Settings`. */
type PageGame = Omit<GameData, "spellings" | "opening"> & { opening?: number };

/** Starts the viewer. Returns false if the settings are missing, as in a truncated page. */
function start(): boolean {
  const [settings] = embeddedJson("settings") as Settings[];
  if (!settings) return false;
  const spellings = settings.spellings.map((indexes) =>
    indexes.map((i) => settings.pieces[i]).join(" "),
  );
  const games = (embeddedJson("game") as PageGame[]).map((game) => ({
    ...game,
    spellings,
    opening: settings.openings[game.opening ?? -1],
  }));
  const host = html("div");
  const main = html("main", { id: "viewer" }, html("h1", {}, document.title), host);
  main.classList.toggle("titled", settings.titled);
  document.body.append(main);
  const viewer = showGames(host, games, {
    translator: new Translator(document.documentElement.lang as Language, settings.words),
    shapes: settings.board,
    theme: settings.theme ?? undefined,
    style: settings.style,
    flip: settings.flip,
    notation: settings.notation ?? undefined,
    ply: settings.ply ?? undefined,
    variants: settings.variants ?? undefined,
    ownsPage: true,
    links: true,
    state: loadStored("viewer") as ViewerState | undefined,
  });
  beforeLeaving(() => storeValue("viewer", viewer.state));
  return true;
}

takeOverPage(start);
