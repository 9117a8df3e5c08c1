// A game's moves and variations as a tree. Lines are walked with loops, because real opening books
// are too deep for recursion.
import { CLOSE_VARIATION, NOTATIONS, OPEN_VARIATION, inNotation } from "./data";
import type { GameData, Notation, Notes } from "./data";
import type { Scene } from "./drawing";
import { START_FEN, Position, moveNamed } from "./position";
import type { Move, Side } from "./position";

/** A move in the tree. The root node has no move, and stands for the start position. */
export interface MoveNode {
  /** The node's place in the order of PGN, from 0 for the root. Notes and faults refer to it. */
  readonly number: number;
  readonly ply: number;
  readonly parent: MoveNode | undefined;
  /** The moves that can follow. The first continues the line, and the others begin variations. */
  readonly replies: MoveNode[];
  /** The move's entry in `GameData.spellings`. It is undefined for a bad move and for the root. */
  readonly spelling: string | undefined;
}

export function moveOf(node: MoveNode): Move | undefined {
  const uci = node.spelling?.split(" ")[NOTATIONS.indexOf("uci")];
  return uci === undefined ? undefined : moveNamed(uci);
}

/** True for a move that is illegal or could not be read. */
export function isBadMove(node: MoveNode): boolean {
  return node.parent !== undefined && node.spelling === undefined;
}

export function beginsVariation(node: MoveNode): boolean {
  return node.parent !== undefined && node.parent.replies[0] !== node;
}

/** Returns the nodes from the game's first move up to and including `node`. */
export function pathTo(node: MoveNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/** Returns `first` and the moves that continue its line, without entering any variation. */
export function lineFrom(first: MoveNode | undefined): MoveNode[] {
  const line: MoveNode[] = [];
  for (let at = first; at; at = at.replies[0]) line.push(at);
  return line;
}

export class Tree {
  readonly root: MoveNode = {
    number: 0,
    ply: 0,
    parent: undefined,
    replies: [],
    spelling: undefined,
  };
  /** Every node, indexed by its `number`. */
  readonly nodes: MoveNode[] = [this.root];
  private readonly startFen: string;
  private readonly start: Position;

  constructor(readonly game: GameData) {
    this.startFen = game.start ?? START_FEN;
    this.start = new Position(this.startFen);
    const enclosingLines: MoveNode[] = [];
    let last = this.root;
    for (const entry of game.steps) {
      if (entry === OPEN_VARIATION) {
        enclosingLines.push(last);
        last = last.parent ?? this.root;
      } else if (entry === CLOSE_VARIATION) {
        last = enclosingLines.pop() ?? this.root;
      } else {
        const parent = last;
        const spelling = game.spellings[entry];
        last = { number: this.nodes.length, ply: parent.ply + 1, parent, replies: [], spelling };
        parent.replies.push(last);
        this.nodes.push(last);
      }
    }
  }

  notes(node: MoveNode): Notes {
    return this.game.notes[node.number] ?? {};
  }

  hasComment(node: MoveNode): boolean {
    const { before, comment } = this.notes(node);
    return before !== undefined || comment !== undefined;
  }

  /** Returns the move as text in a notation, followed by its annotation glyphs such as "!?". */
  text(node: MoveNode, notation: Notation): string {
    const { written, glyphs = "" } = this.notes(node);
    return inNotation(node.spelling?.split(" ") ?? written, notation) + glyphs;
  }

  /** Returns the move number of a node, and the side that made the move. */
  turn(node: MoveNode): { number: number; side: Side } {
    const half = node.ply - (this.start.side === "red" ? 1 : 0);
    return {
      number: this.start.moveNumber + Math.floor(half / 2),
      side: half % 2 === 0 ? "red" : "black",
    };
  }

  /**
   * Returns the move number as it is shown: "12." for a move of Red, and "12…" for a move of Black.
   */
  moveNumberLabel(node: MoveNode): string {
    const { number, side } = this.turn(node);
    return `${number}${side === "red" ? "." : "…"}`;
  }

  /** Returns the position after the node's move. For a bad move, that is the position before it. */
  positionAt(node: MoveNode): Position {
    const position = new Position(this.startFen);
    for (const move of pathTo(node).map(moveOf)) if (move) position.play(move);
    return position;
  }

  /** Returns `positionAt`, with the last move that was played and whether it gave check. */
  sceneAt(node: MoveNode): Scene {
    const played = isBadMove(node) ? (node.parent ?? node) : node;
    return {
      position: this.positionAt(node),
      lastMove: moveOf(played),
      check: played.spelling?.endsWith(" +") ?? false,
    };
  }
}

/** How a link identifies a node. It stays valid when comments or later variations are added. */
export interface MoveAddress {
  ply: number;
  /** The variations entered on the way, joined by "-". "5.2" is the second variation at ply 5. */
  line: string;
}

export function variationsOf({ line }: MoveAddress): [ply: number, choice: number][] {
  return line
    .split("-")
    .filter(Boolean)
    .map((turn) => turn.split(".").map(Number) as [number, number]);
}

export function addressOf(node: MoveNode): MoveAddress {
  const turns = pathTo(node).filter(beginsVariation);
  return {
    ply: node.ply,
    line: turns.map((at) => `${at.ply}.${at.parent?.replies.indexOf(at) ?? 0}`).join("-"),
  };
}

/**
 * Returns the node at an address, or the last node on the way there if the game lacks that move.
 */
export function nodeAt(root: MoveNode, address: MoveAddress): MoveNode {
  const { ply } = address;
  const turns = new Map(variationsOf(address));
  let node = root;
  while (node.ply < ply) {
    const next = node.replies[turns.get(node.ply + 1) ?? 0];
    if (!next) break;
    node = next;
  }
  return node;
}
