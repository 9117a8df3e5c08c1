// The browser app: its frame, its language, which screen it shows, and what a reload keeps.
import words from "xiangqi:words";

import { button, fill, html, select } from "../viewer/dom";
import { Speaker } from "../viewer/language";
import type { Language } from "../viewer/language";
import { beforeLeaving, recall, remember } from "../viewer/storage";
import type { ViewerState } from "../viewer/viewer";
import { Checker } from "./checker";
import { homeScreen } from "./home";
import type { Home } from "./home";
import { failure } from "./job";
import { KeptSources } from "./kept-sources";
import type { CheckChoices, Source } from "./protocol";
import { Results } from "./results";
import { hasFiles, sourceOfText, sourcesOfTransfer } from "./sources";

const LANGUAGES: Record<Language, string> = {
  en: "English",
  zh: "简体中文",
  "zh-Hant": "繁體中文",
  vi: "Tiếng Việt",
};

function browserLanguage(): Language {
  for (const tag of navigator.languages) {
    const [language, ...rest] = tag.toLowerCase().split("-");
    if (language === "en" || language === "vi") return language;
    const isTraditional =
      !rest.includes("hans") && rest.some((part) => ["hant", "tw", "hk", "mo"].includes(part));
    if (language === "zh") return isTraditional ? "zh-Hant" : "zh";
  }
  return "en";
}

/** What a reload keeps, besides the sources. */
interface Work {
  typed: string;
  choices: CheckChoices;
  place?: ViewerState | undefined;
  /** Tells whether files that are chosen are those of the last check again. */
  firstNames?: string;
}

/** Longer text that is pasted on the results is no search. */
const LONGEST_QUERY = 60;

function firstNamesOf(sources: readonly Source[]): string {
  return sources
    .slice(0, 20)
    .map(({ name }) => name)
    .join("\n");
}

function isOnResults(): boolean {
  return (history.state as { screen?: string } | null)?.screen === "results";
}

class App {
  private readonly checker = new Checker();
  private readonly ready = Promise.all([this.checker.lists(), this.checker.characterVariants()]);
  private readonly kept = new KeptSources();
  private readonly notice = html("p", { class: "notice", role: "alert" });
  private readonly work = (recall("work") as Work | undefined) ?? { typed: "", choices: {} };
  private speaker!: Speaker;
  private home!: Home;
  /** They are kept while the first screen is shown, for Forward to lead to. */
  private results: Results | undefined;
  private sources: readonly Source[] = [];

  constructor(private readonly root: HTMLElement) {
    const stored = recall("language", "localStorage");
    this.speak(
      typeof stored === "string" && stored in LANGUAGES ? (stored as Language) : browserLanguage(),
    );
    this.ready.catch(() =>
      this.say(this.speaker.tr("The checker cannot run in this browser. Please use a newer one.")),
    );
    // Text that is dragged within the page is no record.
    let fromInside = false;
    document.addEventListener("dragstart", () => (fromInside = true));
    document.addEventListener("dragend", () => (fromInside = false));
    // Anywhere on the page, as a browser would leave it for a file that is dropped beside the box.
    document.addEventListener("dragover", (event) => {
      if (fromInside) return;
      event.preventDefault();
      root.classList.add("dragging");
    });
    document.addEventListener("dragleave", () => root.classList.remove("dragging"));
    document.addEventListener("drop", (event) => {
      root.classList.remove("dragging");
      if (!fromInside) this.take(event, event.dataTransfer);
    });
    document.addEventListener("paste", (event) => this.take(event, event.clipboardData));
    addEventListener("popstate", () => this.showScreen());
    beforeLeaving(() => this.saveWork());
    addEventListener("beforeunload", (event) => {
      if (!this.saveWork() || !this.kept.isSafe) event.preventDefault();
    });
    this.restore().catch((error: unknown) => this.say(failure(this.speaker, error)));
  }

  private say(words = ""): void {
    const close = button({ "aria-label": this.speaker.tr("Close") }, () => this.say(), "×");
    fill(this.notice, ...(words ? [html("span", {}, words), close] : []));
  }

  /** Returns whether the browser took it. */
  private saveWork(): boolean {
    this.work.typed = this.home.text.value;
    this.work.place = this.results?.place ?? this.work.place;
    return remember("work", this.work) || !(this.work.typed || this.results);
  }

  private async restore(): Promise<void> {
    const { speaker, work } = this;
    const restored = await this.kept.restore();
    if (restored) {
      this.check(restored.sources, work.choices, work.place);
      if (restored.isFromDisk)
        this.say(
          speaker.tr(
            "These are the files as they were. If you have changed one since, choose it again.",
          ),
        );
    } else if (isOnResults() && this.sources.length === 0) {
      history.replaceState(null, "");
      this.say(
        speaker.tr(
          "Those files were too large to keep. Choose them again to go on where you were.",
        ),
      );
    }
  }

