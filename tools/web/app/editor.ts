// The screen on which a game is edited. The library holds the game, its history and the current
// move, so this class only sends commands and shows the state that comes back.
import { Board } from "../viewer/board";
import type { Notation } from "../viewer/data";
import { button, fill, html, iconButton, select } from "../viewer/dom";
import type { Child } from "../viewer/dom";
import type { Appearance, BoardShapes } from "../viewer/drawing";
import { marksOf } from "../viewer/faults";
import type { Preferences } from "../viewer/game-view";
import type { Translator } from "../viewer/language";
import { MoveInput, targetsOf } from "../viewer/move-input";
import { notationNames, resultName } from "../viewer/names";
import { Position, START_FEN, moveNamed, nameOfPoint } from "../viewer/position";
import { variationsOf } from "../viewer/tree";
import type { MoveAddress } from "../viewer/tree";
import type { EditedGame } from "./edited-game";
import { NoteFields, TagFields, labelled } from "./editor-fields";
import { EditorLine } from "./editor-line";
import type { Command, EditorState, Placement } from "./editor-protocol";
import { SetupPanel } from "./editor-setup";
import { SolverPanel } from "./editor-solver";
import { failureMessage } from "./job";

/** More arrows than this would hide the board. */
const MAX_BRANCH_ARROWS = 6;
/** More plies than any line has. */
const WHOLE_LINE = 2 ** 30;

/** Where the user is in the editor, which survives a reload. */
export interface EditorPlace {
  address?: MoveAddress | undefined;
  /** The FEN of the position that is being set up. */
  setup?: string | undefined;
  placement?: Placement | undefined;
}

export interface EditorOptions {
  translator: Translator;
  shapes: BoardShapes;
  /** The viewer's own settings, which the editor shares. */
  preferences: Preferences;
  /** The notation to use if the preferences have none. */
  notation: Notation;
  game: EditedGame;
  close(): void;
}

export class Editor {
  readonly element = html("div", { class: "editor" });
  private readonly translator: Translator;
  private readonly workspace: HTMLElement;
  private readonly board: Board;
  private readonly input: MoveInput;
  private readonly line: EditorLine;
  private readonly notes: NoteFields;
  private readonly tags: TagFields;
  private readonly solver: SolverPanel;
  private readonly message = html("div", { class: "message", role: "status" });
  private readonly storageAlert = html("p", { class: "error troubles", role: "alert" });
  private readonly typed: HTMLInputElement;
  private readonly buttons;
  private state: EditorState | undefined;
  private placement: Placement = "after";
  private setup: SetupPanel | undefined;
  /** How many commands are under way whose answers will fill the fields anew. */
  private awaited = 0;

  constructor(private readonly options: EditorOptions) {
    const { translator, shapes, game, preferences } = options;
    this.translator = translator;
    const send = (command: Command, isTyping = false): void =>
      void this.send(command, { isTyping });
    this.board = new Board(translator, shapes);
    this.input = new MoveInput(translator, this.board, {
      move: ({ from, to }, wasDragged) =>
        void this.send(
          {
            action: "play",
            placement: this.placement,
            from: nameOfPoint(from),
            to: nameOfPoint(to),
          },
          { animates: !wasDragged },
        ),
    });
    this.line = new EditorLine(translator, (node) => send({ action: "goTo", node }));
    this.notes = new NoteFields(translator, send);
    this.tags = new TagFields(translator, send);
    this.solver = new SolverPanel(
      translator,
      () => ({ ...game.options, notation: this.notation }),
      (text) => {
        this.element.parentElement?.scrollTo(0, 0);
        send({ action: "play", placement: "after", text, typedIn: "uci" });
      },
    );
    const label = translator.tr("Type a move");
    this.typed = html("input", {
      class: "typed",
      "aria-label": label,
      autocapitalize: "off",
      autocomplete: "off",
      spellcheck: "false",
      enterkeyhint: "send",
    });
    const form = html(
      "form",
      { class: "row" },
      this.typed,
      html("button", {}, translator.tr("Play it")),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.playTyped();
    });
    const notations = select(translator.tr("Notation"), notationNames(translator), (notation) => {
      preferences.notation = notation;
      send({ action: "show" });
    });
    notations.value = this.notation;
    game.onStored = (isStored) =>
      fill(
        this.storageAlert,
        !isStored &&
          translator.tr("This browser cannot keep the edits. Download the game before you leave."),
      );

