// The whole viewer: a list of games, and the game that is open. It lives in a shadow root, so that
// its styles and the styles of the surrounding page do not affect each other.
import boardStyle from "./board.css";
import type { GameData, Notation, PieceStyle } from "./data";
import { button, fill, html, icon, iconButton, svg } from "./dom";
import type { BoardShapes, Theme } from "./drawing";
import type { ChooseRepair } from "./faults";
import { GameList } from "./game-list";
import type { Entry, Search } from "./game-list";
import { GameView } from "./game-view";
import type { Preferences } from "./game-view";
import type { Translator } from "./language";
import { Layer, dialogLayer } from "./layer";
import { PictureDialog } from "./picture";
import type { PictureRequest } from "./picture";
import { printAsBook } from "./printout";
import type { MoveAddress } from "./tree";
import style from "./viewer.css";

/** The user's search, settings, game and move. It can be stored as JSON to survive a reload. */
export interface ViewerState {
  search: Search;
  preferences: Preferences;
  game: number;
  address?: MoveAddress;
}

export interface ViewerOptions {
  translator: Translator;
  shapes: BoardShapes;
  theme?: Theme | undefined;
  notation?: Notation | undefined;
  style?: PieceStyle | undefined;
  flip?: boolean | undefined;
  /** The ply at which each game opens. */
  ply?: number | undefined;
  /**
   * The table from `viewer_character_variants`, with which a search finds a name in both simplified
   * and traditional characters.
   */
  variants?: string | undefined;
  /**
   * True if the viewer is the page's main content, and not embedded in another site. It then
   * handles keys wherever the focus is, fills the rest of the screen, lets Back close its list,
   * and prints as a book.
   */
  ownsPage?: boolean;
  /**
   * If true, the page's URL tracks the current game and move, and opening such a URL goes there.
   */
  links?: boolean;
  /** A saved state whose search and preferences are restored. The caller must open its game. */
  state?: ViewerState | undefined;
  choose?: ChooseRepair;
  /** Called when a game begins to be opened. */
  opened?: () => void;
}

/** Updating the URL waits this long, because Safari refuses many updates in a second. */
const URL_UPDATE_DELAY_MS = 350;

