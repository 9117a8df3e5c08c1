// The screen after files were given: their verdicts, and the viewer.
import { button, fill, html, select } from "../viewer/dom";
import { tagsOf } from "../viewer/data";
import type { GameData } from "../viewer/data";
import type { Entry } from "../viewer/game-list";
import type { Speaker } from "../viewer/language";
import { Viewer } from "../viewer/viewer";
import type { Checker } from "./checker";
import { DownloadDialog, placeName } from "./download";
import { JobBar } from "./job";
import type { CheckChoices, Lists, Row, Source } from "./protocol";

function entryOf(row: Row): Entry {
  const { file, result, ok, warnings, repairs, message } = row;
  const verdict = !ok ? "error" : repairs > 0 ? "repair" : warnings > 0 ? "warning" : "sound";
  return {
    file: file === "-" ? undefined : file,
    tags: tagsOf(row),
    result,
    verdict,
    message: message || undefined,
  };
}

export class Results {
  readonly element: HTMLElement;
  private readonly rows: Row[] = [];
  private readonly counts = { games: 0, broken: 0, faultyFiles: 0, warnings: 0, repaired: 0 };
  private readonly summary = html("p", { class: "summary", role: "status", tabindex: -1 });
  private readonly troubles = html("div", { class: "troubles", role: "alert" });
  private readonly host = html("div", { hidden: "" });
  private readonly bar: JobBar;
  private readonly downloadButton: HTMLButtonElement;
  private readonly repairChoice: HTMLElement;
  private readonly viewer: Viewer;

  constructor(
    private readonly speaker: Speaker,
    private readonly checker: Checker,
    { lists, variants }: { lists: Lists; variants: string },
    goHome: () => void,
    private readonly choices: CheckChoices,
    checkAgain: (choices: CheckChoices) => void,
  ) {
    const { repair, rules } = choices;
    this.bar = new JobBar(speaker, checker);
    this.viewer = new Viewer(this.host, (index) => this.gameAt(index), {
      speaker,
      variants,
      takesAllKeys: true,
    });
    const dialog = new DownloadDialog(speaker, checker, lists);
    const download = (): void =>
      dialog.open({
        all: this.rows.length,
        found: this.viewer.list.found,
        current: this.viewer.current,
      });
    this.downloadButton = button(
      { class: "primary", hidden: "" },
      download,
      speaker.tr("Download…"),
    );
    const modes = {
      sure: speaker.tr("Repair what is certain"),
      guess: speaker.tr("Repair, and guess the rest"),
      none: speaker.tr("Leave it as written"),
    };
    const modeList = select(speaker.tr("Repairs"), modes, (mode) =>
      checkAgain({ rules, repair: mode === "none" ? undefined : mode }),
    );
    modeList.value = repair ?? "none";
    this.repairChoice = repair
      ? modeList
      : button({ hidden: "" }, () => checkAgain({ rules, repair: "sure" }), speaker.tr("Repair"));
    const ruleSets = {
      wxf: speaker.tr("WXF rules"),
      cxa2020: speaker.tr("Chinese rules, 2020"),
      cxa: speaker.tr("Chinese rules, 2011"),
    };
    const ruleList = select(speaker.tr("Rules on repetition"), ruleSets, (chosen) =>
      checkAgain({ repair, rules: chosen }),
    );
    ruleList.value = rules ?? "wxf";
    const buttons = html(
      "span",
      { class: "buttons" },
      this.repairChoice,
      ruleList,
      button({}, goHome, speaker.tr("Other files")),
      this.downloadButton,
    );
    this.element = html(
      "main",
      { class: "results" },
      html("div", { class: "status" }, this.summary, this.bar.element, buttons),
      this.troubles,
      this.host,
      dialog.element,
    );
  }

  async check(sources: readonly Source[]): Promise<void> {
    const { speaker } = this;
    this.summary.textContent = speaker.tr("Checking…");
    this.summary.focus();
    // A screen reader waits for the last count.
    this.summary.setAttribute("aria-busy", "true");
    const outcome = await this.bar.run((advance) =>
      this.checker.check(
        sources,
        speaker.language,
        (rows, fraction) => {
          advance(fraction);
          this.add(rows);
        },
        this.choices,
      ),
    );
    const troubles = typeof outcome === "string" ? [outcome] : outcome.unreadable;
    fill(this.troubles, ...troubles.map((trouble) => html("p", {}, trouble)));
    this.summarise(troubles.length === 0, typeof outcome === "string" ? 0 : outcome.skipped);
    this.summary.removeAttribute("aria-busy");
    if (this.counts.broken + this.counts.warnings > 0) this.repairChoice.hidden = false;
    this.downloadButton.hidden = this.counts.games === 0;
    // Stopping also ends the loading of a game.
    if (typeof outcome === "string" && this.viewer.current >= 0 && !this.viewer.showsGame())
      void this.viewer.open(this.viewer.current);
  }

  close(): void {
    this.viewer.close();
    this.checker.stop();
  }

  private add(rows: readonly Row[]): void {
    if (rows.length === 0) return;
    for (const row of rows) {
      this.rows.push(row);
      if (row.game > 0) ++this.counts.games;
      if (!row.ok) ++this.counts[row.game > 0 ? "broken" : "faultyFiles"];
      if (row.repairs > 0) ++this.counts.repaired;
      this.counts.warnings += row.warnings;
    }
    this.host.hidden = false;
    this.viewer.add(rows.map(entryOf));
    if (this.viewer.current < 0) void this.viewer.open(0);
    this.summarise(false, 0);
  }

  /** Here a fault must lead to its file, so that has its folders and the game's number. */
  private async gameAt(index: number): Promise<GameData> {
    const [game, row] = [await this.checker.view(index), this.rows[index]];
    return row && row.file !== "-" ? { ...game, file: placeName(this.speaker, row) } : game;
  }

  /** Only a check that reached the end can say that all is sound. */
  private summarise(isWhole: boolean, skipped: number): void {
    const { speaker } = this;
    const { games, broken, faultyFiles, warnings, repaired } = this.counts;
    const part = (kind: string, words: string): HTMLElement => html("span", { class: kind }, words);
    const isSound = isWhole && games > 0 && broken + faultyFiles === 0;
    fill(
      this.summary,
      html("b", {}, speaker.trn("{count} game", "{count} games", games)),
      this.choices.repair &&
        part(repaired > 0 ? "good" : "faint", speaker.tr("{count} repaired", { count: repaired })),
      isSound && part("good", speaker.tr("no errors")),
      broken > 0 && part("error", speaker.tr("{count} with errors", { count: broken })),
      faultyFiles > 0 &&
        part("error", speaker.trn("{count} faulty file", "{count} faulty files", faultyFiles)),
      warnings > 0 && part("warning", speaker.trn("{count} warning", "{count} warnings", warnings)),
      skipped > 0 &&
        part("faint", speaker.trn("{count} file skipped", "{count} files skipped", skipped)),
    );
  }
}
