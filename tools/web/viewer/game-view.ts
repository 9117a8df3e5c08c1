// One game: the board, the moves and the controls.
import { describeGame } from "./about";
import { Board } from "./board";
import type { Look } from "./board";
import { copyButton } from "./copy";
import { inNotation } from "./data";
import type { GameData, Notation, PieceStyle } from "./data";
import { button, fill, html, icon, iconButton, scrollWithin, select } from "./dom";
import { EvaluationGraph, evaluationInWords, mistakeFrom } from "./evaluation";
import { faultCards, faultsAt, marksOf, stepOfFault } from "./faults";
import type { Choose } from "./faults";
import type { Speaker } from "./language";
import { MoveList } from "./move-list";
import { known, notationNames, sideName } from "./names";
import { NotesPanel } from "./notes-panel";
import { opponent } from "./position";
import type { Move, Side } from "./position";
import { isTallied, openingTallies, openingsTable, tallyRow } from "./tallies";
import { Tree, addressOf, beginsVariation, isBad, lineFrom, moveOf, pathTo, stepAt } from "./tree";
import type { Address, Step } from "./tree";

/** What the reader has chosen, which lasts from game to game. */
export interface Preferences {
  flip: boolean;
  style: PieceStyle;
  /** Nothing for each game's own. */
  notation: Notation | undefined;
}

export interface GameViewOptions {
  speaker: Speaker;
  preferences: Preferences;
  /** Given where the page's own address can lead to a move. */
  links?: { follow(address: Address): void; current(): string };
  /** Given where the game can be repaired. */
  choose?: Choose;
}

const MILLISECONDS_A_MOVE = 1200;
const SHORTEST_SWIPE = 30;
/** More would hide the board. The chosen move has one in any case. */
const MOST_ARROWS = 6;

export class GameView {
  readonly element: HTMLElement;
  private readonly speaker: Speaker;
  private readonly preferences: Preferences;
  private readonly tree: Tree;
  private readonly tallied: boolean;
  private readonly board: Board;
  private readonly moves: MoveList;
  private readonly graph: EvaluationGraph | undefined;
  private readonly players = { top: html("p"), bottom: html("p") };
  private readonly notes: NotesPanel;
  private readonly voice = html("p", { class: "unseen", role: "status" });
  private readonly buttons;
  private step: Step;
  /** Which of the replies "next" plays. */
  private choice = 0;
  private timer: number | undefined;

