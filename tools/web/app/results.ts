// The app's second screen: a summary of the check, its settings and actions, and the viewer.
import type { ViewerData } from "../module/engine";
import { SEVERITIES, tagsOf } from "../viewer/data";
import type { GameData, Severity } from "../viewer/data";
import { button, fill, html, icon, select } from "../viewer/dom";
import { kindByTags } from "../viewer/game-list";
import type { Entry } from "../viewer/game-list";
import type { Translator } from "../viewer/language";
import { Viewer } from "../viewer/viewer";
import type { ViewerState } from "../viewer/viewer";
import type { Checker } from "./checker";
import { placeName } from "./dialog";
import { DownloadDialog } from "./download";
import { EditorDialog, whenEditorIsDone } from "./editor-dialog";
import type { EditorRequest } from "./editor-dialog";
import { newEditId } from "./edits";
import type { Edits } from "./edits";
import { JobBar, chooseAgain, failureMessage } from "./job";
import { ListedEdits, usualNotation } from "./listed-edits";
import type { CheckChoices, Lists, Row, Skipped, Source } from "./protocol";
import { reportDialog, sectionsOf } from "./report";

/** The most messages about unchecked input that the screen shows. The report lists all of them. */
const MAX_ALERTS_SHOWN = 3;

function entryOf(row: Row, isEdited = false): Entry {
  const { file, result, message } = row;
  // Avoid counting twice: a game with a guess is not also "repaired", and a game with an error is
  // not also "with warnings".
  const has: Record<Severity, unknown> = {
    error: row.errors,
    guess: row.guesses,
    repair: row.repairs && !row.guesses,
    warning: row.warnings && !row.errors,
  };
  return {
    kind: row.game === 0 ? "file" : kindByTags(row.tags),
    file: file === "-" ? undefined : file,
    tags: tagsOf(row),
    result,
    severities: SEVERITIES.filter((severity) => has[severity]),
    message,
    isEdited,
  };
}

export interface ResultsOptions {
  translator: Translator;
  checker: Checker;
  lists: Lists;
  viewerData: ViewerData;
  edits: Edits;
  /** If there are none, the results list the user's edited games. */
  sources: readonly Source[];
  choices: CheckChoices;
  /** The game, move and search to return to, from the previous check of the same sources. */
  place: ViewerState | undefined;
  goHome(): void;
  checkAgain(choices: CheckChoices, place: ViewerState): void;
}

export class Results {
  readonly element: HTMLElement;
  private readonly rows: Row[] = [];
  private readonly skipped: Skipped[] = [];
  private troubles: string[] = [];
  private isComplete = false;
  private readonly summary = html("p", { class: "summary", role: "status", tabindex: -1 });
  private readonly alerts = html("div", { class: "troubles", role: "alert" });
  private readonly host = html("div", { hidden: "" });
  private readonly listeners = new AbortController();
  private readonly bar: JobBar;
  private readonly buttons: Record<
    "repair" | "report" | "new" | "edit" | "download",
    HTMLButtonElement
  >;
  private readonly editBar = html("p", { class: "edit-bar" });
  private readonly listedEdits: ListedEdits;
  private editor: EditorDialog | undefined;
  private readonly viewer: Viewer;

