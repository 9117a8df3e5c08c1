// The editor's "Solve": looks for a mate in the position, in a worker that can be stopped.
import type { Notation } from "../viewer/data";
import { button, fill, html } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import { stalemateNote } from "../viewer/names";
import type { SolvedPosition } from "./editor-protocol";
import { failureMessage } from "./job";
import type { ReadOptions } from "./protocol";
import { WorkerClient } from "./worker-client";

/** The program's default budget, and the factor by which "Search longer" raises it. */
const USUAL_NODES = 20_000_000;
const LONGER_BY = 10;

const solveWorker = new WorkerClient();

export class SolverPanel {
  readonly element = html("div", { class: "solver", role: "status" });
  /** Identifies the search whose outcome is wanted. */
  private search: { fen: string } | undefined;

  constructor(
    private readonly translator: Translator,
    private readonly options: () => ReadOptions & { notation: Notation },
    private readonly addMoves: (uci: string) => void,
  ) {}

  async solve(fen: string, nodes = USUAL_NODES): Promise<void> {
    const { translator } = this;
    this.clear();
    const search = (this.search = { fen });
    const progress = html("progress", { "aria-label": translator.tr("Progress") });
    const stop = button({}, () => solveWorker.stop(), translator.tr("Stop"));
    fill(
      this.element,
      html("div", { class: "row" }, translator.tr("Looking for a mate…"), progress, stop),
    );
    this.element.scrollIntoView({ block: "nearest" });
    try {
      const solved = await solveWorker.run("solve", { fen, options: { ...this.options(), nodes } });
      if (search === this.search)
        this.report(solved, () => void this.solve(fen, nodes * LONGER_BY));
    } catch (error) {
      if (search === this.search)
        fill(this.element, html("p", {}, failureMessage(translator, error)));
    }
  }

  /** Stops the search and removes its outcome, unless it is about this position. */
  clear(keptFen?: string): void {
    if (this.search?.fen === keptFen) return;
    this.search = undefined;
    solveWorker.stop();
    fill(this.element);
  }

  private report(
    { finding, isDecided, isStalemate, line }: SolvedPosition,
    searchLonger: () => void,
  ): void {
    const { translator } = this;
    const add = (): void => this.addMoves(line.map(({ uci }) => uci).join(" "));
    fill(
      this.element,
      html("p", {}, html("b", {}, finding)),
      line.length > 0 && html("p", { class: "mate" }, line.map(({ text }) => text).join(" ")),
      isStalemate && html("p", {}, stalemateNote(translator)),
      line.length > 0 && button({ class: "primary" }, add, translator.tr("Add these moves")),
      !isDecided && button({}, searchLonger, translator.tr("Search longer")),
    );
    this.element.scrollIntoView({ block: "nearest" });
  }
}