export class Viewer {
  readonly list: GameList;
  /** The index of the game that is open or is being loaded; -1 if there is none. */
  current = -1;
  /** Settles once that game is shown. */
  whenOpen = Promise.resolve();
  private readonly frame: HTMLElement;
  private readonly gameArea = html("div", { class: "place" });
  private readonly navigationBar: HTMLElement;
  private readonly listLayer: Layer | undefined;
  private readonly listButton: HTMLButtonElement;
  private readonly picture: PictureDialog;
  private readonly pictureLayer: Layer | undefined;
  readonly preferences: Preferences;
  private readonly listeners = new AbortController();
  private view: GameView | undefined;
  private link = "";
  private linkTimer: number | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly load: (index: number) => GameData | Promise<GameData>,
    private readonly options: ViewerOptions,
  ) {
    const { translator } = options;
    const usualStyle = translator.language === "zh" ? "chinese-simplified" : "chinese";
    this.preferences = options.state?.preferences ?? {
      flip: options.flip ?? false,
      style: options.style ?? usualStyle,
      notation: options.notation,
    };
    this.list = new GameList(translator, options.variants ?? "", (index) => {
      this.requestList(false);
      void this.open(index);
    });
    if (options.state) this.list.search = options.state.search;
    this.listButton = button({ class: "games", "aria-expanded": "false" }, () =>
      this.requestList(!this.isListOpen()),
    );
    this.navigationBar = html(
      "div",
      { class: "bar" },
      iconButton("previous", translator.tr("Previous game"), () => this.openAdjacentGame(-1)),
      this.listButton,
      iconButton("next", translator.tr("Next game"), () => this.openAdjacentGame(1)),
    );
    this.picture = new PictureDialog(translator, options.shapes, () =>
      this.picture.element.close(),
    );
    // With a tabindex, a click anywhere in the frame focuses it, so that it receives the keys.
    this.frame = html(
      "div",
      {
        class: options.ownsPage ? "viewer" : "viewer guest",
        lang: translator.language,
        tabindex: -1,
      },
      this.navigationBar,
      this.list.element,
      this.gameArea,
      this.picture.element,
    );
    (host.shadowRoot ?? host.attachShadow({ mode: "open" })).replaceChildren(
      html("style", {}, boardStyle, style),
      svg("svg", { class: "natural-width", width: 1100, height: 0, "aria-hidden": "true" }),
      html("div", { class: "measured" }, this.frame),
    );

    const { signal } = this.listeners;
    const keyboard: GlobalEventHandlers = options.ownsPage ? document : this.frame;
    keyboard.addEventListener("keydown", (event) => this.onKeyDown(event), { signal });
    if (options.links) addEventListener("hashchange", () => void this.openLink(), { signal });
    if (options.ownsPage) {
      this.listLayer = new Layer("list", (shown) => this.showList(shown), signal);
      this.pictureLayer = dialogLayer("picture", this.picture.element, () => undefined, signal);
      const isShown = (): boolean => this.showsGame() && host.getClientRects().length > 0;
      printAsBook(
        translator,
        options.shapes,
        () => (isShown() ? this.view?.printRequest : undefined),
        signal,
      );
    }
    // Refit in the next animation frame, because fitting changes the very sizes that are observed.
    const sizes = new ResizeObserver(() => requestAnimationFrame(() => this.fitToScreen()));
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

  /** The notation in which the moves are shown now. */
  get notation(): Notation | undefined {
    return this.view?.notation ?? this.preferences.notation;
  }

  add(entries: readonly Entry[]): void {
    this.list.add(entries);
    this.frame.classList.toggle("several", this.list.entries.length > 1);
    if (this.list.entries.length > 1) this.listLayer?.follow();
    this.showCount();
  }

  /** Opens the game that the page's URL names, or else the first game. */
  openLink(): Promise<void> {
    const link = new URLSearchParams(this.options.links ? location.hash.slice(1) : "");
    const index = Number(link.get("game")) - 1;
    const address = link.has("ply")
      ? { ply: Number(link.get("ply")), line: link.get("line") ?? "" }
      : undefined;
    return index in this.list.entries ? this.open(index, address) : this.open(0);
  }

  open(index: number, address?: MoveAddress): Promise<void> {
    return (this.whenOpen = this.show(index, address));
  }

  private async show(index: number, address?: MoveAddress): Promise<void> {
    this.current = index;
    this.list.highlight(index);
    this.showCount();
    this.options.opened?.();
    const { translator, ply } = this.options;
    this.gameArea.setAttribute("aria-busy", "true");
    let game: GameData | Error;
    try {
      game = await this.load(index);
    } catch (error) {
      game = error instanceof Error ? error : new Error(String(error));
    }
    if (index !== this.current) return;
    this.gameArea.removeAttribute("aria-busy");
    const hadFocus = this.gameArea.matches(":focus-within");
    this.view?.close();
    if (game instanceof Error) {
      this.view = undefined;
      fill(
        this.gameArea,
        html(
          "p",
          { class: "card error", role: "alert" },
          translator.tr("This game could not be shown: {why}", { why: game.message }),
        ),
      );
      return;
    }
    const links = {
      follow: (to: MoveAddress) => this.follow(to),
      current: () => new URL(this.link, location.href).href,
    };
    this.view = new GameView(game, {
      translator,
      preferences: this.preferences,
      shapes: this.options.shapes,
      theme: this.options.theme ?? "wood",
      showPicture: (request) => this.showPicture(request),
      choose: this.options.choose,
      ...(this.options.links && { links }),
    });
    fill(this.gameArea, this.view.element);
    this.fitToScreen();
    this.view.open(address ?? (ply === undefined ? undefined : { ply, line: "" }));
    if (hadFocus) this.frame.focus({ preventScroll: true });
  }

  /**
   * Searches the list. On a narrow screen, where the list is not beside the game, also opens it.
   */
  find(query: string): void {
    this.list.search = { ...this.list.search, query };
    if (this.navigationBar.offsetHeight > 0) this.requestList(true);
  }

  showsGame(): boolean {
    return this.view !== undefined && !this.gameArea.hasAttribute("aria-busy");
  }

  /**
   * Removes the viewer, so that the host element shows its own children again. A second call does
   * nothing, as another viewer may be using the element by then.
   */
  close(): void {
    if (this.listeners.signal.aborted) return;
    this.current = -1;
    this.view?.close();
    this.listeners.abort();
    clearTimeout(this.linkTimer);
    this.host.shadowRoot?.replaceChildren(html("slot"));
  }

  /** Opens the next (1) or previous (-1) game of the list. Returns false if there is none. */
  private openAdjacentGame(direction: 1 | -1): boolean {
    const index = this.list.neighbour(direction);
    if (index !== undefined) void this.open(index);
    return index !== undefined;
  }

  private showPicture(request: PictureRequest): void {
    this.picture.prepare(request);
    this.writeLink();
    if (this.pictureLayer) this.pictureLayer.open();
    else this.picture.element.showModal();
  }

  /** Sets the CSS variable --above to the height that is taken above the game. */
  private fitToScreen(): void {
    const top = this.options.ownsPage ? this.frame.getBoundingClientRect().top + scrollY : 0;
    this.frame.style.setProperty(
      "--above",
      `${Math.ceil(top + this.navigationBar.offsetHeight)}px`,
    );
    this.view?.scrollToCurrentMove();
  }

  private showCount(): void {
    const { translator } = this.options;
    const number = this.list.gameNumbers[this.current] ?? 0;
    const count = this.list.counts.all.games;
    const words =
      number > 0
        ? translator.tr("Game {number} of {count}", { number, count })
        : translator.trn("{count} game", "{count} games", count);
    fill(this.listButton, icon("list"), words);
  }

  private isListOpen(): boolean {
    return this.frame.classList.contains("listing");
  }

  /** Opens or closes the list, by way of the browser's history if the viewer owns the page. */
  private requestList(shown: boolean): void {
    if (!this.listLayer) this.showList(shown);
    else if (!shown) this.listLayer.close();
    else {
      this.writeLink();
      this.listLayer.open();
    }
  }

  /** Shows or hides the list on a narrow screen, where the list takes the place of the game. */
  private showList(shown: boolean): void {
    if (this.isListOpen() === shown) return;
    this.frame.classList.toggle("listing", shown);
    this.listButton.setAttribute("aria-expanded", String(shown));
    if (shown) this.list.highlight(this.current);
    else this.listButton.focus({ preventScroll: true });
    this.fitToScreen();
    this.writeLink();
  }

  /** Makes the link to the current move, and writes it to the URL after a short delay. */
  private follow({ ply, line }: MoveAddress): void {
    this.link = `#game=${this.current + 1}&ply=${ply}${line && "&line=" + line}`;
    clearTimeout(this.linkTimer);
    this.linkTimer = window.setTimeout(() => this.writeLink(), URL_UPDATE_DELAY_MS);
  }

  /**
   * Writes the current move to the URL. That is put off while the list is open, because the list
   * has its own history entry, and closing it would bring back the older URL.
   */
  private writeLink(): void {
    if (this.link && !this.isListOpen()) history.replaceState(history.state, "", this.link);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const isInFormOrDialog =
      target instanceof Element && target.matches("input, select, textarea, dialog, dialog *");
    const isHidden = this.frame.getClientRects().length === 0;
    if (isInFormOrDialog || isHidden || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!this.handleKey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Performs the action of a key. Returns false for a key that is left to the surrounding page. */
  private handleKey(key: string): boolean {
    if (key === "[" || key === "]") return this.openAdjacentGame(key === "]" ? 1 : -1);
    if (this.gameArea.getClientRects().length > 0) return this.view?.handleKey(key) ?? false;
    if (key === "Escape") this.requestList(false);
    return key === "Escape";
  }
}
