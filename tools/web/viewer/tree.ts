// A game's moves and variations. Real opening books are too deep for recursion along a line.
import { CLOSE_VARIATION, NOTATIONS, OPEN_VARIATION, inNotation } from "./data";
import type { GameData, Notation, Notes } from "./data";
import { OPENING, Position, pointNamed } from "./position";
import type { Move, Side } from "./position";

/** A move, or at the root the start of the game. */
export interface Step {
  readonly number: number;
  readonly ply: number;
  readonly parent: Step | undefined;
  /** The first goes on with the line, and the others begin variations. */
  readonly replies: Step[];
  /** Nothing for a bad move, and for the root. */
  readonly spelling: string | undefined;
}

export function moveOf(step: Step): Move | undefined {
  const uci = step.spelling?.split(" ")[NOTATIONS.indexOf("uci")];
  return uci === undefined ? undefined : { from: pointNamed(uci), to: pointNamed(uci.slice(2)) };
}

export function isBad(step: Step): boolean {
  return step.parent !== undefined && step.spelling === undefined;
}

export function beginsVariation(step: Step): boolean {
  return step.parent !== undefined && step.parent.replies[0] !== step;
}

/** From the first move to this one. */
export function pathTo(step: Step): Step[] {
  const path: Step[] = [];
  for (let at = step; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/** The step and those that follow it, without entering a variation. */
export function lineFrom(first: Step | undefined): Step[] {
  const line: Step[] = [];
  for (let at = first; at; at = at.replies[0]) line.push(at);
  return line;
}

export class Tree {
  readonly root: Step = { number: 0, ply: 0, parent: undefined, replies: [], spelling: undefined };
  /** By number. */
  readonly steps: Step[] = [this.root];
  private readonly startFen: string;
  private readonly start: Position;

  constructor(readonly game: GameData) {
    this.startFen = game.start ?? OPENING;
    this.start = new Position(this.startFen);
    const outer: Step[] = [];
    let last = this.root;
    for (const entry of game.steps) {
      if (entry === OPEN_VARIATION) {
        outer.push(last);
        last = last.parent ?? this.root;
      } else if (entry === CLOSE_VARIATION) {
        last = outer.pop() ?? this.root;
      } else {
        const parent = last;
        const spelling = game.spellings[entry];
        last = { number: this.steps.length, ply: parent.ply + 1, parent, replies: [], spelling };
        parent.replies.push(last);
        this.steps.push(last);
      }
    }
  }

  notes(step: Step): Notes {
    return this.game.notes[step.number] ?? {};
  }

  hasComment(step: Step): boolean {
    const { before, comment } = this.notes(step);
    return before !== undefined || comment !== undefined;
  }

  /** With its glyphs. */
  text(step: Step, notation: Notation): string {
    const { written, glyphs = "" } = this.notes(step);
    return inNotation(step.spelling?.split(" ") ?? written, notation) + glyphs;
  }

  turn(step: Step): { number: number; side: Side } {
    const half = step.ply - (this.start.side === "red" ? 1 : 0);
    return {
      number: this.start.moveNumber + Math.floor(half / 2),
      side: half % 2 === 0 ? "red" : "black",
    };
  }

  /** "12." or "12…". */
  label(step: Step): string {
    const { number, side } = this.turn(step);
    return `${number}${side === "red" ? "." : "…"}`;
  }

  /** After the move; for a bad one, before it. */
  positionAt(step: Step): Position {
    const position = new Position(this.startFen);
    for (const move of pathTo(step).map(moveOf)) if (move) position.play(move);
    return position;
  }
}

/** How a link names a step. It stays good when comments or later variations are added. */
export interface Address {
  ply: number;
  /** Each turn off a line, as "5.2" for the second variation at ply 5, with "-" between. */
  line: string;
}

export function addressOf(step: Step): Address {
  const turns = pathTo(step).filter(beginsVariation);
  return {
    ply: step.ply,
    line: turns.map((at) => `${at.ply}.${at.parent?.replies.indexOf(at) ?? 0}`).join("-"),
  };
}

/** Goes as far towards the address as the game allows. */
export function stepAt(root: Step, { ply, line }: Address): Step {
  const turns = new Map(
    line.split("-").map((turn) => turn.split(".").map(Number) as [number, number]),
  );
  let step = root;
  while (step.ply < ply) {
    const next = step.replies[turns.get(step.ply + 1) ?? 0];
    if (!next) break;
    step = next;
  }
  return step;
}
