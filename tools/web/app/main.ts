// The browser app checks, shows and converts the user's files without sending them anywhere. This
// file has the page's frame, the choice of language and screen, and the state that survives a
// reload. home.ts is the first screen and results.ts the second. The second screen asks checker.ts,
// which runs the library in workers (worker.ts) through the messages of protocol.ts.
// editor.ts is the screen on which a game is edited, and edits.ts stores what is made there.
import words from "xiangqi:words";

import { button, fill, html, select } from "../viewer/dom";
import { Translator } from "../viewer/language";
import type { Language } from "../viewer/language";
import { beforeLeaving, loadStored, storeValue } from "../viewer/storage";
import type { ViewerState } from "../viewer/viewer";
import { Checker } from "./checker";
import { forgetEditorRequest } from "./editor-dialog";
import { unfinishedSetup } from "./editor-setup";
import { Edits } from "./edits";
import { homeScreen } from "./home";
import type { Home } from "./home";
import { failureMessage } from "./job";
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

/** The state that survives a reload. The files themselves are kept by `KeptSources`. */
interface SavedState {
  typed: string;
  choices: CheckChoices;
  place?: ViewerState | undefined;
  /** The names of the last check's first files, to recognise the same files if chosen again. */
  firstNames?: string;
}

/** Text pasted on the results screen is taken as a search only up to this length. */
const MAX_QUERY_LENGTH = 60;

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
  private readonly ready = Promise.all([this.checker.lists(), this.checker.viewerData()]);
  private readonly edits = new Edits();
  private readonly kept = new KeptSources();
  private readonly notice = html("p", { class: "notice", role: "alert" });
  private readonly saved = (loadStored("work") as SavedState | undefined) ?? {
    typed: "",
    choices: {},
  };
  private translator!: Translator;
  private home!: Home;
  /** The results are kept while the first screen is shown, so that Forward can return to them. */
  private results: Results | undefined;
  private sources: readonly Source[] = [];

  constructor(private readonly root: HTMLElement) {
    const stored = loadStored("language", "localStorage");
    this.setLanguage(
      typeof stored === "string" && stored in LANGUAGES ? (stored as Language) : browserLanguage(),
    );
    this.ready.catch(() =>
      this.showNotice(
        this.translator.tr("The checker cannot run in this browser. Please use a newer one."),
      ),
    );
    // Text that is dragged from within the page must not be checked as a game record.
    let fromInside = false;
    document.addEventListener("dragstart", () => (fromInside = true));
    document.addEventListener("dragend", () => (fromInside = false));
    // Accept a drop anywhere, or a file that misses the drop area would make the browser leave the
    // page.
    document.addEventListener("dragover", (event) => {
      if (fromInside) return;
      event.preventDefault();
      root.classList.add("dragging");
    });
    document.addEventListener("dragleave", () => root.classList.remove("dragging"));
    document.addEventListener("drop", (event) => {
      root.classList.remove("dragging");
      if (!fromInside) this.handlePasteOrDrop(event, event.dataTransfer);
    });
    document.addEventListener("paste", (event) =>
      this.handlePasteOrDrop(event, event.clipboardData),
    );
    addEventListener("popstate", () => this.showScreen());
    beforeLeaving(() => this.saveState());
    addEventListener("beforeunload", (event) => {
      if (!this.saveState() || !this.kept.isSaved || this.edits.hasUnsaved) event.preventDefault();
    });
    this.restore().catch((error: unknown) =>
      this.showNotice(failureMessage(this.translator, error)),
    );
  }

  private showNotice(words = ""): void {
    const close = button(
      { "aria-label": this.translator.tr("Close") },
      () => this.showNotice(),
      "×",
    );
    fill(this.notice, ...(words ? [html("span", {}, words), close] : []));
  }

  /**
   * Stores the state for a reload. Returns false if there was something to store and that failed.
   */
  private saveState(): boolean {
    this.saved.typed = this.home.text.value;
    this.saved.place = this.results?.place ?? this.saved.place;
    return storeValue("work", this.saved) || !(this.saved.typed || this.results);
  }

  private async restore(): Promise<void> {
    const { translator, saved } = this;
    const restored = await this.kept.restore();
    if (restored) {
      this.check(restored.sources, saved.choices, saved.place);
      if (restored.isFromDisk)
        this.showNotice(
          translator.tr(
            "These are the files as they were. If you have changed one since, choose it again.",
          ),
        );
    } else if (isOnResults() && this.sources.length === 0) {
      history.replaceState(null, "");
      this.showNotice(
        translator.tr(
          "Those files were too large to keep. Choose them again to go on where you were.",
        ),
      );
    }
  }

  /**
   * Handles a paste or a drop. While results are shown, only dropped files replace them, and short
   * text searches them.
   */
  private handlePasteOrDrop(event: Event, transfer: DataTransfer | null): void {
    const [target] = event.composedPath();
    const isTyping = target instanceof Element && target.matches("input, textarea");
    const text = transfer?.getData("text/plain") ?? "";
    // A word processor also puts a picture of the copied text on the clipboard. Use the text.
    const isPicture = text !== "" && transfer?.files[0]?.type.startsWith("image/");
    const takesFiles = transfer !== null && hasFiles(transfer) && !isPicture;
    if (!transfer || (isTyping && !takesFiles)) return;
    event.preventDefault();
    if (this.results && isOnResults() && !(takesFiles && event.type === "drop")) {
      if (document.querySelector("dialog[open]")) return;
      const isQuery = /^.+$/.test(text.trim()) && text.length <= MAX_QUERY_LENGTH;
      if (!(isQuery && this.results.search(text.trim())))
        this.showNotice(this.translator.tr("To check something else, first go to “Other files”."));
    } else if (takesFiles) {
      sourcesOfTransfer(transfer).then(
        (sources) => this.checkNew(sources),
        () =>
          this.showNotice(
            this.translator.tr("That could not be opened. Use the buttons to choose it."),
          ),
      );
    } else {
      this.acceptText(text);
    }
  }

  /**
   * Puts pasted or dropped text in the text box, where it can be edited. If the box was empty, the
   * text is checked at once. Otherwise it is appended to what the user has typed.
   */
  private acceptText(text: string): void {
    const box = this.home.text;
    const wasEmpty = !box.value.trim();
    box.value = wasEmpty ? text : `${box.value}\n\n${text}`;
    if (wasEmpty) this.checkNew(text.trim() ? [sourceOfText(text)] : []);
    else box.focus();
  }

  private setLanguage(language: Language): void {
    const translator = (this.translator = new Translator(language, words[language]));
    document.documentElement.lang = language;
    document.title = translator.tr("Xiangqi record checker");
    const languages = select(translator.tr("Language"), LANGUAGES, (chosen) => {
      storeValue("language", chosen, "localStorage");
      this.saveState();
      this.setLanguage(chosen);
      // Faults are translated during the check, so a new language needs a new check.
      if (this.results) this.check(this.sources, this.saved.choices, this.saved.place);
    });
    languages.value = language;
    this.home = homeScreen(
      translator,
      (sources) => this.checkNew(sources),
      () => this.go("results"),
      (begin) => this.showOwnGames(begin),
    );
    this.home.text.value = this.saved.typed;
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
      button({}, toggle, this.translator.tr("Libraries and their licences")),
      notices,
    );
  }

  /**
   * Switches screens. Each screen is a history entry, so that Back returns to the previous screen.
   */
  private go(screen: "home" | "results"): void {
    if (isOnResults() && screen === "results") history.replaceState({ screen }, "");
    else history.pushState({ screen }, "");
    this.showScreen();
  }

  private showScreen(): void {
    const showsResults = this.results !== undefined && isOnResults();
    if (showsResults !== this.root.matches(".shows-results")) this.showNotice();
    this.root.classList.toggle("shows-results", showsResults);
    const hadResults = this.home.element.hidden;
    this.home.element.hidden = showsResults;
    this.home.resume.hidden = !this.results;
    const count = showsResults ? 0 : this.edits.all().length;
    this.home.ownGames.hidden = count === 0;
    this.home.ownGames.textContent = this.translator.tr("My edited games ({count})", { count });
    if (this.results) this.results.element.hidden = !showsResults;
    if (hadResults && !showsResults) this.home.resume.focus();
  }

  /**
   * Checks files that the user has just given. If they are the same files as last time, the choices
   * and the open game are restored. Other files keep the rule set, but automatic repair is turned
   * off.
   */
  private checkNew(sources: readonly Source[]): void {
    const { saved } = this;
    if (sources.length === 0) {
      this.showNotice(this.translator.tr("There is no file or text in that."));
      return;
    }
    this.saveState();
    const isSame = sources[0]?.name !== "-" && firstNamesOf(sources) === saved.firstNames;
    const { rules, chosen } = saved.choices;
    this.goToNewResults();
    if (isSame) this.check(sources, saved.choices, saved.place);
    else this.check(sources, { rules, chosen }, undefined);
  }

  /** Lists every edited game, and begins a new one if that is asked for. */
  private showOwnGames(begin?: "game" | "position"): void {
    this.goToNewResults();
    this.check([], { rules: this.saved.choices.rules }, undefined, (results) => {
      if (begin) results.editNewGame(begin === "position" ? unfinishedSetup() : undefined);
    });
  }

  private goToNewResults(): void {
    forgetEditorRequest();
    this.showNotice();
    this.results?.close();
    this.results = undefined;
    this.go("results");
  }

  private check(
    sources: readonly Source[],
    choices: CheckChoices,
    place: ViewerState | undefined,
    afterwards?: (results: Results) => void,
  ): void {
    Object.assign(this.saved, { choices, place, firstNames: firstNamesOf(sources) });
    this.sources = sources;
    this.kept.replace(sources);
    this.ready
      .then(
        async ([lists, viewerData]) => {
          const notice = this.notice.firstChild?.textContent ?? "";
          this.results?.close();
          const results = new Results({
            translator: this.translator,
            checker: this.checker,
            lists,
            viewerData,
            edits: this.edits,
            sources,
            choices,
            place,
            goHome: () => this.go("home"),
            checkAgain: (changed, at) => {
              this.showNotice();
              this.check(sources, changed, at);
            },
          });
          this.results = results;
          this.home.element.after(results.element);
          this.showScreen();
          this.showNotice(notice);
          await results.check();
          if (results === this.results) afterwards?.(results);
          await this.kept.save();
        },
        () => undefined,
      )
      .catch((error: unknown) => this.showNotice(failureMessage(this.translator, error)));
  }
}

new App(document.getElementById("app") ?? document.body);