  constructor(private readonly options: ResultsOptions) {
    const { translator, checker, viewerData, place, choices } = options;
    const { chosen = [] } = choices;
    this.bar = new JobBar(translator, checker);
    this.listedEdits = new ListedEdits(
      options.edits,
      checker,
      this.rows,
      (index, row) => this.setRow(index, row),
      this.listeners.signal,
    );
    this.viewer = new Viewer(this.host, (index) => this.gameAt(index), {
      translator,
      ...viewerData,
      ownsPage: true,
      state: place,
      opened: () => this.offerEditing(),
      choose: (id, isChosen) =>
        this.checkAgainWith({
          chosen: isChosen ? [...chosen, id] : chosen.filter((each) => each !== id),
        }),
    });
    const hidden = (label: string, kind = ""): HTMLButtonElement =>
      html("button", { type: "button", class: kind, hidden: "" }, label);
    this.buttons = {
      repair: hidden(choices.repair ? translator.tr("Guess the rest") : translator.tr("Repair")),
      report: hidden(translator.tr("Report…")),
      new: hidden(translator.tr("New game")),
      edit: hidden(translator.tr("Edit")),
      download: hidden(translator.tr("Download…"), "primary"),
    };
    this.buttons.repair.addEventListener("click", () =>
      this.checkAgainWith({ repair: choices.repair ? "guess" : "sure" }),
    );
    this.buttons.new.addEventListener("click", () => this.editNewGame());
    this.buttons.edit.addEventListener("click", () => void this.editOpenGame());
    const labelled = (name: "back" | "settings", label: string, action: () => void): HTMLElement =>
      button({ class: name, "aria-label": label }, action, icon(name), html("span", {}, label));
    const settings = labelled("settings", translator.tr("Settings"), () => {
      const isShown = document.body.classList.toggle("shows-settings");
      settings.setAttribute("aria-expanded", String(isShown));
    });
    settings.setAttribute("aria-expanded", String(document.body.matches(".shows-settings")));
    this.element = html(
      "main",
      { class: "results" },
      html(
        "div",
        { class: "status" },
        this.summary,
        this.bar.element,
        html("span", { class: "choices" }, ...this.settingsControls()),
        html(
          "span",
          { class: "buttons" },
          labelled("back", translator.tr("Other files"), () => options.goHome()),
          settings,
          ...Object.values(this.buttons),
        ),
      ),
      this.alerts,
      this.editBar,
      this.host,
    );
  }

  /** The viewer's state. Until the check reaches the game to return to, this is the saved state. */
  get place(): ViewerState {
    const { state } = this.viewer;
    const { place } = this.options;
    return state.game < 0 && place ? { ...place, search: state.search } : state;
  }

  async check(): Promise<void> {
    const { translator, checker, sources, choices } = this.options;
    this.summary.textContent = translator.tr("Checking…");
    this.summary.focus({ preventScroll: true });
    // aria-busy makes a screen reader wait for the final count instead of reading every update.
    this.summary.setAttribute("aria-busy", "true");
    const outcome = await this.bar.run((advance) =>
      checker.check(
        sources,
        translator.language,
        (rows, fraction, skipped) => {
          advance(fraction);
          for (const file of skipped) this.skipped.push(file);
          this.add(rows);
        },
        choices,
      ),
    );
    await whenEditorIsDone();
    if (!this.isClosed()) await this.listedEdits.attach(sources);
    if (this.isClosed()) return;
    this.troubles =
      typeof outcome === "string"
        ? [outcome]
        : outcome.unreadable.map((file) => chooseAgain(translator, file));
    this.isComplete = this.troubles.length === 0;
    const shown = this.troubles.slice(0, MAX_ALERTS_SHOWN);
    fill(this.alerts, ...shown.map((trouble) => html("p", {}, trouble)));
    this.summarise();
    this.offerActions();
    this.summary.removeAttribute("aria-busy");
    // Open a game if none is shown: stopping a check also cancels the loading of a game, and the
    // game to return to may never have been reached.
    const { current } = this.viewer;
    if (this.rows.length > 0 && (current < 0 || (!this.isComplete && !this.viewer.showsGame())))
      void this.viewer.open(Math.max(0, current));
  }

  /** Opens the editor on a new game, or on the setting up of this position. Call it after `check`. */
  editNewGame(setup?: string): void {
    this.editor?.edit({ id: newEditId(), setup });
  }

  /** Searches the list of games. Returns false if there are too few games to have a list. */
  search(query: string): boolean {
    if (this.rows.length > 1) this.viewer.find(query);
    return this.rows.length > 1;
  }

  close(): void {
    this.listeners.abort();
    this.viewer.close();
    this.options.checker.stop();
    this.element.remove();
  }

  private async editOpenGame(): Promise<void> {
    await whenEditorIsDone();
    await this.viewer.whenOpen;
    const { game, address } = this.viewer.state;
    if (!this.isClosed())
      this.editor?.edit({ id: this.listedEdits.idOf(game), row: game, address });
  }

  private isClosed(): boolean {
    return this.listeners.signal.aborted;
  }

