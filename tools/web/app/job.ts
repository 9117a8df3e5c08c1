// A progress bar with a button to stop, shown while the checker works.
import { button, html } from "../viewer/dom";
import type { Speaker } from "../viewer/language";
import { Stopped } from "./checker";
import type { Checker } from "./checker";

export class JobBar {
  readonly element: HTMLElement;
  private readonly progress: HTMLProgressElement;

  constructor(
    private readonly speaker: Speaker,
    checker: Checker,
  ) {
    this.progress = html("progress", { "aria-label": speaker.tr("Progress") });
    this.element = html(
      "span",
      { class: "job", hidden: "" },
      this.progress,
      button({}, () => checker.stop(), speaker.tr("Stop")),
    );
  }

  /** Gives the job's result, or else the sentence that says why there is none. */
  async run<Result extends object>(
    job: (advance: (fraction: number) => void) => Promise<Result>,
  ): Promise<Result | string> {
    this.progress.removeAttribute("value");
    this.element.hidden = false;
    try {
      return await job((fraction) => (this.progress.value = fraction));
    } catch (error) {
      if (error instanceof Stopped) return this.speaker.tr("Stopped before the end.");
      return failure(this.speaker, error);
    } finally {
      this.element.hidden = true;
    }
  }
}

export function failure(speaker: Speaker, error: unknown): string {
  return speaker.tr("That did not work: {why}", {
    why: error instanceof Error ? error.message : String(error),
  });
}
