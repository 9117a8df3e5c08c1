// A progress bar with a button to stop, shown while the checker works.
import { button, html } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import { Stopped } from "./checker";
import type { Checker } from "./checker";
import { ActionableError } from "./protocol";

export class JobBar {
  readonly element: HTMLElement;
  private readonly progress: HTMLProgressElement;

  constructor(
    private readonly translator: Translator,
    checker: Checker,
  ) {
    this.progress = html("progress", { "aria-label": translator.tr("Progress") });
    this.element = html(
      "span",
      { class: "job", hidden: "" },
      this.progress,
      button({}, () => checker.stop(), translator.tr("Stop")),
    );
  }

  /** Shows the bar while the job runs. Returns the job's result, or a message if the job fails. */
  async run<Result extends object>(
    job: (advance: (fraction: number) => void) => Promise<Result>,
  ): Promise<Result | string> {
    this.progress.removeAttribute("value");
    this.element.hidden = false;
    try {
      return await job((fraction) => (this.progress.value = fraction));
    } catch (error) {
      return failureMessage(this.translator, error);
    } finally {
      this.element.hidden = true;
    }
  }
}

/** Returns the message that asks the user to choose a changed or unreadable file again. */
export function chooseAgain(translator: Translator, file: string): string {
  return translator.tr("{file} has changed or can no longer be read. Please choose it again.", {
    file,
  });
}

export function failureMessage(translator: Translator, error: unknown): string {
  if (error instanceof Stopped) return translator.tr("Stopped before the end.");
  if (!(error instanceof ActionableError)) {
    // An unexpected error's message is in English and meant for a programmer, so it is only logged.
    console.error(error);
    return translator.tr("Something unexpected went wrong. Reload the page, and try again.");
  }
  const sentences = {
    changed: chooseAgain(translator, error.message),
    memory: translator.tr("The browser has too little memory for this. Try fewer games at a time."),
    "too-many-files": translator.tr(
      "A zip holds at most 65,535 files. Choose fewer games, or another format.",
    ),
    "same-name": translator.tr("Two of these folders have the same name. Give them one at a time."),
  };
  return sentences[error.kind];
}