  private settingsControls(): HTMLElement[] {
    const { translator, lists, choices, sources } = this.options;
    const modes = {
      none: translator.tr("Leave it as written"),
      sure: translator.tr("Repair what is certain"),
      guess: translator.tr("Repair, and guess the rest"),
    };
    const repairs = select(translator.tr("Repairs"), modes, (mode) =>
      this.checkAgainWith({ repair: mode === "none" ? undefined : mode }),
    );
    repairs.value = choices.repair ?? "none";
    const ruleSets = {
      wxf: translator.tr("WXF rules"),
      cxa2020: translator.tr("Chinese rules, 2020"),
      cxa: translator.tr("Chinese rules, 2011"),
    };
    const rules = select(translator.tr("Rules on repetition"), ruleSets, (chosen) =>
      this.checkAgainWith({ rules: chosen }),
    );
    rules.value = choices.rules ?? "wxf";
    const names = {
      "": translator.tr("Find the encoding"),
      ...Object.fromEntries(lists.readableEncodings.map((name) => [name, name.toUpperCase()])),
    };
    const encodings = select<string>(translator.tr("Encoding of the files"), names, (name) =>
      this.checkAgainWith({ encoding: name || undefined }),
    );
    encodings.value = choices.encoding ?? "";
    // Pasted text is already Unicode, so there is no encoding to choose.
    encodings.hidden = sources.every(({ name }) => name === "-");
    repairs.hidden = sources.length === 0;
    return [repairs, rules, encodings];
  }

  private checkAgainWith(checkAgainWith: CheckChoices): void {
    const { place } = this;
    // A repair may renumber the later moves, so forget the current move. The game then opens at the
    // repair.
    const mayBeRepaired = this.viewer.list.entries[place.game]?.severities.length;
    if (mayBeRepaired && ("repair" in checkAgainWith || "chosen" in checkAgainWith))
      place.address = undefined;
    this.options.checkAgain({ ...this.options.choices, ...checkAgainWith }, place);
  }

  private add(rows: readonly Row[]): void {
    if (rows.length === 0) return;
    for (const row of rows) this.rows.push(row);
    this.host.hidden = false;
    this.viewer.add(
      rows.map((row, i) => entryOf(row, this.listedEdits.has(this.rows.length - rows.length + i))),
    );
    const { game = 0, address } = this.options.place ?? {};
    if (this.viewer.current < 0 && game < this.rows.length)
      void this.viewer.open(Math.max(0, game), address);
    this.summarise();
  }

  private setRow(index: number, row: Row): void {
    if (this.isClosed()) return;
    if (index === this.rows.length) {
      this.add([row]);
      return;
    }
    const { viewer } = this;
    this.rows[index] = row;
    viewer.list.replace(index, entryOf(row, this.listedEdits.has(index)));
    this.summarise();
    const { game, address } = this.options.place ?? {};
    if (index === viewer.current) void viewer.open(index, game === index ? address : undefined);
  }

  /** Shows the game that was edited, at the move at which the editor was left. */
  private async showEdited(request: EditorRequest): Promise<void> {
    const { sources, edits, choices } = this.options;
    const index = await this.listedEdits.refresh(request);
    if (this.isClosed()) return;
    if (index === undefined) {
      if (this.rows.length === 0) history.back();
    } else if (sources.length === 0 && !edits.find(request.id)) {
      this.options.checkAgain(choices, { ...this.place, game: 0, address: undefined });
    } else {
      void this.viewer.open(index, request.address);
    }
    this.offerButtons();
  }

  /** Offers to edit the open game, and says what state the edits are in. */
  private offerEditing(): void {
    const { translator, sources, choices } = this.options;
    const { current } = this.viewer;
    this.buttons.edit.hidden = !this.editor || !this.rows[current]?.game;
    const discard = (): void => {
      const question = sources.length
        ? translator.tr("Discard your edits of this game? That cannot be undone.")
        : translator.tr("Delete this game from the browser? That cannot be undone.");
      if (!confirm(question)) return;
      this.listedEdits.discard(current);
      this.offerButtons();
      if (sources.length === 0)
        this.options.checkAgain(choices, {
          ...this.place,
          game: Math.max(0, current - 1),
          address: undefined,
        });
    };
    const unsaved = this.listedEdits.countUnsaved();
    fill(
      this.editBar,
      unsaved > 0 &&
        html(
          "span",
          { class: "warning" },
          translator.trn(
            "{count} edited game is not downloaded yet",
            "{count} edited games are not downloaded yet",
            unsaved,
          ),
        ),
      this.listedEdits.has(current) &&
        button(
          {},
          discard,
          sources.length ? translator.tr("Discard the edits") : translator.tr("Delete this game"),
        ),
    );
  }

