// The dialog that writes games in another format, and says what did not go into the file.
import type { Notation, Place, Program, Theme } from "../module/api";
import { button, fill, html, select } from "../viewer/dom";
import type { Child } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import { dialogLayer } from "../viewer/layer";
import type { Layer } from "../viewer/layer";
import { notationNames } from "../viewer/names";
import type { Checker } from "./checker";
import { listing, placeName, save } from "./dialog";
import { formatNames, notationsOf } from "./formats";
import { JobBar, chooseAgain } from "./job";
import type { Lists, Row, Selection, Written } from "./protocol";

/** What the results show as the dialog opens. */
export interface OnScreen {
  rows: readonly Row[];
  /** Why the sources may hold more games than are listed. */
  troubles: readonly string[];
  found: readonly number[];
  current: number;
  notation: Notation | undefined;
  isEdited(index: number): boolean;
  /** Told the rows of which a download holds everything. */
  saved(indexes: readonly number[]): void;
}

type Scope = "all" | "sound" | "found" | "edited" | "current";

/** The formats that hold all of a game, even its bad moves. */
const WHOLE_FORMATS = ["pgn", "jsonl"];

export class DownloadDialog {
  readonly element: HTMLDialogElement;
  readonly layer: Layer;
  private readonly fields;
  private lastFormat = "";
  private readonly bar: JobBar;
  private readonly start: HTMLButtonElement;
  private readonly report = html("div", { class: "report", role: "status" });

