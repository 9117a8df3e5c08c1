// Prints the open game in the layout of a book. The markup is that of lib/src/render/page/book.cpp,
// and a test compares the two. It is made here so that it follows the notation and the board that
// the reader has chosen. The library has decided which comments need a diagram.
import bookStyle from "../../../lib/src/render/page/book.css";
import { CLOSE_VARIATION, OPEN_VARIATION, inNotation, tagsOf } from "./data";
import type { PrintedComment } from "./data";
import { html } from "./dom";
import type { Child } from "./dom";
import { Drawing } from "./drawing";
import type { Appearance, BoardShapes } from "./drawing";
import type { Translator } from "./language";
import { heading, knownValue, openingOf, problemTurn, resultName, sideName } from "./names";
import { START_FEN } from "./position";
import { isBadMove } from "./tree";
import type { MoveNode, Tree } from "./tree";

/** Deeper variations are put in brackets instead, as a column has no room to indent them. */
const DEEPEST_INDENT = 5;

/** The page's own styles while it prints: those of a book's pages, and nothing else shown. */
const PAGE_STYLE = `${bookStyle}
:root { color-scheme: light }
body { max-width: none; padding: 0; background: none }
body > :not(.printout) { display: none !important }
.printout { display: block !important }`;

export interface PrintRequest {
  tree: Tree;
  /** The move on the screen, which gets a diagram. */
  current: MoveNode;
  appearance: Appearance;
}

function paragraphsOf(comment: string | undefined, print: PrintedComment | undefined): string[] {
  const lines = comment?.split("\n").map((line) => line.trim());
  return print?.paragraphs ?? lines?.filter(Boolean) ?? [];
}

class GameSetter {
  readonly article = html("article");
  /** The article, and then each indented variation that encloses the current move. */
  private readonly containers: HTMLElement[] = [this.article];
  private depth = 0;
  private paragraph: HTMLElement | undefined;
  /** In the main line, the element for a move number and its two moves. */
  private round: HTMLElement | undefined;
  private needsNumber = true;
  private diagrams = 0;
  /** The move whose diagram stands just before, so that no position is drawn twice running. */
  private drawn: MoveNode | undefined;

  constructor(
    private readonly translator: Translator,
    private readonly drawing: Drawing,
    private readonly request: PrintRequest,
  ) {
    const { tree } = request;
    const { start, steps, result, faults } = tree.game;
    this.article.append(this.header());
    const { comment, print, match } = tree.notes(tree.root);
    const isSetUp = start && start.split(" ")[0] !== START_FEN.split(" ")[0];
    if (start !== null && (isSetUp || print?.diagram || match)) this.addDiagram(tree.root);
    this.addComment(paragraphsOf(comment, print));
    let number = 0;
    for (const step of steps) {
      if (step === OPEN_VARIATION) this.openVariation();
      else if (step === CLOSE_VARIATION) this.closeVariation();
      else this.addNode(tree.nodes[++number] ?? tree.root);
    }
    // English books end a game with "1-0", and the others with words.
    const resultText = translator.language === "en" ? result : resultName(translator, result);
    if (result !== "*") this.addBlock(html("p", { class: "result" }, resultText));
    for (const { severity, message } of faults) {
      const words = inNotation(message, request.appearance.notation);
      if (severity === "error") this.addBlock(html("p", { class: "error" }, words));
    }
  }

  private header(): HTMLElement {
    const { translator } = this;
    const { game } = this.request.tree;
    const tags = tagsOf(game);
    const title = knownValue(tags.Title) ?? heading(translator, tags, game.file).title;
    const names = [knownValue(tags.Red), knownValue(tags.Black)];
    const players = names.some(Boolean) && names.map((name) => name ?? "?").join(" – ");
    const name = knownValue(tags.Annotator);
    const occasion = [
      ...[tags.Event, tags.Site, tags.Date].map(knownValue),
      openingOf({ ...tags, Variation: undefined }),
      name && translator.tr("Annotated by {name}", { name }),
    ].filter((item) => item && item !== title);
    return html(
      "header",
      {},
      html("h2", {}, title),
      players !== title && players !== false && html("p", { class: "players" }, players),
      occasion.length > 0 && html("p", {}, occasion.join(" · ")),
    );
  }

  private addBlock(block: HTMLElement): void {
    this.endParagraph();
    this.containers[this.containers.length - 1]?.append(block);
  }

  private endParagraph(): void {
    this.paragraph = this.round = undefined;
    this.needsNumber = true;
  }

  /** Adds to the current paragraph, or else to a new paragraph. */
  private addInline(...content: (Node | string)[]): void {
    const paragraph = this.paragraph ?? html("p", this.depth === 0 ? { class: "main" } : {});
    if (!this.paragraph) this.containers[this.containers.length - 1]?.append(paragraph);
    this.paragraph = paragraph;
    paragraph.append(...content);
  }

