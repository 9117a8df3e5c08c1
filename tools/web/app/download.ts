// The dialog that writes games in another format, and says what did not go into the file.
import type { Notation, Place, Program } from "../module/api";
import { button, fill, html, select } from "../viewer/dom";
import type { Child } from "../viewer/dom";
import type { Speaker } from "../viewer/language";
import { notationNames } from "../viewer/names";
import type { Checker } from "./checker";
import { JobBar } from "./job";
import type { ConvertedDownload, Download, Lists, PageDownload, Selection } from "./protocol";

/** The games that can be chosen, by their rows. */
export interface Scopes {
  all: number;
  found: readonly number[];
  current: number;
}

const MOST_NAMED = 50;
/** Those that have no move text, or only their own kind of it. */
const WITHOUT_NOTATION = [
  "xqf",
  "cbr",
  "cbl",
  "cbf",
  "dhtmlxq",
  "wxf",
  "fen",
  "csv",
  "for:excel",
  "for:xboard",
  "for:pychess",
];

export function placeName(speaker: Speaker, { file, game }: Place): string {
  if (file === "-") return speaker.tr("game {number}", { number: game });
  return game > 1 ? speaker.tr("{file}, game {number}", { file, number: game }) : file;
}

function formatNames(speaker: Speaker, lists: Lists): Record<string, string> {
  const names = new Map([
    ["jsonl", "JSON Lines"],
    ["dhtmlxq", "DhtmlXQ (UBB)"],
    ["moves", speaker.tr("Moves only, a line for each game")],
    ["uci", speaker.tr("UCI lines for an engine")],
    ["fen", speaker.tr("FEN of each last position")],
    ["positions", speaker.tr("Every position, for training")],
  ]);
  const programs: Record<Program, string> = {
    xqwizard: speaker.tr("For XQWizard"),
    ccbridge: speaker.tr("For CCBridge"),
    xboard: speaker.tr("For XBoard"),
    pychess: speaker.tr("For PyChess"),
    excel: speaker.tr("For Excel"),
  };
  return {
    ...Object.fromEntries(
      lists.writableFormats.map(({ name }) => [name, names.get(name) ?? name.toUpperCase()]),
    ),
    page: speaker.tr("Web page that plays the games"),
    handout: speaker.tr("Handout for print, with solutions"),
    ...Object.fromEntries(Object.entries(programs).map(([name, words]) => [`for:${name}`, words])),
  };
}

export class DownloadDialog {
  readonly element: HTMLDialogElement;
  private readonly fields;
  private readonly bar: JobBar;
  private readonly start: HTMLButtonElement;
  private readonly report = html("div", { class: "report", role: "status" });
  private scopes: Scopes = { all: 0, found: [], current: 0 };
  private address = "";

  constructor(
    private readonly speaker: Speaker,
    private readonly checker: Checker,
    private readonly lists: Lists,
  ) {
    const field = (label: string, names: Record<string, string>): HTMLSelectElement =>
      select(label, names, () => this.update());
    const encodings = lists.writableEncodings.map((name): [string, string] => [
      name,
      name.toUpperCase(),
    ]);
    this.fields = {
      games: field(speaker.tr("Which games"), {
        all: "",
        found: "",
        current: speaker.tr("The game that is open"),
      }),
      format: field(speaker.tr("Format"), formatNames(speaker, lists)),
      notation: field(speaker.tr("Notation"), {
        "": speaker.tr("The usual one"),
        ...notationNames(speaker),
      }),
      encoding: field(speaker.tr("Encoding"), Object.fromEntries(encodings)),
      broken: field(speaker.tr("Games with a bad move"), {
        skip: speaker.tr("Leave them out"),
        truncate: speaker.tr("Keep them up to that move"),
      }),
      ply: html("input", {
        type: "number",
        min: 0,
        max: 999_999_999,
        value: 0,
        required: "",
        "aria-label": speaker.tr("Position after this many plies"),
      }),
    };
    this.bar = new JobBar(speaker, checker);
    this.start = button({ class: "primary" }, () => void this.write(), speaker.tr("Download"));
    const title = speaker.tr("Download the games");
    this.element = html(
      "dialog",
      { "aria-label": title },
      html("h2", {}, title),
      ...Object.values(this.fields).map((input) =>
        html("label", {}, html("span", {}, input.getAttribute("aria-label") ?? ""), input),
      ),
      this.report,
      html(
        "div",
        { class: "buttons" },
        this.bar.element,
        button({}, () => this.element.close(), speaker.tr("Close")),
        this.start,
      ),
    );
    this.element.addEventListener("close", () => {
      if (this.start.disabled) checker.stop();
    });
  }

