// The whole viewer: a list of games, and the one that is open. It lives in a shadow root, so that
// it and the page around it keep their own styles.
import type { GameData, Notation, PieceStyle } from "./data";
import { button, fill, html, icon, iconButton } from "./dom";
import { GameList } from "./game-list";
import type { Entry } from "./game-list";
import { GameView } from "./game-view";
import type { Preferences } from "./game-view";
import type { Speaker } from "./language";
import type { Address } from "./tree";
import style from "./viewer.css";

export interface ViewerOptions {
  speaker: Speaker;
  notation?: Notation | undefined;
  style?: PieceStyle | undefined;
  flip?: boolean | undefined;
  /** Where each game opens. */
  ply?: number | undefined;
  /** From `viewer_character_variants`, so that a search finds names in either script. */
  variants?: string | undefined;
  /** It takes keys wherever the focus is, as long as it is in the page. */
  takesAllKeys?: boolean;
  /** The page's address follows the game and move, and leads to them. */
  links?: boolean;
}

/** Safari refuses a page that changes its address many times a second. */
const MILLISECONDS_BEFORE_LINK = 350;

export class Viewer {
  readonly list: GameList;
  /** The index of the game that is open, or will be once it is loaded. */
  current = -1;
  private readonly frame: HTMLElement;
  private readonly place = html("div", { class: "place" });
  private readonly listButton: HTMLButtonElement;
  private readonly preferences: Preferences;
  private readonly listeners = new AbortController();
  private view: GameView | undefined;
  private link = "";
  private linkTimer: number | undefined;

  constructor(
    host: HTMLElement,
    private readonly load: (index: number) => GameData | Promise<GameData>,
    private readonly options: ViewerOptions,
  ) {
    const { speaker } = options;
    const usualStyle = speaker.language === "zh" ? "chinese-simplified" : "chinese";
    this.preferences = {
      flip: options.flip ?? false,
      style: options.style ?? usualStyle,
      notation: options.notation,
    };
    this.list = new GameList(speaker, options.variants ?? "", (index) => {
      this.showList(false);
      void this.open(index);
    });
    this.listButton = button({ class: "games", "aria-expanded": "false" }, () =>
      this.showList(!this.frame.classList.contains("listing")),
    );
    const bar = html(
      "div",
      { class: "bar" },
      iconButton("previous", speaker.tr("Previous game"), () => this.turn(-1)),
      this.listButton,
      iconButton("next", speaker.tr("Next game"), () => this.turn(1)),
    );
    // A click anywhere gives it the focus, and so the keys.
    this.frame = html(
      "div",
      { class: "viewer", lang: speaker.language, tabindex: -1 },
      bar,
      this.list.element,
      this.place,
    );
    (host.shadowRoot ?? host.attachShadow({ mode: "open" })).replaceChildren(
      html("style", {}, style),
      this.frame,
    );

    const { signal } = this.listeners;
    const keyboard: GlobalEventHandlers = options.takesAllKeys ? document : this.frame;
    keyboard.addEventListener("keydown", (event) => this.pressKey(event), { signal });
    if (options.links) addEventListener("hashchange", () => void this.openLink(), { signal });
  }

  add(entries: readonly Entry[]): void {
    this.list.add(entries);
    this.frame.classList.toggle("several", this.list.entries.length > 1);
    this.showCount();
  }

  /** Opens the game that the page's address names, or else the first. */
  openLink(): Promise<void> {
    const link = new URLSearchParams(this.options.links ? location.hash.slice(1) : "");
    const index = Number(link.get("game")) - 1;
    const address = link.has("ply")
      ? { ply: Number(link.get("ply")), line: link.get("line") ?? "" }
      : undefined;
    return index in this.list.entries ? this.open(index, address) : this.open(0);
  }

  async open(index: number, address?: Address): Promise<void> {
    this.current = index;
    this.list.mark(index);
    this.showCount();
    const { speaker, ply } = this.options;
    this.place.setAttribute("aria-busy", "true");
    let game: GameData | Error;
    try {
      game = await this.load(index);
    } catch (error) {
      game = error instanceof Error ? error : new Error(String(error));
    }
    if (index !== this.current) return;
    this.place.removeAttribute("aria-busy");
    const hadFocus = this.place.matches(":focus-within");
    this.view?.close();
    if (game instanceof Error) {
      this.view = undefined;
      fill(
        this.place,
        html(
          "p",
          { class: "card error", role: "alert" },
          speaker.tr("This game could not be shown: {why}", { why: game.message }),
        ),
      );
      return;
    }
    const links = {
      follow: (to: Address) => this.follow(to),
      current: () => new URL(this.link, location.href).href,
    };
    this.view = new GameView(game, {
      speaker,
      preferences: this.preferences,
      ...(this.options.links && { links }),
    });
    fill(this.place, this.view.element);
    this.view.open(address ?? (ply === undefined ? undefined : { ply, line: "" }));
    if (hadFocus) this.frame.focus({ preventScroll: true });
  }

  showsGame(): boolean {
    return this.view !== undefined && !this.place.hasAttribute("aria-busy");
  }

  close(): void {
    this.current = -1;
    this.view?.close();
    this.listeners.abort();
  }

  private turn(by: 1 | -1): void {
    const index = this.list.neighbour(by);
    if (index !== undefined) void this.open(index);
  }

  private showCount(): void {
    const words = this.options.speaker.tr("Game {number} of {count}", {
      number: this.current + 1,
      count: this.list.entries.length,
    });
    fill(this.listButton, icon("list"), words);
  }

  /** On a narrow screen, where the list takes the place of the game. */
  private showList(shown: boolean): void {
    if (this.frame.classList.contains("listing") === shown) return;
    this.frame.classList.toggle("listing", shown);
    this.listButton.setAttribute("aria-expanded", String(shown));
    if (shown) this.list.mark(this.current);
    else this.listButton.focus({ preventScroll: true });
  }

  private follow({ ply, line }: Address): void {
    this.link = `#game=${this.current + 1}&ply=${ply}${line && "&line=" + line}`;
    clearTimeout(this.linkTimer);
    this.linkTimer = window.setTimeout(
      () => history.replaceState(null, "", this.link),
      MILLISECONDS_BEFORE_LINK,
    );
  }

  private pressKey(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isTaken =
      target instanceof Element &&
      target.matches("input:not([type=checkbox]), select, textarea, dialog, dialog *");
    if (isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "[" || event.key === "]") this.turn(event.key === "]" ? 1 : -1);
    else if (!this.view?.pressKey(event.key)) return;
    event.preventDefault();
  }
}