  private openVariation(): void {
    this.needsNumber = true;
    if (++this.depth > DEEPEST_INDENT) {
      this.addInline("(");
      return;
    }
    const variation = html("div", { class: "variation" });
    this.addBlock(variation);
    this.containers.push(variation);
  }

  private closeVariation(): void {
    this.needsNumber = true;
    this.drawn = undefined;
    if (this.depth > DEEPEST_INDENT) {
      const last = this.paragraph?.lastChild;
      if (last instanceof Text) last.data = last.data.trimEnd();
      this.addInline(") ");
    } else {
      this.endParagraph();
      this.containers.pop();
    }
    --this.depth;
  }

  private addNode(node: MoveNode): void {
    const { tree, current } = this.request;
    const notes = tree.notes(node);
    const isPlayed = !isBadMove(node);
    if (notes.printBefore?.diagram && isPlayed && node.parent && this.drawn !== node.parent)
      this.addDiagram(node.parent, notes.printBefore);
    this.addComment(paragraphsOf(notes.before, notes.printBefore));
    this.addMove(node);
    this.drawn = undefined;
    if (isPlayed && (notes.print?.diagram || notes.match || node === current))
      this.addDiagram(node);
    this.addComment(paragraphsOf(notes.comment, notes.print));
    const unplayed = inNotation(notes.unplayed, this.request.appearance.notation);
    if (unplayed) this.addBlock(html("p", {}, html("s", {}, unplayed)));
  }

  private addMove(node: MoveNode): void {
    const { tree, appearance } = this.request;
    const text = tree.text(node, appearance.notation);
    const evaluation = tree.notes(node).eval;
    const move: Child[] = [
      isBadMove(node) ? html("s", {}, text) : text,
      evaluation && html("sub", {}, evaluation),
    ];
    const { number, side } = tree.turn(node);
    const hasNumber = this.needsNumber || side === "red";
    this.needsNumber = false;
    if (this.depth > 0) {
      this.addInline(html("span", {}, hasNumber && tree.moveNumberLabel(node), ...move), " ");
      return;
    }
    if (!this.round || side === "red") {
      const gap = side === "black" && html("b", {}, "……");
      this.round = html("span", {}, html("i", {}, `${number}.`), gap);
      this.addInline(this.round, " ");
    }
    this.round.append(html("b", {}, ...move));
  }

  private addComment(paragraphs: readonly string[]): void {
    for (const [index, paragraph] of paragraphs.entries()) {
      if (this.depth === 0) {
        this.addBlock(html("p", {}, paragraph));
        continue;
      }
      if (index > 0) this.endParagraph();
      this.addInline(`${paragraph} `);
      this.needsNumber = true;
    }
  }

  /** Adds the diagram after a move. For a comment `before` a variation, that move is not marked. */
  private addDiagram(node: MoveNode, before?: PrintedComment): void {
    const isAfterMove = !before;
    const { translator } = this;
    const { tree } = this.request;
    const scene = tree.sceneAt(node);
    const { side } = scene.position;
    const caption =
      node === tree.root && isAfterMove
        ? (tree.game.task ?? problemTurn(translator, side))
        : translator.tr("{side} to move", { side: sideName(translator, side) });
    const name = (before ?? tree.notes(node).print)?.diagramName;
    const number = translator.tr("Diagram {number}", {
      number: ++this.diagrams,
    });
    this.addBlock(
      html(
        "figure",
        {},
        this.drawing.picture(isAfterMove ? scene : { ...scene, lastMove: undefined }),
        html("figcaption", {}, html("b", {}, number), name && ` (${name})`, ` ${caption}`),
      ),
    );
    this.drawn = node;
  }
}

/**
 * Makes the page print as the game that `request` returns. If that is undefined, the page prints as
 * it is.
 */
export function printAsBook(
  translator: Translator,
  shapes: BoardShapes,
  request: () => PrintRequest | undefined,
  signal: AbortSignal,
): void {
  // The printout stays after printing, because a phone may lay the page out again later.
  let printout: HTMLElement | undefined;
  const prepare = (): void => {
    printout?.remove();
    const game = request();
    if (!game) return;
    // A wooden board would waste ink.
    const theme = game.appearance.theme === "wood" ? "white" : game.appearance.theme;
    const drawing = new Drawing(shapes, { ...game.appearance, theme });
    const { article } = new GameSetter(translator, drawing, game);
    printout = html(
      "div",
      { class: "printout", style: "display: none" },
      html("style", { media: "print" }, PAGE_STYLE),
    );
    printout
      .attachShadow({ mode: "open" })
      .append(
        html("style", {}, bookStyle),
        html("div", { class: "book", lang: translator.language }, article),
      );
    document.body.append(printout);
  };
  addEventListener("beforeprint", prepare, { signal });
  signal.addEventListener("abort", () => printout?.remove());
}