  open(scopes: Scopes): void {
    this.scopes = scopes;
    const [all, found] = this.fields.games.options;
    if (all && found) {
      all.text = this.speaker.tr("All");
      found.text = this.speaker.tr("The {count} found in the list", { count: scopes.found.length });
      found.hidden = found.disabled =
        scopes.found.length === scopes.all || scopes.found.length === 0;
      if (found.hidden && found.selected) all.selected = true;
    }
    this.update();
    this.element.showModal();
  }

  /** Offers only the choices that the format has. */
  private update(): void {
    const format = this.fields.format.value;
    const shown = {
      games: this.scopes.all > 1,
      notation: !WITHOUT_NOTATION.includes(format),
      encoding: this.lists.writableFormats.some(
        ({ name, anyEncoding }) => name === format && anyEncoding,
      ),
      broken: format !== "page" && format !== "handout",
      ply: format === "handout",
    };
    for (const [name, isShown] of Object.entries(shown)) {
      const field = this.fields[name as keyof typeof shown];
      field.disabled = !isShown;
    }
    fill(this.report);
  }

  private selection(): Selection {
    const scope = this.fields.games.value;
    return scope === "found"
      ? this.scopes.found
      : scope === "current"
        ? [this.scopes.current]
        : "all";
  }

  private async write(): Promise<void> {
    const { fields, checker } = this;
    if (!fields.ply.reportValidity()) return;
    const chosen = (field: HTMLSelectElement): string | undefined =>
      field.disabled ? undefined : field.value || undefined;
    const format = fields.format.value;
    const notation = chosen(fields.notation) as Notation | undefined;
    fill(this.report);
    this.start.disabled = true;
    const outcome = await this.bar.run<ConvertedDownload | PageDownload>((advance) => {
      if (format === "page") return checker.page({ notation }, this.selection(), advance);
      if (format === "handout")
        return checker.page(
          { notation, handout: true, ply: fields.ply.valueAsNumber },
          this.selection(),
          advance,
        );
      const target = format.startsWith("for:")
        ? { for: format.slice("for:".length) as Program }
        : { to: format };
      const onError = fields.broken.value as "skip" | "truncate";
      return checker.convert(
        { ...target, notation, outputEncoding: chosen(fields.encoding), onError },
        this.selection(),
        advance,
      );
    });
    this.start.disabled = false;
    this.start.focus();
    if (typeof outcome === "string") {
      fill(this.report, html("p", { class: "error" }, outcome));
      return;
    }
    const file = "download" in outcome ? outcome.download : outcome;
    const link = file && outcome.written > 0 && this.linkTo(file);
    fill(
      this.report,
      link
        ? html("p", {}, link)
        : html("p", { class: "error" }, this.speaker.tr("There was no game to write.")),
      ...this.account(outcome),
      ...outcome.unreadable.map((why) => html("p", { class: "error" }, why)),
    );
    if (link) link.click();
  }

  /** It stays, for a browser that lets only a real click start a download. */
  private linkTo({ name, blob }: Download): HTMLAnchorElement {
    URL.revokeObjectURL(this.address);
    this.address = URL.createObjectURL(blob);
    return html("a", { href: this.address, download: name }, name);
  }

  private account(outcome: ConvertedDownload | PageDownload): Child[] {
    const { written, leftOut, cut, lost, endEarly } = {
      cut: [],
      lost: [],
      endEarly: [],
      ...outcome,
    };
    const { speaker } = this;
    const listing = (heading: string, lines: string[]): Child =>
      lines.length > 0 &&
      html(
        "details",
        { open: "" },
        html("summary", { class: "warning" }, heading),
        html(
          "ul",
          {},
          ...lines.slice(0, MOST_NAMED).map((line) => html("li", {}, line)),
          lines.length > MOST_NAMED && html("li", {}, "…"),
        ),
      );
    return [
      written > 0 &&
        html(
          "p",
          { class: "good" },
          speaker.trn("{count} game written", "{count} games written", written),
        ),
      listing(
        speaker.tr("{count} left out", { count: leftOut.length }),
        leftOut.map((game) => `${placeName(speaker, game)}: ${game.why}`),
      ),
      listing(
        speaker.tr("{count} cut at a bad move", { count: cut.length }),
        cut.map((game) => placeName(speaker, game)),
      ),
      listing(
        speaker.tr("{count} too short, and shown at their last position", {
          count: endEarly.length,
        }),
        endEarly.map((game) => placeName(speaker, game)),
      ),
      listing(
        speaker.tr("What the file could not hold"),
        lost.map(
          ({ what, games }) => `${what} (${speaker.trn("{count} game", "{count} games", games)})`,
        ),
      ),
    ];
  }
}
