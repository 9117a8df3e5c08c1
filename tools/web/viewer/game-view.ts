// One game: the board, the moves and the controls.
import { describeGame } from "./about";
import { Board } from "./board";
import { copyButton } from "./copy";
import { inNotation } from "./data";
import type { GameData, Notation, PieceStyle } from "./data";
import { button, fill, html, icon, iconButton, scrollWithin, select } from "./dom";
import type { Appearance, BoardShapes, Theme } from "./drawing";
import { EvaluationGraph, evaluationInWords, adjacentMistake } from "./evaluation";
import { faultCards, faultsAt, marksOf, nodeShowingFault } from "./faults";
import type { ChooseRepair } from "./faults";
import type { Translator } from "./language";
import { MoveList } from "./move-list";
import { heading, knownValue, notationNames, problemTurn, sideName } from "./names";
import { NotesPanel } from "./notes-panel";
import type { PictureRequest } from "./picture";
import { opponent } from "./position";
import type { Move, Side } from "./position";
import type { PrintRequest } from "./printout";
import { isTallied, openingTallies, openingsTable, tallyRow } from "./tallies";
import {
  Tree,
  addressOf,
  beginsVariation,
  isBadMove,
  lineFrom,
  moveOf,
  pathTo,
  nodeAt,
} from "./tree";
import type { MoveAddress, MoveNode } from "./tree";

/** The user's display settings, which carry over from one game to the next. */
export interface Preferences {
  flip: boolean;
  style: PieceStyle;
  /** If undefined, each game is shown in the notation in which it was written. */
  notation: Notation | undefined;
}

export interface GameViewOptions {
  translator: Translator;
  preferences: Preferences;
  shapes: BoardShapes;
  theme: Theme;
  showPicture: (request: PictureRequest) => void;
  /**
   * Present if the page's URL tracks the current move. `follow` updates the URL; `current` returns
   * it.
   */
  links?: { follow(address: MoveAddress): void; current(): string };
  /** Present if the user may choose repairs, as in the app. */
  choose?: ChooseRepair;
}

const AUTOPLAY_INTERVAL_MS = 1200;
const MIN_SWIPE_PIXELS = 30;
/** More arrows than this would hide the board. The chosen reply always gets an arrow. */
const MAX_BRANCH_ARROWS = 6;
/** How many characters of a game's title go into the name of a picture. */
const MAX_NAME_LENGTH = 50;

export class GameView {
  readonly element: HTMLElement;
  private readonly translator: Translator;
  private readonly preferences: Preferences;
  private readonly tree: Tree;
  /** True for a tree of statistics from `xiangqi stats`; see tallies.ts. */
  private readonly tallied: boolean;
  private readonly board: Board;
  private readonly moves: MoveList;
  private readonly graph: EvaluationGraph | undefined;
  private readonly players = { top: html("p"), bottom: html("p") };
  private readonly notes: NotesPanel;
  /** Invisible text that describes each move for a screen reader. */
  private readonly announcement = html("p", { class: "unseen", role: "status" });
  private readonly buttons;
  private node: MoveNode;
  /** The index, among the current node's replies, of the move that "next" plays. */
  private chosenReply = 0;
  private autoplayTimer: number | undefined;

