// The script of a quiz from render-html: the score, the list of problems, and the open problem.
import boardStyle from "./board.css";
import type { PieceStyle } from "./data";
import { button, fill, html, icon, iconButton } from "./dom";
import type { BoardShapes, Theme } from "./drawing";
import { embeddedJson, takeOverPage } from "./embedded";
import { Translator } from "./language";
import type { Language, Words } from "./language";
import { dialogLayer } from "./layer";
import type { Layer } from "./layer";
import type { Problem } from "./quiz-attempt";
import { ProblemView } from "./quiz-problem";
import { Score } from "./quiz-score";
import type { Mark } from "./quiz-score";
import style from "./quiz.css";

interface Settings {
  style: PieceStyle;
  theme: Theme;
  board: BoardShapes;
  words: Words;
}

const SIGNS: Record<Mark, string> = { new: "", tried: "", shown: "✗", helped: "✓", solved: "★" };

class Quiz {
  readonly element: HTMLElement;
  private readonly translator: Translator;
  private readonly score: Score;
  private readonly place = html("div");
  private readonly total = html("span", { class: "total" });
  private readonly listButton = button({ class: "problems" }, () => this.listLayer.open());
  private readonly list = html("dialog");
  private readonly listLayer: Layer;
  private view: ProblemView | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly problems: readonly Problem[],
  ) {
    const translator = new Translator(document.documentElement.lang as Language, settings.words);
    this.translator = translator;
    this.score = new Score(problems);
    const { signal } = new AbortController();
    this.listLayer = dialogLayer("problems", this.list, () => this.fillList(), signal);
    const step = (by: number) => (): void =>
      this.open((this.score.current + by + problems.length) % problems.length);
    this.element = html(
      "main",
      { id: "quiz" },
      html("header", {}, html("h1", {}, document.title), this.total),
      problems.length > 1 &&
        html(
          "nav",
          {},
          iconButton("previous", translator.tr("Previous problem"), step(-1)),
          this.listButton,
          iconButton("next", translator.tr("Next problem"), step(1)),
        ),
      this.place,
      this.list,
    );
    this.open(this.score.current);
  }

  private open(index: number): void {
    const { translator, settings, score } = this;
    const problem = this.problems[index];
    const article = document.querySelectorAll("#plain article")[index];
    if (!problem) return;
    score.current = index;
    this.view?.close();
    this.view = new ProblemView({
      translator,
      shapes: settings.board,
      appearance: { ...settings, flip: problem.flip, notation: problem.notation },
      problem,
      task: article?.querySelector("figcaption")?.textContent ?? "",
      solution: article?.querySelector("details > div")?.cloneNode(true) as Element,
      note: (event) => {
        score.note(index, event);
        this.showScore();
      },
      onward: () => this.onwardButton(index),
    });
    fill(this.place, this.view.element);
    this.showScore();
    scrollTo(0, 0);
  }

  /** The button to the next problem that is not done yet, or to the score if there is none. */
  private onwardButton(index: number): HTMLElement {
    const { translator, problems, score } = this;
    const next = problems
      .map((_, step) => (index + 1 + step) % problems.length)
      .find((other) => other !== index && ["new", "tried"].includes(score.markOf(other)));
    return next === undefined
      ? button({}, () => this.listLayer.open(), translator.tr("See my score"))
      : button({}, () => this.open(next), translator.tr("Next problem"));
  }

  private scoreText(): string {
    return this.translator.tr("Solved {number} of {count}", {
      number: this.score.count("solved", "helped"),
      count: this.problems.length,
    });
  }

  private showScore(): void {
    const { translator, score, problems } = this;
    fill(this.total, this.scoreText(), html("b", {}, ` ★ ${score.count("solved")}`));
    fill(
      this.listButton,
      icon("list"),
      translator.tr("Problem {number} of {count}", {
        number: score.current + 1,
        count: problems.length,
      }),
      html("b", { class: score.markOf(score.current) }, SIGNS[score.markOf(score.current)]),
    );
  }

  private fillList(): void {
    const { translator, score } = this;
    const goTo = (index: number): void => {
      this.listLayer.close();
      this.open(index);
    };
    const askToClear = (): void =>
      fill(
        actions,
        button({}, () => this.fillList(), translator.tr("Keep my score")),
        button(
          { class: "danger" },
          () => {
            score.clear();
            goTo(0);
          },
          translator.tr("Yes, clear it"),
        ),
      );
    const actions = html(
      "div",
      { class: "actions" },
      button({}, askToClear, translator.tr("Clear my score")),
      button({ class: "primary" }, () => this.listLayer.close(), translator.tr("Close")),
    );
    const legend: [Mark, string][] = [
      ["solved", translator.tr("At the first try")],
      ["helped", translator.tr("After a slip or a hint")],
      ["shown", translator.tr("Solution shown")],
    ];
    fill(
      this.list,
      html("h2", {}, this.scoreText()),
      ...legend.map(([mark, words]) =>
        html("p", {}, html("b", { class: mark }, SIGNS[mark]), ` ${words}: ${score.count(mark)}`),
      ),
      html(
        "div",
        { class: "numbers" },
        ...this.problems.map((_, index) =>
          button(
            { class: score.markOf(index), "aria-current": String(index === score.current) },
            () => goTo(index),
            `${index + 1}${SIGNS[score.markOf(index)]}`,
          ),
        ),
      ),
      actions,
    );
  }
}

takeOverPage(() => {
  const [settings] = embeddedJson("settings") as Settings[];
  const problems = embeddedJson("problem") as Problem[];
  if (!settings || problems.length === 0) return false;
  document.head.append(html("style", {}, boardStyle, style));
  document.body.append(new Quiz(settings, problems).element);
  return true;
});