  constructor(
    game: GameData,
    private readonly options: GameViewOptions,
  ) {
    const { speaker } = options;
    this.speaker = speaker;
    this.preferences = options.preferences;
    this.tree = new Tree(game);
    this.step = this.tree.root;
    this.tallied = isTallied(game);
    this.notes = new NotesPanel(this.tree, this.tallied);
    this.board = new Board(speaker);
    this.moves = new MoveList(speaker, this.tree, (step) => this.go(step), this.tallied);
    if (EvaluationGraph.isWanted(this.tree)) {
      this.graph = new EvaluationGraph(
        speaker,
        this.tree,
        (step) => this.go(step),
        () => this.goToMistake(1),
      );
    }
    this.buttons = {
      first: iconButton("first", speaker.tr("Start"), () => this.go(this.tree.root)),
      previous: iconButton("previous", speaker.tr("Previous move"), () => this.back()),
      next: iconButton("next", speaker.tr("Next move"), () => this.forward()),
      last: iconButton("last", speaker.tr("End of the line"), () =>
        this.go(lineFrom(this.step).pop()),
      ),
      play: iconButton("play", speaker.tr("Play by itself"), () => this.togglePlay()),
      flip: iconButton("flip", speaker.tr("Flip the board"), () =>
        this.prefer({ flip: !this.preferences.flip }),
      ),
    };
    this.followTouches();
    const openings = openingTallies(game);
    // A tree of many games has no one opening.
    const { header, about } = describeGame(speaker, game, !this.tallied);
    let parts;
    if (openings) parts = [header, openingsTable(speaker, openings)];
    else if (game.start === null)
      parts = [header, about, this.notes.faults, this.tree.steps.length > 1 && this.moves.element];
    this.element = parts
      ? html("article", { class: "boardless" }, ...parts, this.voice)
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
          this.tools(),
          this.voice,
        );
  }

  get address(): Address {
    return addressOf(this.step);
  }

  get notation(): Notation {
    return this.preferences.notation ?? this.tree.game.notation;
  }

  /** Call it once the element is in the page. Without an address, a broken game opens at its fault. */
  open(address?: Address): void {
    const { root } = this.tree;
    this.go(address ? stepAt(root, address) : stepOfFault(this.tree));
  }

  close(): void {
    this.stopPlay();
  }

  /** After a change of size, as when a phone is turned. */
  reveal(): void {
    this.moves.reveal();
    this.notes.markWhetherCut();
  }

  /** Returns whether it had a use for the key. */
  pressKey(key: string): boolean {
    if (!this.board.element.isConnected) return false;
    const branches = this.step.replies.length;
    const choose = (by: number): void => {
      this.choice = (this.choice + by + branches) % branches;
      this.draw();
      const reply = this.step.replies[this.choice];
      if (reply) this.voice.textContent = this.tree.text(reply, this.notation);
    };
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => this.back(),
      ArrowRight: () => this.forward(),
      Home: () => this.buttons.first.click(),
      End: () => this.buttons.last.click(),
      f: () => this.buttons.flip.click(),
      F: () => this.buttons.flip.click(),
      ...(this.variationStart() && { Escape: () => this.leaveVariation() }),
      ...(mistakeFrom(this.tree, this.step, 1) && {
        m: () => this.goToMistake(1),
        M: () => this.goToMistake(-1),
      }),
      ...(branches > 1 && { ArrowUp: () => choose(-1), ArrowDown: () => choose(1) }),
    };
    actions[key]?.();
    return key in actions;
  }

  private look(): Look {
    return { ...this.preferences, notation: this.notation };
  }

  private prefer(change: Partial<Preferences>): void {
    Object.assign(this.preferences, change);
    this.draw();
  }

  private back(): void {
    this.go(this.step.parent);
  }

  private forward(): void {
    this.go(this.step.replies[this.choice]);
  }

  private goToMistake(by: 1 | -1): void {
    this.go(mistakeFrom(this.tree, this.step, by));
  }

  private variationStart(): Step | undefined {
    return pathTo(this.step).filter(beginsVariation).pop();
  }

  private leaveVariation(): void {
    this.go(this.variationStart()?.parent);
  }

  private go(step: Step | undefined, byItself = false): void {
    if (!byItself || !step) this.stopPlay();
    if (!step) return;
    let slide = step.parent === this.step ? moveOf(step) : undefined;
    const undone = this.step.parent === step ? moveOf(this.step) : undefined;
    if (undone) slide = { from: undone.to, to: undone.from };
    this.choice = 0;
    this.step = step;
    this.draw(slide);
    this.options.links?.follow(addressOf(step));
  }

  private togglePlay(): void {
    if (this.timer !== undefined) {
      this.stopPlay();
      return;
    }
    const advance = (): void => this.go(this.step.replies[this.choice], true);
    this.timer = window.setInterval(advance, MILLISECONDS_A_MOVE);
    this.showPlay();
    advance();
  }

  private stopPlay(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.showPlay();
  }

  private showPlay(): void {
    const playing = this.timer !== undefined;
    if (this.buttons.play.getAttribute("aria-pressed") === String(playing)) return;
    this.buttons.play.setAttribute("aria-pressed", String(playing));
    fill(this.buttons.play, icon(playing ? "pause" : "play"));
  }

  /** A tap on the right half of the board, or a swipe to the left, goes forward. */
  private followTouches(): void {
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
      if (Math.abs(swipe) < SHORTEST_SWIPE ? event.clientX > left + width / 2 : swipe < 0)
        this.forward();
      else this.back();
    });
  }

  private draw(slide?: Move): void {
    const { tree, step, speaker } = this;
    const look = this.look();
    const position = tree.positionAt(step);
    const played = isBad(step) ? (step.parent ?? step) : step;
    const check = played.spelling?.endsWith(" +") ?? false;
    const faults = faultsAt(tree, step);
    // A fault without a move that names points is about the start, or about the last position.
    const isLast = !step.replies[0]?.spelling && !this.variationStart();
    const marked = faults.filter((fault) => fault.step !== undefined || isLast);
    const replies = step.replies.length > 1 ? step.replies : [];
    const chosen = replies[this.choice];
    this.board.show(
      {
        position,
        check,
        lastMove: moveOf(played),
        marks: marked.flatMap((fault) => marksOf(fault, look.notation)),
        branches: replies
          .filter((reply, i) => i < MOST_ARROWS || reply === chosen)
          .flatMap((reply) => moveOf(reply) ?? []),
        chosen: chosen && moveOf(chosen),
      },
      look,
      slide,
    );
    const below: Side = look.flip ? "black" : "red";
    this.drawPlayer(this.players.bottom, below, position.side);
    this.drawPlayer(this.players.top, opponent(below), position.side);
    this.element.querySelector(".to-copy")?.remove();
    // They keep the focus, which a disabled button would lose.
    for (const name of ["first", "previous"] as const)
      this.buttons[name].setAttribute("aria-disabled", String(!step.parent));
    for (const name of ["next", "last"] as const)
      this.buttons[name].setAttribute("aria-disabled", String(step.replies.length === 0));

    const losesFocus = this.notes.element.matches(":focus-within");
    fill(
      this.notes.faults,
      ...faultCards(speaker, tree, step, look.notation, (to) => this.go(to), this.options.choose),
    );
    this.notes.faults.scrollTop = 0;
    this.drawBranches(look.notation);
    if (losesFocus) this.buttons.next.focus({ preventScroll: true });

    const moveWasSaid = this.moves.show(step, look.notation);
    const { before, comment, ruling } = tree.notes(step);
    const move = step.parent
      ? `${tree.label(step)} ${tree.text(step, look.notation)}`
      : speaker.tr("Start");
    this.graph?.show(step, move);
    const evaluation = evaluationInWords(speaker, tree, step);
    this.notes.show(step, look.notation, move, this.graph ? undefined : evaluation);
    const words = [
      before,
      !moveWasSaid && move,
      check && played === step && speaker.tr("Check"),
      evaluation,
      ...faults
        .filter((fault) => fault.step !== undefined)
        .map((fault) => inNotation(fault.message, look.notation)),
      comment,
      inNotation(ruling, look.notation),
      replies.length > 0 && speaker.tr("{count} ways to go on", { count: replies.length }),
    ];
    this.voice.textContent = words.filter(Boolean).join("; ");
  }

  private drawBranches(notation: Notation): void {
    const { tree, tallied } = this;
    const replies = tallied || this.step.replies.length > 1 ? this.step.replies : [];
    const choices = replies.map((reply, i) => {
      const move = `${tree.label(reply)} ${tree.text(reply, notation)}`;
      const go = (): void => this.go(reply);
      if (tallied) return tallyRow(tree, reply, move, i === this.choice, go);
      const chip = button({ class: i === this.choice ? "chip chosen" : "chip" }, go, move);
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
          this.speaker.tr("Leave the variation"),
        ),
    );
    const chosen = choices[this.choice];
    if (chosen) scrollWithin(this.notes.branches, chosen);
  }

  private drawPlayer(line: HTMLElement, side: Side, toMove: Side): void {
    const { tags } = this.tree.game;
    const [name, team] = side === "red" ? [tags.Red, tags.RedTeam] : [tags.Black, tags.BlackTeam];
    line.className = `player ${side}`;
    fill(
      line,
      html("b", {}, known(name) ?? sideName(this.speaker, side)),
      known(team) && html("span", {}, team),
      side === toMove && html("em", {}, this.speaker.tr("to move")),
    );
  }

  private tools(): HTMLElement {
    const { speaker } = this;
    const notation = select(speaker.tr("Notation"), notationNames(speaker), (value) =>
      this.prefer({ notation: value }),
    );
    notation.value = this.notation;
    const styles = { "chinese-simplified": "帅 马", chinese: "帥 傌", western: "K H" };
    const style = select(speaker.tr("Pieces"), styles, (value) => this.prefer({ style: value }));
    style.value = this.preferences.style;
    const { links } = this.options;
    return html(
      "div",
      { class: "tools" },
      notation,
      style,
      copyButton(speaker, speaker.tr("Copy FEN"), () => this.tree.positionAt(this.step).fen()),
      links && copyButton(speaker, speaker.tr("Copy link"), () => links.current()),
    );
  }
}