  constructor(
    game: GameData,
    private readonly options: GameViewOptions,
  ) {
    const { translator } = options;
    this.translator = translator;
    this.preferences = options.preferences;
    this.tree = new Tree(game);
    this.node = this.tree.root;
    this.tallied = isTallied(game);
    this.notes = new NotesPanel(this.tree, this.tallied);
    this.board = new Board(translator, options.shapes);
    this.moves = new MoveList(translator, this.tree, (node) => this.go(node), this.tallied);
    if (EvaluationGraph.hasEvaluations(this.tree)) {
      this.graph = new EvaluationGraph(
        translator,
        this.tree,
        (node) => this.go(node),
        () => this.goToMistake(1),
      );
    }
    this.buttons = {
      first: iconButton("first", translator.tr("Start"), () => this.go(this.tree.root)),
      previous: iconButton("previous", translator.tr("Previous move"), () => this.back()),
      next: iconButton("next", translator.tr("Next move"), () => this.forward()),
      last: iconButton("last", translator.tr("End of the line"), () =>
        this.go(lineFrom(this.node).pop()),
      ),
      play: iconButton("play", translator.tr("Play by itself"), () => this.toggleAutoplay()),
      flip: iconButton("flip", translator.tr("Flip the board"), () =>
        this.changePreferences({ flip: !this.preferences.flip }),
      ),
    };
    this.handleTapsAndSwipes();
    const openings = openingTallies(game);
    // A tree of many games has no one opening.
    const { header, about } = describeGame(translator, game, !this.tallied);
    let parts;
    if (openings) parts = [header, openingsTable(translator, openings)];
    else if (game.start === null)
      parts = [header, about, this.notes.faults, this.tree.nodes.length > 1 && this.moves.element];
    this.element = parts
      ? html("article", { class: "boardless" }, ...parts, this.announcement)
      : html(
          "article",
          { class: this.tallied ? "game tallied" : "game" },
          header,
          html(
            "div",
            { class: "stage" },
            this.players.top,
            this.board.element,
            this.players.bottom,
          ),
          html("div", { class: "controls" }, ...Object.values(this.buttons)),
          this.notes.element,
          this.graph?.element,
          about,
          this.moves.element,
          this.toolbar(),
          this.announcement,
        );
  }

  get address(): MoveAddress {
    return addressOf(this.node);
  }

  get notation(): Notation {
    return this.preferences.notation ?? this.tree.game.notation;
  }

  /** What to print. It is undefined for a table of statistics, which prints as it is shown. */
  get printRequest(): PrintRequest | undefined {
    if (openingTallies(this.tree.game)) return undefined;
    return { tree: this.tree, current: this.node, appearance: this.appearance() };
  }

  /**
   * Goes to the move at `address`. Without an address, a broken game opens at its fault. Call this
   * after the element is in the page, as scrolling needs its size.
   */
  open(address?: MoveAddress): void {
    const { root, nodes } = this.tree;
    const marked = (): MoveNode | undefined => nodes.find((node) => this.tree.notes(node).match);
    this.go(address ? nodeAt(root, address) : (marked() ?? nodeShowingFault(this.tree)));
  }

  close(): void {
    this.stopAutoplay();
  }

  /** Scrolls the current move back into view after a change of size, as when a phone is rotated. */
  scrollToCurrentMove(): void {
    this.moves.scrollToCurrentMove();
    this.notes.updateScrollHint();
  }

