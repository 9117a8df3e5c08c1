// One game: the board, the moves and the controls.
import { Board } from "./board";
import type { Look } from "./board";
import { tagsOf } from "./data";
import type { GameData, Notation, PieceStyle } from "./data";
import { button, fill, html, icon, iconButton, scrollWithin, select } from "./dom";
import { EvaluationGraph, evaluationInWords, mistakeFrom } from "./evaluation";
import { faultBanner, faultCards, faultsAt, marksOf, stepOfFault } from "./faults";
import type { Speaker } from "./language";
import { MoveList } from "./move-list";
import { heading, known, notationNames, openingOf, resultName, sideName, tagName } from "./names";
import { opponent } from "./position";
import type { Move, Side } from "./position";
import { isTallied, tallyRow } from "./tallies";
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
  /** The present move and its comment, for where the move list is out of sight. */
  private readonly caption = html("p", { class: "caption", "aria-hidden": "true" });
  private readonly faults = html("div", { class: "faults" });
  private readonly branches = html("div", { class: "branches chips" });
  private readonly textToCopy = html("input", { readonly: "", hidden: "" });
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
    this.tallied = isTallied(this.tree);
    if (this.tallied) this.branches.className = "branches tallies";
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
    const parts =
      game.start === null
        ? [this.header(), this.faults, this.tree.steps.length > 1 && this.moves.element]
        : [
            this.header(),
            faultBanner(speaker, this.tree, (step) => this.go(step)),
            html(
              "div",
              { class: "stage" },
              this.players.top,
              this.board.element,
              this.players.bottom,
            ),
            html("div", { class: "controls" }, ...Object.values(this.buttons)),
            this.graph?.element,
            this.caption,
            this.branches,
            this.faults,
            this.moves.element,
            this.tools(),
          ];
    this.element = html(
      "article",
      { class: game.start === null ? "boardless" : this.tallied ? "game tallied" : "game" },
      ...parts,
      this.voice,
    );
  }

  /** Call it once the element is in the page. Without an address, a broken game opens at its fault. */
  open(address?: Address): void {
    const { root } = this.tree;
    this.go(address ? stepAt(root, address) : stepOfFault(this.tree));
  }

  close(): void {
    this.stopPlay();
  }

  /** Returns whether the key was one of ours. */
  pressKey(key: string): boolean {
    const branches = this.step.replies.length;
    const choose = (by: number): void => {
      this.choice = (this.choice + by + branches) % branches;
      this.draw();
      const reply = this.step.replies[this.choice];
      if (reply) this.voice.textContent = this.tree.text(reply, this.look().notation);
    };
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => this.back(),
      ArrowRight: () => this.forward(),
      Home: () => this.buttons.first.click(),
      End: () => this.buttons.last.click(),
      Escape: () => this.leaveVariation(),
      f: () => this.buttons.flip.click(),
      F: () => this.buttons.flip.click(),
      m: () => this.goToMistake(1),
      M: () => this.goToMistake(-1),
      ...(branches > 1 && { ArrowUp: () => choose(-1), ArrowDown: () => choose(1) }),
    };
    actions[key]?.();
    return key in actions;
  }

  private look(): Look {
    return { ...this.preferences, notation: this.preferences.notation ?? this.tree.game.notation };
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
        marks: marked.flatMap(marksOf),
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
    this.textToCopy.hidden = true;
    // They keep the focus, which a disabled button would lose.
    for (const name of ["first", "previous"] as const)
      this.buttons[name].setAttribute("aria-disabled", String(!step.parent));
    for (const name of ["next", "last"] as const)
      this.buttons[name].setAttribute("aria-disabled", String(step.replies.length === 0));

    const losesFocus = [this.faults, this.branches].some((part) => part.matches(":focus-within"));
    fill(this.faults, ...faultCards(speaker, tree, step, look.notation, (to) => this.go(to)));
    this.drawBranches(look.notation);
    if (losesFocus) this.buttons.next.focus({ preventScroll: true });

    const moveWasSaid = this.moves.show(step, look.notation);
    const { before, comment, ruling } = tree.notes(step);
    const move = step.parent
      ? `${tree.label(step)} ${tree.text(step, look.notation)}`
      : speaker.tr("Start");
    this.graph?.show(step, move);
    const evaluation = evaluationInWords(speaker, tree, step);
    fill(
      this.caption,
      before,
      html("b", {}, move),
      !this.graph && evaluation && `${evaluation} `,
      [comment, ruling].filter(Boolean).join("\n"),
    );
    this.caption.hidden = isBad(step);
    const words = [
      before,
      !moveWasSaid && move,
      check && played === step && speaker.tr("Check"),
      evaluation,
      ...faults.filter((fault) => fault.step !== undefined).map((fault) => fault.message),
      comment,
      ruling,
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
      return tallied
        ? tallyRow(tree, reply, move, i === this.choice, go)
        : button({ class: i === this.choice ? "chip chosen" : "chip" }, go, move);
    });
    fill(
      this.branches,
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
    if (chosen) scrollWithin(this.branches, chosen);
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

  private header(): HTMLElement {
    const { speaker } = this;
    const { file, result } = this.tree.game;
    // A tree of many games has no one opening.
    const tags = this.tallied ? this.tree.game.tags : tagsOf(this.tree.game);
    const { title, details } = heading(speaker, tags, file);
    const opening = openingOf(tags);
    const rows = Object.entries(tags).map(([name, value]) => [tagName(speaker, name), value]);
    if (file) rows.push([speaker.tr("File"), file]);
    const table = html("dl");
    for (const [name, value] of rows) table.append(html("dt", {}, name), html("dd", {}, value));
    return html(
      "header",
      {},
      html("h2", {}, title),
      result !== "*" && html("span", { class: "score" }, resultName(speaker, result)),
      opening !== "" && html("p", { class: "opening" }, opening),
      rows.length > 0 &&
        html("details", {}, html("summary", {}, details || speaker.tr("Details")), table),
    );
  }

  private tools(): HTMLElement {
    const { speaker } = this;
    const notation = select(speaker.tr("Notation"), notationNames(speaker), (value) =>
      this.prefer({ notation: value }),
    );
    notation.value = this.look().notation;
    const styles = { "chinese-simplified": "帅 马", chinese: "帥 傌", western: "K H" };
    const style = select(speaker.tr("Pieces"), styles, (value) => this.prefer({ style: value }));
    style.value = this.preferences.style;
    const { links } = this.options;
    return html(
      "div",
      { class: "tools" },
      notation,
      style,
      this.copyButton(speaker.tr("Copy FEN"), () => this.tree.positionAt(this.step).fen()),
      links && this.copyButton(speaker.tr("Copy link"), () => links.current()),
      this.textToCopy,
    );
  }

  private copyButton(label: string, textOf: () => string): HTMLElement {
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(textOf());
        element.textContent = this.voice.textContent = this.speaker.tr("Copied");
        setTimeout(() => (element.textContent = label), 1500);
      } catch {
        // A page on plain HTTP has no clipboard, so the reader gets the text to copy by hand.
        this.textToCopy.hidden = false;
        this.textToCopy.setAttribute("aria-label", label);
        this.textToCopy.value = textOf();
        this.textToCopy.select();
      }
    };
    const element = button({}, () => void copy(), label);
    return element;
  }
}
