// One problem of a quiz on the screen: the board, what to do next, and at the end the solution.
import { Board } from "./board";
import type { BoardState } from "./board";
import { button, fill, html, iconButton } from "./dom";
import type { Appearance, BoardShapes } from "./drawing";
import type { Translator } from "./language";
import { MoveInput } from "./move-input";
import { stalemateNote } from "./names";
import type { Move, Point } from "./position";
import { Attempt, solvedAttempt } from "./quiz-attempt";
import type { Problem } from "./quiz-attempt";
import type { QuizEvent } from "./quiz-score";

/** How long a move stays on the board before it is answered or taken back. */
const PAUSE_MS = 550;
const SOLUTION_PAUSE_MS = 900;

export interface ProblemOptions {
  translator: Translator;
  shapes: BoardShapes;
  appearance: Appearance;
  problem: Problem;
  task: string;
  /** The title, moves and comments, which are added to the page only when the problem is over. */
  solution: Element;
  note(event: QuizEvent): void;
  /** The button that leads on once the problem is over. */
  onward(): HTMLElement;
}

export class ProblemView {
  readonly element: HTMLElement;
  private readonly board: Board;
  private readonly input: MoveInput;
  private readonly message = html("p", { class: "message", role: "status" });
  private readonly actions = html("div", { class: "actions" });
  private readonly review = html("div", { class: "review" });
  private readonly heading = html("h2");
  private attempt: Attempt;
  /** How many of the attempt's moves the board shows. */
  private shown = 0;
  /** 1 once the piece to move is marked, and 2 once the move is too. */
  private hints = 0;
  private timer: number | undefined;

  constructor(private readonly options: ProblemOptions) {
    const { translator, shapes, problem } = options;
    this.attempt = new Attempt(problem);
    this.board = new Board(translator, shapes);
    this.input = new MoveInput(translator, this.board, {
      move: (move, wasDragged) => this.tryMove(move, wasDragged),
      tap: (point) => this.explainTap(point),
    });
    this.element = html(
      "section",
      { class: "problem" },
      this.heading,
      html("div", { class: "stage" }, this.board.element, this.input.announcer),
      html("div", { class: "side" }, this.message, this.actions, this.review),
    );
    this.restart();
  }