  /** Performs the action of a key. Returns false if the key has no action here. */
  handleKey(key: string): boolean {
    if (!this.board.element.isConnected) return false;
    const branches = this.node.replies.length;
    const choose = (direction: number): void => {
      this.chosenReply = (this.chosenReply + direction + branches) % branches;
      this.draw();
      const reply = this.node.replies[this.chosenReply];
      if (reply) this.announcement.textContent = this.tree.text(reply, this.notation);
    };
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => this.back(),
      ArrowRight: () => this.forward(),
      Home: () => this.buttons.first.click(),
      End: () => this.buttons.last.click(),
      f: () => this.buttons.flip.click(),
      F: () => this.buttons.flip.click(),
      ...(this.variationStart() && { Escape: () => this.leaveVariation() }),
      ...(adjacentMistake(this.tree, this.node, 1) && {
        m: () => this.goToMistake(1),
        M: () => this.goToMistake(-1),
      }),
      ...(branches > 1 && { ArrowUp: () => choose(-1), ArrowDown: () => choose(1) }),
    };
    actions[key]?.();
    return key in actions;
  }

  private appearance(): Appearance {
    return { ...this.preferences, notation: this.notation, theme: this.options.theme };
  }

  private changePreferences(change: Partial<Preferences>): void {
    Object.assign(this.preferences, change);
    this.draw();
  }

  private back(): void {
    this.go(this.node.parent);
  }

  private forward(): void {
    this.go(this.node.replies[this.chosenReply]);
  }

  private goToMistake(direction: 1 | -1): void {
    this.go(adjacentMistake(this.tree, this.node, direction));
  }

  private variationStart(): MoveNode | undefined {
    return pathTo(this.node).filter(beginsVariation).pop();
  }

  private leaveVariation(): void {
    this.go(this.variationStart()?.parent);
  }

  private go(node: MoveNode | undefined, isAutoplay = false): void {
    if (!isAutoplay || !node) this.stopAutoplay();
    if (!node) return;
    let animatedMove = node.parent === this.node ? moveOf(node) : undefined;
    const undone = this.node.parent === node ? moveOf(this.node) : undefined;
    if (undone) animatedMove = { from: undone.to, to: undone.from };
    this.chosenReply = 0;
    this.node = node;
    this.draw(animatedMove);
    this.options.links?.follow(addressOf(node));
  }

  private toggleAutoplay(): void {
    if (this.autoplayTimer !== undefined) {
      this.stopAutoplay();
      return;
    }
    const advance = (): void => this.go(this.node.replies[this.chosenReply], true);
    this.autoplayTimer = window.setInterval(advance, AUTOPLAY_INTERVAL_MS);
    this.drawAutoplayButton();
    advance();
  }

  private stopAutoplay(): void {
    clearInterval(this.autoplayTimer);
    this.autoplayTimer = undefined;
    this.drawAutoplayButton();
  }

  private drawAutoplayButton(): void {
    const playing = this.autoplayTimer !== undefined;
    if (this.buttons.play.getAttribute("aria-pressed") === String(playing)) return;
    this.buttons.play.setAttribute("aria-pressed", String(playing));
    fill(this.buttons.play, icon(playing ? "pause" : "play"));
  }

  /**
   * A tap on the board's right half or a swipe to the left goes forward; the opposite goes back.
   */
  private handleTapsAndSwipes(): void {
    const board = this.board.element;
    let startX: number | undefined;
    board.addEventListener(
      "pointerdown",
      (event) => (startX = event.button === 0 ? event.clientX : undefined),
    );
    board.addEventListener("pointerup", (event) => {
      if (startX === undefined) return;
      const swipe = event.clientX - startX;
      startX = undefined;
      const { left, width } = board.getBoundingClientRect();
      if (Math.abs(swipe) < MIN_SWIPE_PIXELS ? event.clientX > left + width / 2 : swipe < 0)
        this.forward();
      else this.back();
    });
  }

  private draw(animatedMove?: Move): void {
    const { tree, node, translator } = this;
    const appearance = this.appearance();
    const scene = tree.sceneAt(node);
    const { position, check } = scene;
    const faults = faultsAt(tree, node);
    // A fault of the whole game has its points marked only where the main line's legal moves end.
    // For a fault in the start position, that is the start.
    const isLast = !node.replies[0]?.spelling && !this.variationStart();
    const marked = faults.filter((fault) => fault.step !== undefined || isLast);
    const replies = node.replies.length > 1 ? node.replies : [];
    const chosen = replies[this.chosenReply];
    this.board.show(
      {
        ...scene,
        marks: marked.flatMap((fault) => marksOf(fault, appearance.notation)),
        branches: replies
          .filter((reply, i) => i < MAX_BRANCH_ARROWS || reply === chosen)
          .flatMap((reply) => moveOf(reply) ?? []),
        chosen: chosen && moveOf(chosen),
      },
      appearance,
      animatedMove,
    );
    const below: Side = appearance.flip ? "black" : "red";
    this.drawPlayer(this.players.bottom, below, position.side);
    this.drawPlayer(this.players.top, opponent(below), position.side);
    this.element.querySelector(".to-copy")?.remove();
    // These buttons get aria-disabled, because a button that is really disabled loses the focus.
    for (const name of ["first", "previous"] as const)
      this.buttons[name].setAttribute("aria-disabled", String(!node.parent));
    for (const name of ["next", "last"] as const)
      this.buttons[name].setAttribute("aria-disabled", String(node.replies.length === 0));

    const losesFocus = this.notes.element.matches(":focus-within");
    fill(
      this.notes.faults,
      ...faultCards(
        translator,
        tree,
        node,
        appearance.notation,
        (to) => this.go(to),
        this.options.choose,
      ),
    );
    this.notes.faults.scrollTop = 0;
    this.drawBranches(appearance.notation);
    if (losesFocus) this.buttons.next.focus({ preventScroll: true });

    const moveWasAnnounced = this.moves.show(node, appearance.notation);
    const { before, comment, ruling } = tree.notes(node);
    const move = node.parent
      ? `${tree.moveNumberLabel(node)} ${tree.text(node, appearance.notation)}`
      : translator.tr("Start");
    this.graph?.show(node, move);
    const evaluation = evaluationInWords(translator, tree, node);
    this.notes.show(node, appearance.notation, move, this.graph ? undefined : evaluation);
    const words = [
      before,
      !moveWasAnnounced && move,
      check && !isBadMove(node) && translator.tr("Check"),
      evaluation,
      ...faults
        .filter((fault) => fault.step !== undefined)
        .map((fault) => inNotation(fault.message, appearance.notation)),
      comment,
      inNotation(ruling, appearance.notation),
      replies.length > 0 && translator.tr("{count} ways to go on", { count: replies.length }),
    ];
    this.announcement.textContent = words.filter(Boolean).join("; ");
  }

  private drawBranches(notation: Notation): void {
    const { tree, tallied } = this;
    const replies = tallied || this.node.replies.length > 1 ? this.node.replies : [];
    const choices = replies.map((reply, i) => {
      const move = `${tree.moveNumberLabel(reply)} ${tree.text(reply, notation)}`;
      const go = (): void => this.go(reply);
      if (tallied) return tallyRow(tree, reply, move, i === this.chosenReply, go);
      const chip = button({ class: i === this.chosenReply ? "chip chosen" : "chip" }, go, move);
      chip.classList.toggle("commented", tree.hasComment(reply));
      return chip;
    });
    fill(
      this.notes.branches,
      ...choices,
      !tallied &&
        this.variationStart() &&
        button(
          { class: "chip leave" },
          () => this.leaveVariation(),
          this.translator.tr("Leave the variation"),
        ),
    );
    const chosen = choices[this.chosenReply];
    if (chosen) scrollWithin(this.notes.branches, chosen);
  }

  private drawPlayer(line: HTMLElement, side: Side, toMove: Side): void {
    const { tags } = this.tree.game;
    const [name, team] = side === "red" ? [tags.Red, tags.RedTeam] : [tags.Black, tags.BlackTeam];
    // At the start of a problem the mark is the players' set phrase, such as 红先.
    const beginsProblem = side === toMove && !this.node.parent && Boolean(this.tree.game.start);
    const mark = beginsProblem ? problemTurn(this.translator, side) : this.translator.tr("to move");
    line.className = `player ${side}`;
    fill(
      line,
      html("b", {}, knownValue(name) ?? sideName(this.translator, side)),
      knownValue(team) && html("span", {}, team),
      side === toMove && html("em", {}, mark),
    );
  }

  private showPicture(): void {
    const { tree, node } = this;
    const { title } = heading(this.translator, tree.game.tags, tree.game.file);
    this.stopAutoplay();
    this.options.showPicture({
      scene: tree.sceneAt(node),
      appearance: this.appearance(),
      name: `${Array.from(title).slice(0, MAX_NAME_LENGTH).join("")}-${node.ply}`,
    });
  }

  private toolbar(): HTMLElement {
    const { translator } = this;
    const notation = select(translator.tr("Notation"), notationNames(translator), (value) =>
      this.changePreferences({ notation: value }),
    );
    notation.value = this.notation;
    const styles = { "chinese-simplified": "帅 马", chinese: "帥 傌", western: "K H" };
    const style = select(translator.tr("Pieces"), styles, (value) =>
      this.changePreferences({ style: value }),
    );
    style.value = this.preferences.style;
    const { links } = this.options;
    return html(
      "div",
      { class: "tools" },
      notation,
      style,
      copyButton(translator, translator.tr("Copy FEN"), () =>
        this.tree.positionAt(this.node).fen(),
      ),
      button({}, () => this.showPicture(), translator.tr("Picture")),
      links && copyButton(translator, translator.tr("Copy link"), () => links.current()),
    );
  }
}
