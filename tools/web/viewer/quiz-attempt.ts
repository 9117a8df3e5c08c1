// One try at a problem of a quiz: the moves so far, and which moves are right next.
import type { Notation } from "./data";
import type { Scene } from "./drawing";
import { targetsOf } from "./move-input";
import type { Targets } from "./move-input";
import { Position, moveNamed, nameOfMove } from "./position";
import type { Move } from "./position";

/** A move as its points, such as "h2e2", its text, and 1 if it gives check. */
export type QuizMove = [points: string, text: string, check?: 1];
/** A right move, its defence, and the index of the next turn unless the problem is then solved. */
export type RightMove = [move: QuizMove, defence?: QuizMove, next?: number];

/** The JSON that lib/src/render/page/quiz.cpp writes. */
export interface Problem {
  fen: string;
  check: boolean;
  /** The move that led to the problem; empty if there is none. */
  lastMove: string;
  flip: boolean;
  notation: Notation;
  /** True if every mate that is quick enough is right, and false if the record is followed. */
  isMate: boolean;
  /** The positions in which the pupil moves, with the start first. */
  turns: { legal: string; right: RightMove[] }[];
}

/** The solution that is shown: the first right move of each turn, and its defence. */
export function solvedAttempt(problem: Problem): Attempt {
  const attempt = new Attempt(problem);
  attempt.playToTheEnd();
  return attempt;
}

export class Attempt {
  readonly played: QuizMove[] = [];
  private turn: Problem["turns"][number] | undefined;

  constructor(readonly problem: Problem) {
    this.turn = problem.turns[0];
  }

  get isOver(): boolean {
    return this.turn === undefined;
  }

  get targets(): Targets {
    return targetsOf(this.turn?.legal ?? "");
  }

  /** The move that a hint or the solution shows. */
  get bestMove(): Move | undefined {
    const right = this.turn?.right[0];
    return right && moveNamed(right[0][0]);
  }

  /** Plays a right move and its defence. Any other move changes nothing. */
  play(move: Move): "right" | "wrong" | "illegal" {
    const name = nameOfMove(move);
    if (!this.targets.get(name.slice(0, 2))?.includes(name.slice(2))) return "illegal";
    const right = this.turn?.right.find(([[points]]) => points === name);
    if (!right) return "wrong";
    const [own, defence, next = -1] = right;
    this.played.push(own, ...(defence ? [defence] : []));
    this.turn = this.problem.turns[next];
    return "right";
  }

  playToTheEnd(): void {
    for (let move = this.bestMove; move; move = this.bestMove) this.play(move);
  }

  /** The board after this many of the moves that were played. */
  sceneAt(plies: number): Scene {
    const { fen, check, lastMove } = this.problem;
    const position = new Position(fen);
    const moves = this.played.slice(0, plies);
    for (const [points] of moves) position.play(moveNamed(points));
    const [points = lastMove, , gives] = moves.pop() ?? [];
    return {
      position,
      lastMove: points ? moveNamed(points) : undefined,
      check: plies === 0 ? check : gives === 1,
    };
  }
}