  constructor(
    private readonly translator: Translator,
    private readonly checker: Checker,
    private readonly lists: Lists,
    private readonly onScreen: () => OnScreen,
    signal: AbortSignal,
  ) {
    const field = (label: string, names: Record<string, string>): HTMLSelectElement =>
      select(label, names, () => {
        if (this.format() !== this.lastFormat) this.keepEditedGames();
        this.update();
      });
    const encodings = lists.writableEncodings.map((name): [string, string] => [
      name,
      name.toUpperCase(),
    ]);
    const { common, others } = formatNames(translator, lists);
    this.fields = {
      games: field(translator.tr("Which games"), {
        all: "",
        sound: "",
        found: "",
        edited: "",
        current: "",
      }),
      format: field(translator.tr("Format"), { ...common, more: translator.tr("More formats…") }),
      otherFormat: field(translator.tr("Other format"), others),
      notation: field(translator.tr("Notation"), {
        ...notationNames(translator),
        "": translator.tr("The usual one"),
      }),
      encoding: field(translator.tr("Encoding"), Object.fromEntries(encodings)),
      broken: field(translator.tr("Games with a bad move"), {
        skip: translator.tr("Leave them out"),
        truncate: translator.tr("Keep them up to that move"),
        keep: translator.tr("Keep them whole"),
      }),
      titles: field(translator.tr("Titles"), {
        "": translator.tr("Only with the solutions"),
        shown: translator.tr("Above the diagrams too"),
      }),
      paper: field(translator.tr("Paper"), { a4: "A4", a5: "A5" }),
      theme: field(translator.tr("Colours"), {
        white: translator.tr("White board"),
        mono: translator.tr("Black and white"),
      }),
      ply: html("input", {
        type: "number",
        min: 0,
        max: 999_999_999,
        value: 0,
        required: "",
        "aria-label": translator.tr("Position after this many plies"),
      }),
    };
    this.bar = new JobBar(translator, checker);
    this.start = button({ class: "primary" }, () => void this.write(), translator.tr("Download"));
    const title = translator.tr("Download the games");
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
        button({}, () => this.layer.close(), translator.tr("Close")),
        this.start,
      ),
    );
    this.layer = dialogLayer("download", this.element, () => this.reset(), signal);
    this.element.addEventListener("close", () => {
      if (this.start.disabled) checker.stop();
    });
  }

  /** The games and the notation follow the screen, and not the last download. */
  private reset(): void {
    const { translator } = this;
    const { rows, troubles, notation } = this.onScreen();
    const isWhole = troubles.length === 0;
    for (const option of this.fields.games.options) {
      const scope = option.value as Scope;
      const count = this.rowsOf(scope).filter((index) => rows[index]?.game).length;
      option.text = {
        all: isWhole
          ? translator.tr("All ({count})", { count })
          : translator.tr("All that are listed ({count})", { count }),
        sound: translator.tr("Only sound games ({count})", { count }),
        found: translator.tr("Those found in the list ({count})", { count }),
        edited: translator.tr("Only edited games ({count})", { count }),
        current: translator.tr("The game that is open"),
      }[scope];
      option.disabled = count === 0;
    }
    this.fields.games.value = "all";
    this.keepEditedGames();
    this.fields.notation.value = notation ?? "";
    this.update();
  }

  /** An edited game must not be left out by default, even if it still has a bad move. */
  private keepEditedGames(): void {
    const { rows } = this.onScreen();
    if (this.rowsOf("edited").some((index) => rows[index]?.errors))
      this.fields.broken.value = "keep";
  }

  private rowsOf(scope: Scope): readonly number[] {
    const screen = this.onScreen();
    const { rows, found, current } = screen;
    if (scope === "edited") return [...rows.keys()].filter((index) => screen.isEdited(index));
    if (scope === "found") return found;
    if (scope === "current") return current in rows ? [current] : [];
    return [...rows.keys()].filter((index) => scope === "all" || !rows[index]?.errors);
  }

  private format(): string {
    const { format, otherFormat } = this.fields;
    return format.value === "more" ? otherFormat.value : format.value;
  }

  /** Offers only the choices that the format has. */
  private update(): void {
    const { fields } = this;
    const format = this.format();
    this.lastFormat = format;
    const notations: readonly string[] = notationsOf(format, this.lists);
    for (const option of fields.notation.options) {
      option.disabled =
        notations.length > 0 && option.value !== "" && !notations.includes(option.value);
      if (option.disabled && option.selected) fields.notation.value = "";
    }
    for (const option of fields.broken.options) {
      option.disabled = option.value === "keep" && !WHOLE_FORMATS.includes(format);
      if (option.disabled && option.selected) fields.broken.value = "truncate";
    }
    const shown = {
      otherFormat: fields.format.value === "more",
      notation: notations.length > 0,
      encoding: this.lists.writableFormats.some(
        ({ name, anyEncoding }) => name === format && anyEncoding,
      ),
      broken:
        !["page", "quiz", "handout", "book"].includes(format) && fields.games.value !== "sound",
      titles: format === "handout",
      paper: format === "book",
      theme: format === "handout" || format === "book",
      ply: format === "handout",
    };
    for (const [name, isShown] of Object.entries(shown)) {
      const field = fields[name as keyof typeof shown];
      field.disabled = !isShown;
      field.parentElement?.toggleAttribute("hidden", !isShown);
    }
    fill(this.report, this.unchecked());
  }

  /** The page says it too, but behind the dialog. */
  private unchecked(): Child {
    const heading = this.translator.tr("Not checked, and so not written");
    return listing(this.translator, heading, this.onScreen().troubles);
  }

  private request(selection: Selection, advance: (fraction: number) => void): Promise<Written> {
    const { fields, checker } = this;
    const chosen = (field: HTMLSelectElement): string | undefined =>
      field.disabled ? undefined : field.value || undefined;
    const format = this.format();
    const notation = chosen(fields.notation) as Notation | undefined;
    if (format === "page") return checker.page({ notation }, selection, advance);
    if (format === "quiz") return checker.page({ notation, quiz: true }, selection, advance);
    const theme = fields.theme.value as Theme;
    if (format === "handout") {
      const [titles, ply] = [fields.titles.value !== "", fields.ply.valueAsNumber];
      return checker.page({ notation, theme, handout: true, titles, ply }, selection, advance);
    }
    if (format === "book") {
      const paper = fields.paper.value as "a4" | "a5";
      return checker.page({ notation, theme, book: true, paper }, selection, advance);
    }
    const target = format.startsWith("for:")
      ? { for: format.slice("for:".length) as Program }
      : { to: format };
    const onError = fields.broken.value as "skip" | "truncate" | "keep";
    return checker.convert(
      { ...target, notation, outputEncoding: chosen(fields.encoding), onError },
      selection,
      advance,
    );
  }

  private async write(): Promise<void> {
    const { translator } = this;
    if (!this.fields.ply.reportValidity()) return;
    const scope = this.fields.games.value as Scope;
    const indexes = this.rowsOf(scope);
    const selection = scope === "all" && this.onScreen().troubles.length === 0 ? "all" : indexes;
    fill(this.report);
    this.start.disabled = true;
    const outcome = await this.bar.run((advance) => this.request(selection, advance));
    this.start.disabled = false;
    this.start.focus();
    const error = (words: string): HTMLElement => html("p", { class: "error" }, words);
    if (typeof outcome === "string") fill(this.report, error(outcome));
    else if (outcome.unreadable.length > 0) {
      // A file without those games is not the one that was asked for.
      fill(this.report, ...outcome.unreadable.map((file) => error(chooseAgain(translator, file))));
    } else {
      const { download, written } = outcome;
      if (download) this.onScreen().saved(this.rowsWrittenWhole(outcome, indexes));
      fill(
        this.report,
        download
          ? html(
              "p",
              { class: "good" },
              translator.trn("{count} game written", "{count} games written", written),
            )
          : error(translator.tr("There was no game to write.")),
        download ? save(translator, download) : undefined,
        this.unchecked(),
        ...this.account(outcome, indexes),
      );
    }
    this.report.scrollIntoView({ block: "start" });
  }

  private rowsWrittenWhole(
    { download, leftOut, cut, lost }: Written,
    indexes: readonly number[],
  ): number[] {
    const screen = this.onScreen();
    const { encoding } = this.fields;
    const isUnicode = encoding.disabled || encoding.value.startsWith("utf");
    const losesNothing =
      (WHOLE_FORMATS.includes(this.format()) && isUnicode) ||
      (lost.length === 0 && download?.type !== "text/html");
    return indexes.filter((index) => {
      const row = screen.rows[index];
      const isThisRow = ({ file, game }: Place): boolean => file === row?.file && game === row.game;
      return (
        losesNothing && screen.isEdited(index) && !leftOut.some(isThisRow) && !cut.some(isThisRow)
      );
    });
  }

  private account(outcome: Written, indexes: readonly number[]): Child[] {
    const { leftOut, cut, withErrors, lost, endEarly, unsolved, oneLine, flawed } = outcome;
    const { translator } = this;
    const { rows } = this.onScreen();
    const guessed = indexes.flatMap((index) => (rows[index]?.guesses ? rows[index] : []));
    const lines = (places: (Place & { why?: string })[]): string[] =>
      places.map((place) => placeName(translator, place) + (place.why ? `: ${place.why}` : ""));
    const sections: [string, string[]][] = [
      [translator.tr("{count} left out", { count: leftOut.length }), lines(leftOut)],
      [
        this.fields.broken.value === "skip"
          ? translator.tr("{count} with a variation cut at a bad move", { count: cut.length })
          : translator.tr("{count} cut at a bad move", { count: cut.length }),
        lines(cut),
      ],
      [
        translator.tr("{count} written with an error", { count: withErrors.length }),
        lines(withErrors),
      ],
      [translator.tr("{count} repaired by a guess", { count: guessed.length }), lines(guessed)],
      [
        translator.tr("{count} too short, and shown at their last position", {
          count: endEarly.length,
        }),
        lines(endEarly),
      ],
      [
        this.format() === "quiz"
          ? translator.tr("{count} left out for want of a solution", { count: unsolved.length })
          : translator.tr("{count} without a solution", { count: unsolved.length }),
        lines(unsolved),
      ],
      [
        translator.tr("{count} with too many mates to list, so that only one line is accepted", {
          count: oneLine.length,
        }),
        lines(oneLine),
      ],
      [
        translator.tr("{count} with a better solution than the record's", { count: flawed.length }),
        lines(flawed),
      ],
      [
        `${translator.tr("What the file could not hold")} (${lost.length})`,
        lost.map(
          ({ what, games }) =>
            `${what} (${translator.trn("{count} game", "{count} games", games)})`,
        ),
      ],
    ];
    return sections.map(([heading, items]) => listing(translator, heading, items));
  }
}