    const buttons = (this.buttons = this.makeButtons());
    const row = (kind: string, ...children: Child[]): HTMLElement =>
      html("div", { class: `row ${kind}` }, ...children);
    this.workspace = html(
      "div",
      { class: "workspace" },
      row("top", buttons.undo, buttons.redo, buttons.flip, buttons.done),
      html("div", { class: "stage" }, this.board.element, this.input.announcer),
      html(
        "div",
        { class: "side" },
        this.storageAlert,
        this.message,
        this.solver.element,
        row("mend", buttons.replace, buttons.before, buttons.deleteMove),
        row("steps", buttons.first, buttons.previous, buttons.next, buttons.last),
        this.line.element,
        form,
        row("", buttons.promote, buttons.deleteLine, buttons.setUp, buttons.solve),
        this.notes.element,
        this.tags.element,
        labelled(notations),
      ),
    );
    fill(this.element, this.workspace);
  }

  get place(): EditorPlace {
    return { address: this.state?.address, setup: this.setup?.fen, placement: this.placement };
  }

  async open({ address, setup, placement }: EditorPlace): Promise<void> {
    await this.send(
      address
        ? { action: "goToAddress", ply: address.ply, variations: variationsOf(address) }
        : { action: "show" },
    );
    if (placement && placement !== "after" && this.state?.boardBefore) this.placement = placement;
    this.show();
    if (setup !== undefined || !this.hasPosition) this.setUp(setup);
  }

  /** False if the game's start position was refused, so that no move can be made. */
  get hasPosition(): boolean {
    return this.state?.board.legal !== "" || this.state.current !== 0;
  }

  /** Scrolls to the current move, and lets a user with a keyboard type at once. */
  takeFocus(): void {
    if (this.state) this.line.show(this.state);
    const isInSight = this.typed.getBoundingClientRect().bottom <= innerHeight;
    if (isInSight && matchMedia("(pointer: fine)").matches)
      this.typed.focus({ preventScroll: true });
  }

  close(): void {
    this.solver.clear();
  }

  /** Performs the action of a key that was pressed outside the fields. Returns false if it has none. */
  handleKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): boolean {
    const { undo, redo, first, previous, next, last } = this.buttons;
    const keys: Partial<Record<string, HTMLElement>> =
      ctrlKey || metaKey
        ? { z: shiftKey ? redo : undo, y: redo }
        : { home: first, arrowleft: previous, arrowright: next, end: last };
    const action = this.setup || altKey ? undefined : keys[key.toLowerCase()];
    action?.click();
    return action !== undefined;
  }

  private get notation(): Notation {
    return this.options.preferences.notation ?? this.options.notation;
  }

  private get appearance(): Appearance {
    return { ...this.options.preferences, notation: this.notation, theme: "wood" };
  }

  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it is the list below
  private makeButtons() {
    const { translator, options } = this;
    const sending =
      (action: "deleteMove" | "deleteLine" | "promote" | "undo" | "redo") => (): void =>
        void this.send({ action });
    const placing = (placement: Placement) => (): void => {
      this.placement = this.placement === placement ? this.usualPlacement() : placement;
      this.show();
      this.takeFocus();
    };
    const flip = (): void => {
      options.preferences.flip = !options.preferences.flip;
      this.show();
    };
    return {
      undo: button({}, sending("undo"), `↶ ${translator.tr("Undo")}`),
      redo: button({}, sending("redo"), `↷ ${translator.tr("Redo")}`),
      flip: iconButton("flip", translator.tr("Flip the board"), flip),
      done: button({ class: "primary" }, () => options.close(), translator.tr("Done")),
      first: iconButton("first", translator.tr("Start"), () => this.step(-WHOLE_LINE)),
      previous: iconButton("previous", translator.tr("Previous move"), () => this.step(-1)),
      next: iconButton("next", translator.tr("Next move"), () => this.step(1)),
      last: iconButton("last", translator.tr("End of the line"), () => this.step(WHOLE_LINE)),
      replace: button({}, placing("replace"), translator.tr("Replace move")),
      before: button({}, placing("before"), translator.tr("Insert before")),
      deleteMove: button({}, sending("deleteMove"), translator.tr("Delete move")),
      promote: button({}, sending("promote"), translator.tr("Promote variation")),
      deleteLine: button({}, sending("deleteLine"), translator.tr("Delete from here")),
      setUp: button({}, () => this.setUp(), translator.tr("Set up")),
      solve: button({}, () => this.solve(), translator.tr("Solve")),
    };
  }

  private solve(): void {
    this.element.parentElement?.scrollTo(0, 0);
    void this.solver.solve(this.state?.board.fen ?? "");
  }

  private step(plies: number): void {
    void this.send({ action: "step", plies }, { animates: plies === 1 });
  }

  private async playTyped(): Promise<void> {
    const text = this.typed.value;
    if (!text.trim()) return;
    // The field is emptied at once, so that a quick typist can go on, and filled again on a refusal.
    this.typed.value = "";
    await this.send(
      { action: "play", placement: this.placement, text, typedIn: this.notation },
      { animates: true },
    );
    if (this.state?.refusal) this.typed.value = `${text} ${this.typed.value}`.trim();
  }

  private setUp(fen = this.state?.start ?? ""): void {
    const { translator, shapes, game } = this.options;
    this.setup = new SetupPanel({
      translator,
      shapes,
      appearance: this.appearance,
      fen,
      hasMoves: (this.state?.line.length ?? 0) > 0,
      judge: (text) => game.judgeSetup(text, this.notation),
      finish: (start) => {
        this.setup = undefined;
        this.switchTo(this.workspace);
        if (start !== undefined && start !== this.state?.start)
          void this.send({ action: "setStart", fen: start });
      },
    });
    this.switchTo(this.setup.element);
  }

  private switchTo(workspace: HTMLElement): void {
    fill(this.element, workspace);
    this.element.parentElement?.scrollTo(0, 0);
    this.element.parentElement?.focus();
  }

  private currentMove(): EditorState["line"][number] | undefined {
    return this.state?.line.find(({ id }) => id === this.state?.current);
  }

  /** No move can follow a bad move, so a move that is entered there replaces it. */
  private usualPlacement(): Placement {
    return this.currentMove()?.state === "bad" ? "replace" : "after";
  }

  private async send(command: Command, { isTyping = false, animates = false } = {}): Promise<void> {
    // A field that is about to be filled anew may still show the comment of another move.
    if (isTyping && this.awaited > 0) return;
    const hadFault = this.state?.firstFault !== undefined;
    const count = isTyping ? 0 : 1;
    this.awaited += count;
    let state;
    try {
      state = this.state = await this.options.game.send(command, this.notation);
    } catch (error) {
      fill(this.message, html("p", { class: "error" }, failureMessage(this.translator, error)));
      return;
    } finally {
      this.awaited -= count;
    }
    const isMended = hadFault && state.firstFault === undefined;
    // Inserting goes on until the game is mended, as moves are most often missing in pairs.
    const goesOn = command.action === "play" && this.placement === "before" && !isMended;
    if (!goesOn && !state.refusal && !isTyping) this.placement = this.usualPlacement();
    if (!isTyping) {
      this.notes.show(state);
      this.tags.show(state);
    }
    this.show(animates && !state.refusal, isMended);
    if (state.refusal) this.message.scrollIntoView({ block: "nearest" });
  }

  private show(animates = false, isMended = false): void {
    const { state, buttons, placement, appearance } = this;
    if (!state) return;
    const shown = placement === "after" ? state.board : (state.boardBefore ?? state.board);
    const position = new Position(shown.fen);
    const lastMove = shown.lastMove ? moveNamed(shown.lastMove) : undefined;
    const notice = state.refusal ?? state.fault;
    const branches = placement === "after" && state.branches.length > 1 ? state.branches : [];
    this.board.show(
      {
        position,
        lastMove,
        check: shown.check,
        marks: notice ? marksOf(notice, appearance.notation) : [],
        branches: branches.slice(0, MAX_BRANCH_ARROWS).map(moveNamed),
        chosen: undefined,
      },
      appearance,
      animates ? lastMove : undefined,
    );
    this.input.offer(position, targetsOf(shown.legal));
    this.line.show(state);
    this.solver.clear(placement === "after" ? shown.fen : undefined);
    this.typed.placeholder = this.translator.tr("Or type a move, such as {move}", {
      move: notationNames(this.translator)[appearance.notation].replace(/ \(.*/, ""),
    });
    fill(this.message, ...this.messageParts(state, position, isMended));

    buttons.undo.disabled = !state.canUndo;
    buttons.redo.disabled = !state.canRedo;
    buttons.replace.disabled =
      buttons.before.disabled =
      buttons.deleteMove.disabled =
        !state.boardBefore;
    buttons.replace.setAttribute("aria-pressed", String(placement === "replace"));
    buttons.before.setAttribute("aria-pressed", String(placement === "before"));
    buttons.deleteLine.disabled = state.current === 0;
    buttons.promote.hidden = !state.isInVariation;
    buttons.solve.disabled = placement !== "after" || shown.legal === "";
  }

  /** Says what is wrong or what to do next, with a button for the likeliest next step. */
  private messageParts(state: EditorState, { side }: Position, isMended: boolean): Child[] {
    const { translator, placement } = this;
    const { refusal, fault, ruling, firstFault } = state;
    const say = (kind: string, words: string): HTMLElement => html("p", { class: kind }, words);
    const current = this.currentMove();
    const move = current?.text ?? "";
    // On a phone the list of moves is out of sight, so the last move is named here too.
    const last = current ? `${current.number}${current.isRed ? "." : "…"} ${move} · ` : "";
    const turn = side === "red" ? translator.tr("Red's turn") : translator.tr("Black's turn");
    const prompts = {
      after: last + turn,
      replace: translator.tr("{turn}: make the move that replaces {move}.", { turn, move }),
      before: translator.tr("{turn}: make the move that is missing before {move}.", { turn, move }),
    };
    if (refusal) return [say("error", refusal.text)];
    const parts: Child[] = [isMended && say("good", translator.tr("Every move is legal now."))];
    if (fault && placement !== "before") parts.push(say("error", fault.text));
    if (ruling && placement === "after") {
      const setResult = (): void =>
        void this.send({ action: "setTag", name: "Result", value: ruling.result });
      const isResultDue =
        !state.isInVariation && ruling.result !== state.result && ruling.result !== "*";
      const result = resultName(translator, ruling.result);
      parts.push(
        say("ruling", ruling.text),
        isResultDue && button({}, setResult, translator.tr("Record: {result}", { result })),
      );
    } else if (state.boardBefore || !fault) {
      parts.push(say("", prompts[placement]));
    }
    // A position that was just set up is most often meant to be solved.
    if (state.line.length === 0 && state.start !== START_FEN && !ruling)
      parts.push(button({ class: "primary" }, () => this.solve(), translator.tr("Solve")));
    if (firstFault !== undefined && firstFault !== state.current && placement === "after") {
      const goToFault = (): void => void this.send({ action: "goTo", node: firstFault });
      parts.push(button({ class: "error" }, goToFault, translator.tr("Go to the bad move")));
    }
    return parts;
  }
}