  private offerButtons(): void {
    const { translator, choices, sources } = this.options;
    const { rows, skipped, troubles, buttons } = this;
    const { all, error, warning } = this.viewer.list.counts;
    buttons.repair.hidden =
      sources.length === 0 ||
      choices.repair === "guess" ||
      error.games + (choices.repair ? 0 : warning.games) === 0;
    buttons.report.hidden = sectionsOf(translator, { rows, skipped, troubles }).length === 0;
    buttons.new.hidden = sources.length > 0;
    buttons.download.hidden = all.games === 0;
    this.offerEditing();
  }

  private editorDialog(): EditorDialog {
    const { translator, viewerData, choices } = this.options;
    const options = { rules: choices.rules, language: translator.language };
    return new EditorDialog(
      {
        translator,
        shapes: viewerData.shapes,
        preferences: this.viewer.preferences,
        load: async (request) => {
          const { game, bytes } = await this.listedEdits.load(request, options);
          await this.viewer.whenOpen;
          return {
            game,
            bytes,
            notation:
              (bytes ? this.viewer.notation : this.viewer.preferences.notation) ??
              usualNotation(options),
          };
        },
        closed: (request) => this.showEdited(request),
      },
      this.listeners.signal,
    );
  }

  private offerActions(): void {
    const { translator, checker, lists } = this.options;
    const { rows, skipped, troubles, viewer, buttons, listedEdits } = this;
    const findings = { rows, skipped, troubles };
    const { signal } = this.listeners;
    const dialogs = {
      report: reportDialog(translator, () => findings, signal),
      download: new DownloadDialog(
        translator,
        checker,
        lists,
        () => ({
          rows,
          troubles,
          found: viewer.list.found,
          current: viewer.current,
          notation: viewer.notation,
          isEdited: (index) => listedEdits.has(index),
          saved: (indexes) => {
            listedEdits.markDownloaded(indexes);
            this.offerEditing();
          },
        }),
        signal,
      ),
    };
    this.editor = this.editorDialog();
    this.element.append(this.editor.element);
    this.editor.layer.follow();
    this.offerButtons();
    for (const name of ["report", "download"] as const) {
      const { element, layer } = dialogs[name];
      this.element.append(element);
      buttons[name].addEventListener(
        "click",
        () => void whenEditorIsDone().then(() => layer.open()),
      );
      layer.follow();
    }
  }

  /**
   * Loads a row's game. Its `file` becomes the full path with the game's number, so that a fault
   * card tells the user where to look.
   */
  private async gameAt(index: number): Promise<GameData> {
    const { translator, checker } = this.options;
    const game = await checker.view(index).catch((error: unknown) => {
      throw new Error(failureMessage(translator, error));
    });
    const row = this.rows[index];
    return row && row.file !== "-" ? { ...game, file: placeName(translator, row) } : game;
  }

  /**
   * Shows the counts of games and faults. Each count equals the list's length under that filter.
   */
  private summarise(): void {
    const { translator, choices } = this.options;
    const { all, edited, error, guess, repair, warning } = this.viewer.list.counts;
    const part = (kind: string, words: string): HTMLElement => html("span", { class: kind }, words);
    const skipped = this.skipped.length;
    fill(
      this.summary,
      html("b", {}, translator.trn("{count} game", "{count} games", all.games)),
      edited.games > 0 &&
        this.options.sources.length > 0 &&
        part("", translator.tr("{count} edited", { count: edited.games })),
      (repair.games > 0 || (choices.repair !== undefined && guess.games === 0)) &&
        part(
          repair.games > 0 ? "good" : "faint",
          translator.tr("{count} repaired", { count: repair.games }),
        ),
      guess.games > 0 &&
        part("warning", translator.tr("{count} repaired by a guess", { count: guess.games })),
      // Only a check that read all of its input may claim that there are no errors.
      this.isComplete &&
        all.games > 0 &&
        error.games + error.files === 0 &&
        part("good", translator.tr("no errors")),
      error.games > 0 &&
        part("error", translator.tr("{count} with errors", { count: error.games })),
      error.files > 0 &&
        part("error", translator.trn("{count} faulty file", "{count} faulty files", error.files)),
      warning.games > 0 &&
        part("warning", translator.tr("{count} with warnings", { count: warning.games })),
      warning.files > 0 &&
        part(
          "warning",
          translator.trn(
            "{count} file with a warning",
            "{count} files with warnings",
            warning.files,
          ),
        ),
      skipped > 0 &&
        part("faint", translator.trn("{count} file skipped", "{count} files skipped", skipped)),
    );
  }
}