  close(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private restart(): void {
    const { translator, problem } = this.options;
    this.close();
    this.attempt = new Attempt(problem);
    this.hints = 0;
    this.show(0);
    this.heading.textContent = this.options.task;
    const count = Math.ceil(solvedAttempt(problem).played.length / 2);
    const goal = problem.isMate
      ? ""
      : translator.trn("Find the best move.", "Find the {count} best moves in a row.", count);
    this.say("", `${goal} ${translator.tr("Tap a piece, and then tap where it goes.")}`.trim());
    fill(this.review);
    // Each button stands where a second tap of a double tap does no harm: "Try again" replaces "Next
    // problem", and "Watch again" replaces "Show the solution".
    this.offer(
      button({}, () => this.hint(), translator.tr("Hint")),
      button({}, () => this.giveUp(), translator.tr("Show the solution")),
      button({}, () => this.restart(), translator.tr("Try again")),
    );
  }

  /** Replaces the buttons. The focus, if one of them had it, goes to the last of the new buttons. */
  private offer(...buttons: HTMLElement[]): void {
    const hadFocus = this.actions.matches(":focus-within");
    fill(this.actions, ...buttons);
    if (hadFocus) buttons[buttons.length - 1]?.focus({ preventScroll: true });
  }

  private say(tone: "" | "good" | "bad", words: string): void {
    this.message.className = `message ${tone}`;
    this.message.textContent = words;
  }

  private later(action: () => void, delay = PAUSE_MS): void {
    this.close();
    this.timer = window.setTimeout(() => {
      this.timer = undefined;
      action();
    }, delay);
  }

  /** Shows the board after this many plies. It takes a move only if it shows the pupil's turn. */
  private show(plies: number, animates = false): void {
    const { attempt, hints } = this;
    const scene = attempt.sceneAt(plies);
    const isTurn = plies === attempt.played.length && !attempt.isOver;
    const best = isTurn && hints > 0 ? attempt.bestMove : undefined;
    this.shown = plies;
    this.draw({ ...scene, hint: best?.from, chosen: hints > 1 ? best : undefined }, animates);
    this.input.offer(scene.position, isTurn ? attempt.targets : undefined);
    for (const [index, move] of this.review.querySelectorAll(".line button").entries())
      move.setAttribute("aria-current", String(index + 1 === plies));
  }

  private draw(state: Omit<BoardState, "marks" | "branches">, animates: boolean): void {
    const move = animates ? state.lastMove : undefined;
    this.board.show({ ...state, marks: [], branches: [] }, this.options.appearance, move);
  }

  private explainTap(point: Point): void {
    const { translator } = this.options;
    const { position } = this.attempt.sceneAt(this.shown);
    if (this.timer !== undefined || this.attempt.isOver || !position.at(point)) return;
    this.say(
      "",
      position.side === "red"
        ? translator.tr("You have the red pieces. Tap one of them first.")
        : translator.tr("You have the black pieces. Tap one of them first."),
    );
  }

  private tryMove(move: Move, wasDragged: boolean): void {
    const { translator } = this.options;
    const before = this.shown;
    const verdict = this.attempt.play(move);
    if (verdict === "illegal") {
      this.say(
        "bad",
        this.attempt.sceneAt(before).check
          ? translator.tr("You are in check, and that move does not get you out of it.")
          : translator.tr("That piece cannot go there. The green dots show where it can go."),
      );
    } else if (verdict === "wrong") {
      this.takeBack(move, wasDragged);
    } else {
      this.hints = 0;
      // The score is kept at once, in case the page is left during the pause.
      if (this.attempt.isOver) this.options.note("solve");
      this.show(before + 1, !wasDragged);
      this.say("good", translator.tr("Right!"));
      if (this.shown === this.attempt.played.length) this.finish(true);
      else this.later(() => this.defend());
    }
  }

  /** Shows a wrong move for a moment. */
  private takeBack(move: Move, wasDragged: boolean): void {
    const { translator, problem } = this.options;
    const { position } = this.attempt.sceneAt(this.shown);
    position.play(move);
    this.draw({ position, lastMove: move, check: false, chosen: undefined }, !wasDragged);
    this.input.offer(position);
    this.options.note("slip");
    this.say(
      "bad",
      problem.isMate
        ? translator.tr("That does not mate, or not soon enough. Try another move.")
        : translator.tr("That is not the move of the solution. Try another."),
    );
    this.later(() => this.show(this.shown));
  }

  private defend(): void {
    const { played, isOver } = this.attempt;
    this.show(played.length, true);
    const move = played[played.length - 1]?.[1] ?? "";
    this.say("good", this.options.translator.tr("Right! The reply is {move}. Go on.", { move }));
    if (isOver) this.finish(true);
  }

  private hint(): void {
    const { translator } = this.options;
    if (this.attempt.isOver) return;
    this.close();
    this.hints = Math.min(this.hints + 1, 2);
    this.options.note("slip");
    this.show(this.attempt.played.length);
    this.say(
      "",
      this.hints === 1
        ? translator.tr("Move the piece in the ring.")
        : translator.tr("Move it along the arrow."),
    );
  }

  private giveUp(): void {
    if (this.attempt.isOver) return;
    this.attempt.playToTheEnd();
    this.options.note("give-up");
    this.finish(false);
    this.playFrom(this.shown);
  }

  private playFrom(plies: number): void {
    const playOn = (): void => {
      this.show(this.shown + 1, true);
      if (this.shown < this.attempt.played.length) this.later(playOn, SOLUTION_PAUSE_MS);
    };
    this.show(plies);
    this.later(playOn);
  }

  private finish(wasSolved: boolean): void {
    const { translator, solution } = this.options;
    const { played } = this.attempt;
    const endsInStalemate = this.options.problem.isMate && !played[played.length - 1]?.[2];
    const words = [
      wasSolved
        ? translator.tr("Solved. Well done!")
        : translator.tr("Watch the solution, and then try it yourself."),
      endsInStalemate && stalemateNote(translator),
      solution.querySelector("i") && translator.tr("The notes are below."),
    ];
    this.say(wasSolved ? "good" : "", words.filter(Boolean).join(" "));
    this.heading.textContent = [this.options.task, solution.querySelector("h3")?.textContent]
      .filter(Boolean)
      .join(" · ");
    const onward = this.options.onward();
    onward.classList.toggle("primary", wasSolved);
    this.offer(
      button(
        { class: wasSolved ? "" : "primary" },
        () => this.restart(),
        translator.tr("Try again"),
      ),
      button({}, () => this.playFrom(0), translator.tr("Watch again")),
      onward,
    );
    const goTo = (plies: number): void => {
      this.close();
      if (plies >= 0 && plies <= played.length) this.show(plies, plies === this.shown + 1);
    };
    fill(
      this.review,
      html(
        "div",
        { class: "steps" },
        iconButton("previous", translator.tr("Previous move"), () => goTo(this.shown - 1)),
        html(
          "div",
          { class: "line" },
          ...played.map(([, text], index) =>
            button(
              { "aria-current": String(index + 1 === this.shown) },
              () => goTo(index + 1),
              text,
            ),
          ),
        ),
        iconButton("next", translator.tr("Next move"), () => goTo(this.shown + 1)),
      ),
      html("div", { class: "solution" }, solution),
    );
  }
}
