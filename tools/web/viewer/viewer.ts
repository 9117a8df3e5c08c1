// The whole viewer: a list of games, and the one that is open. It lives in a shadow root, so that
// it and the page around it keep their own styles.
import type { GameData, Notation, PieceStyle } from "./data";
import { button, fill, html, icon, iconButton, svg } from "./dom";
import type { Choose } from "./faults";
import { GameList } from "./game-list";
import type { Entry, Search } from "./game-list";
import { GameView } from "./game-view";
import type { Preferences } from "./game-view";
import type { Speaker } from "./language";
import { Layer } from "./layer";
import type { Address } from "./tree";
import style from "./viewer.css";

/** Where the reader is, and what they have chosen. It can be stored as JSON. */
export interface ViewerState {
  search: Search;
  preferences: Preferences;
  game: number;
  address?: Address;
}

export interface ViewerOptions {
  speaker: Speaker;
  notation?: Notation | undefined;
  style?: PieceStyle | undefined;
  flip?: boolean | undefined;
  /** Where each game opens. */
  ply?: number | undefined;
  /** From `viewer_character_variants`, so that a search finds names in either script. */
  variants?: string | undefined;
  /**
   * It is no guest in another's site. So it takes keys wherever the focus is, fills the rest of the
   * screen, and has Back close its list.
   */
  ownsPage?: boolean;
  /** The page's address follows the game and move, and leads to them. */
  links?: boolean;
  /** Its search and preferences are taken up. The caller opens the game. */
  state?: ViewerState | undefined;
  choose?: Choose;
}

/** Safari refuses a page that changes its address many times a second. */
const MILLISECONDS_BEFORE_LINK = 350;