  /** For a paste or a drop. Only files that are dropped replace results that are on the screen. */
  private take(event: Event, transfer: DataTransfer | null): void {
    const [target] = event.composedPath();
    const isTyping = target instanceof Element && target.matches("input, textarea");
    const text = transfer?.getData("text/plain") ?? "";
    // A word processor puts a picture of its text on the clipboard too.
    const isPicture = text !== "" && transfer?.files[0]?.type.startsWith("image/");
    const takesFiles = transfer !== null && hasFiles(transfer) && !isPicture;
    if (!transfer || (isTyping && !takesFiles)) return;
    event.preventDefault();
    if (this.results && isOnResults() && !(takesFiles && event.type === "drop")) {
      if (document.querySelector("dialog[open]")) return;
      const isQuery = /^.+$/.test(text.trim()) && text.length <= LONGEST_QUERY;
      if (!(isQuery && this.results.search(text.trim())))
        this.say(this.speaker.tr("To check something else, first go to “Other files”."));
    } else if (takesFiles) {
      sourcesOfTransfer(transfer).then(
        (sources) => this.checkNew(sources),
        () => this.say(this.speaker.tr("That could not be opened. Use the buttons to choose it.")),
      );
    } else {
      this.takeText(text);
    }
  }

  /** It goes into the box, where it can be mended. What was typed there is not replaced. */
  private takeText(text: string): void {
    const box = this.home.text;
    const wasEmpty = !box.value.trim();
    box.value = wasEmpty ? text : `${box.value}\n\n${text}`;
    if (wasEmpty) this.checkNew(text.trim() ? [sourceOfText(text)] : []);
    else box.focus();
  }

  private speak(language: Language): void {
    const speaker = (this.speaker = new Speaker(language, words[language]));
    document.documentElement.lang = language;
    document.title = speaker.tr("Xiangqi record checker");
    const languages = select(speaker.tr("Language"), LANGUAGES, (chosen) => {
      remember("language", chosen, "localStorage");
      this.saveWork();
      this.speak(chosen);
      // The verdicts are worded as they are found.
      if (this.results) this.check(this.sources, this.work.choices, this.work.place);
    });
    languages.value = language;
    this.home = homeScreen(
      speaker,
      (sources) => this.checkNew(sources),
      () => this.go("results"),
    );
    this.home.text.value = this.work.typed;
    const logo = html("span", { class: "logo", "aria-hidden": "true" }, "棋");
    fill(
      this.root,
      html("header", {}, logo, html("h1", {}, document.title), languages),
      this.notice,
      this.home.element,
      this.footer(),
    );
    this.showScreen();
  }

  private footer(): HTMLElement {
    const version = html("span");
    this.ready.then(
      ([lists]) => (version.textContent = `xiangqi ${lists.version}`),
      () => undefined,
    );
    const notices = html("pre", { hidden: "", lang: "en" });
    const toggle = (): void => {
      notices.textContent =
        document.querySelector<HTMLTemplateElement>("#notices")?.content.textContent ?? "";
      notices.hidden = !notices.hidden;
    };
    return html(
      "footer",
      {},
      version,
      button({}, toggle, this.speaker.tr("Libraries and their licences")),
      notices,
    );
  }

  /** Each screen is an entry in the history, so that a phone's Back button leads to the last. */
  private go(screen: "home" | "results"): void {
    if (isOnResults() && screen === "results") history.replaceState({ screen }, "");
    else history.pushState({ screen }, "");
    this.showScreen();
  }

  private showScreen(): void {
    const showsResults = this.results !== undefined && isOnResults();
    if (showsResults !== this.root.matches(".shows-results")) this.say();
    this.root.classList.toggle("shows-results", showsResults);
    const hadResults = this.home.element.hidden;
    this.home.element.hidden = showsResults;
    this.home.resume.hidden = !this.results;
    if (this.results) this.results.element.hidden = !showsResults;
    if (hadResults && !showsResults) this.home.resume.focus();
  }

  /**
   * The same files again go on where the user was. Others are checked by the rules last chosen, but
   * are not repaired unasked.
   */
  private checkNew(sources: readonly Source[]): void {
    const { work } = this;
    if (sources.length === 0) {
      this.say(this.speaker.tr("There is no file or text in that."));
      return;
    }
    this.saveWork();
    const isSame = sources[0]?.name !== "-" && firstNamesOf(sources) === work.firstNames;
    const { rules, chosen } = work.choices;
    this.say();
    this.results?.close();
    this.results = undefined;
    this.go("results");
    if (isSame) this.check(sources, work.choices, work.place);
    else this.check(sources, { rules, chosen }, undefined);
  }

  private check(
    sources: readonly Source[],
    choices: CheckChoices,
    place: ViewerState | undefined,
  ): void {
    Object.assign(this.work, { choices, place, firstNames: firstNamesOf(sources) });
    this.sources = sources;
    this.kept.replace(sources);
    this.ready
      .then(
        async ([lists, variants]) => {
          const notice = this.notice.firstChild?.textContent ?? "";
          this.results?.close();
          this.results = new Results({
            speaker: this.speaker,
            checker: this.checker,
            lists,
            variants,
            sources,
            choices,
            place,
            goHome: () => this.go("home"),
            checkAgain: (changed, at) => {
              this.say();
              this.check(sources, changed, at);
            },
          });
          this.home.element.after(this.results.element);
          this.showScreen();
          this.say(notice);
          await this.results.check();
          await this.kept.save();
        },
        () => undefined,
      )
      .catch((error: unknown) => this.say(failure(this.speaker, error)));
  }
}

new App(document.getElementById("app") ?? document.body);