export class Viewer {
  readonly list: GameList;
  /** The index of the game that is open, or will be once it is loaded. */
  current = -1;
  private readonly frame: HTMLElement;
  private readonly place = html("div", { class: "place" });
  private readonly bar: HTMLElement;
  private readonly listLayer: Layer | undefined;
  private readonly listButton: HTMLButtonElement;
  private readonly preferences: Preferences;
  private readonly listeners = new AbortController();
  private view: GameView | undefined;
  private link = "";
  private linkTimer: number | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly load: (index: number) => GameData | Promise<GameData>,
    private readonly options: ViewerOptions,
  ) {
    const { speaker } = options;
    const usualStyle = speaker.language === "zh" ? "chinese-simplified" : "chinese";
    this.preferences = options.state?.preferences ?? {
      flip: options.flip ?? false,
      style: options.style ?? usualStyle,
      notation: options.notation,
    };
    this.list = new GameList(speaker, options.variants ?? "", (index) => {
      this.askForList(false);
      void this.open(index);
    });
    if (options.state) this.list.search = options.state.search;
    this.listButton = button({ class: "games", "aria-expanded": "false" }, () =>
      this.askForList(!this.isListing()),
    );
    this.bar = html(
      "div",
      { class: "bar" },
      iconButton("previous", speaker.tr("Previous game"), () => this.turn(-1)),
      this.listButton,
      iconButton("next", speaker.tr("Next game"), () => this.turn(1)),
    );
    // A click anywhere gives it the focus, and so the keys.
    this.frame = html(
      "div",
      { class: options.ownsPage ? "viewer" : "viewer guest", lang: speaker.language, tabindex: -1 },
      this.bar,
      this.list.element,
      this.place,
    );
    (host.shadowRoot ?? host.attachShadow({ mode: "open" })).replaceChildren(
      html("style", {}, style),
      svg("svg", { class: "natural-width", width: 1100, height: 0, "aria-hidden": "true" }),
      html("div", { class: "measured" }, this.frame),
    );

    const { signal } = this.listeners;
    const keyboard: GlobalEventHandlers = options.ownsPage ? document : this.frame;
    keyboard.addEventListener("keydown", (event) => this.pressKey(event), { signal });
    if (options.links) addEventListener("hashchange", () => void this.openLink(), { signal });
    if (options.ownsPage)
      this.listLayer = new Layer("list", (shown) => this.showList(shown), signal);
    // In the next frame, as fitting changes the sizes that are observed.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    sizes.observe(options.ownsPage ? document.body : this.frame);
    signal.addEventListener("abort", () => sizes.disconnect());
  }

  get state(): ViewerState {
    return {
      search: this.list.search,
      preferences: this.preferences,
      game: this.current,
      address: this.showsGame() ? this.view?.address : undefined,
    };
  }

  /** The one on the screen. */
  get notation(): Notation | undefined {
    return this.view?.notation ?? this.preferences.notation;
  }

  add(entries: readonly Entry[]): void {
    this.list.add(entries);
    this.frame.classList.toggle("several", this.list.entries.length > 1);
    if (this.list.entries.length > 1) this.listLayer?.follow();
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
      choose: this.options.choose,
      ...(this.options.links && { links }),
    });
    fill(this.place, this.view.element);
    this.fit();
    this.view.open(address ?? (ply === undefined ? undefined : { ply, line: "" }));
    if (hadFocus) this.frame.focus({ preventScroll: true });
  }

  /** Searches the list, and shows it where it is not beside the game. */
  find(query: string): void {
    this.list.search = { ...this.list.search, query };
    if (this.bar.offsetHeight > 0) this.askForList(true);
  }

  showsGame(): boolean {
    return this.view !== undefined && !this.place.hasAttribute("aria-busy");
  }

  /** The element shows its own children again, unless another viewer has taken it over. */
  close(): void {
    if (this.listeners.signal.aborted) return;
    this.current = -1;
    this.view?.close();
    this.listeners.abort();
    clearTimeout(this.linkTimer);
    this.host.shadowRoot?.replaceChildren(html("slot"));
  }

  /** Returns whether there was a game to turn to. */
  private turn(by: 1 | -1): boolean {
    const index = this.list.neighbour(by);
    if (index !== undefined) void this.open(index);
    return index !== undefined;
  }

  /** Tells the styles how much of the screen is taken above the game. */
  private fit(): void {
    const top = this.options.ownsPage ? this.frame.getBoundingClientRect().top + scrollY : 0;
    this.frame.style.setProperty("--above", `${Math.ceil(top + this.bar.offsetHeight)}px`);
    this.view?.reveal();
  }

  private showCount(): void {
    const { speaker } = this.options;
    const number = this.list.numbers[this.current] ?? 0;
    const count = this.list.counts.all.games;
    const words =
      number > 0
        ? speaker.tr("Game {number} of {count}", { number, count })
        : speaker.trn("{count} game", "{count} games", count);
    fill(this.listButton, icon("list"), words);
  }

  private isListing(): boolean {
    return this.frame.classList.contains("listing");
  }

  private askForList(shown: boolean): void {
    if (!this.listLayer) this.showList(shown);
    else if (!shown) this.listLayer.close();
    else {
      this.writeLink();
      this.listLayer.open();
    }
  }

  /** On a narrow screen, where the list takes the place of the game. */
  private showList(shown: boolean): void {
    if (this.isListing() === shown) return;
    this.frame.classList.toggle("listing", shown);
    this.listButton.setAttribute("aria-expanded", String(shown));
    if (shown) this.list.mark(this.current);
    else this.listButton.focus({ preventScroll: true });
    this.fit();
    this.writeLink();
  }

  private follow({ ply, line }: Address): void {
    this.link = `#game=${this.current + 1}&ply=${ply}${line && "&line=" + line}`;
    clearTimeout(this.linkTimer);
    this.linkTimer = window.setTimeout(() => this.writeLink(), MILLISECONDS_BEFORE_LINK);
  }

  /** Not while the list is open, or closing it would lead back to the move before. */
  private writeLink(): void {
    if (this.link && !this.isListing()) history.replaceState(history.state, "", this.link);
  }

  private pressKey(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isTaken =
      target instanceof Element && target.matches("input, select, textarea, dialog, dialog *");
    const isHidden = this.frame.getClientRects().length === 0;
    if (isTaken || isHidden || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!this.useKey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Any other key is left to the page around it. */
  private useKey(key: string): boolean {
    if (key === "[" || key === "]") return this.turn(key === "]" ? 1 : -1);
    if (this.place.getClientRects().length > 0) return this.view?.pressKey(key) ?? false;
    if (key === "Escape") this.askForList(false);
    return key === "Escape";
  }
}
