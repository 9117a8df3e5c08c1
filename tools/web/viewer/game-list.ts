// A list of games that can be searched.
import { SEVERITIES } from "./data";
import type { Result, Severity, Tags } from "./data";
import { button, html, scrollWithin, select } from "./dom";
import type { Translator } from "./language";
import { heading, openingOf, severityName } from "./names";

/**
 * What a row of the list stands for. A "file" row reports a fault of a whole file. "openings" and
 * "tree" are the statistics that `xiangqi stats` writes as games.
 */
export type EntryKind = "game" | "problem" | "file" | "openings" | "tree";

/** The summary of a game that the list shows and searches. */
export interface Entry {
  kind: EntryKind;
  file?: string;
  tags: Tags;
  result: Result;
  /** The severities of the game's faults, the most serious first. */
  severities: Severity[];
  /** The message of the game's most serious fault. */
  message?: string;
  /** True in the app for a game that the user has edited. */
  isEdited?: boolean;
}

/** Tells a problem from a game by the Mover tag, which `xiangqi analyse` gives to each problem. */
export function kindByTags(tags: Tags): EntryKind {
  return tags.Mover === undefined ? "game" : "problem";
}

export interface Search {
  query: string;
  filter: Severity | "all" | "edited";
}

/** How many entries are games, and how many report a fault of a whole file. */
export interface EntryCount {
  games: number;
  files: number;
}

const ROWS_AT_A_TIME = 100;
const SCORES: Record<Result, string> = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "*": "" };

/** The filters that an entry passes. */
function filtersOf({ severities, isEdited }: Entry): Search["filter"][] {
  return ["all", ...severities, ...(isEdited ? ["edited" as const] : [])];
}

export class GameList {
  readonly element: HTMLElement;
  readonly entries: Entry[] = [];
  /** The indexes of the entries that match the current search. */
  found: number[] = [];
  /** For each filter, the number of entries that pass it, whatever the query is. */
  readonly counts = Object.fromEntries(
    ["all", "edited", ...SEVERITIES].map((filter) => [filter, { games: 0, files: 0 }]),
  ) as Record<Search["filter"], EntryCount>;
  /** For each entry, its game number, counted from 1. An entry for a whole file has 0. */
  readonly gameNumbers: number[] = [];
  private readonly searchTexts: (string | undefined)[] = [];
  private readonly variants = new Map<string, string>();
  private readonly query: HTMLInputElement;
  private readonly filter: HTMLSelectElement;
  private readonly kindNames: Record<EntryKind, string>;
  private readonly count = html("span", { role: "status" });
  private readonly rows = html("div", { class: "rows" });
  private readonly showEarlierButton: HTMLElement;
  private readonly showLaterButton: HTMLElement;
  /** Only the rows of `found` from `drawnBegin` up to `drawnEnd` are in the page. */
  private drawnBegin = 0;
  private drawnEnd = 0;
  private current = -1;

  constructor(
    private readonly translator: Translator,
    /**
     * Pairs of characters: a Chinese character, then the standard form that a search maps it to.
     */
    variants: string,
    private readonly open: (index: number) => void,
  ) {
    const characters = Array.from(variants);
    for (let i = 0; i < characters.length; i += 2)
      this.variants.set(characters[i] ?? "", characters[i + 1] ?? "");
    const label = translator.tr("Search players, events, openings");
    this.query = html("input", { type: "search", placeholder: label, "aria-label": label });
    const filters: Record<Search["filter"], string> = {
      all: translator.tr("All"),
      edited: translator.tr("Edited"),
      error: translator.tr("With errors"),
      guess: translator.tr("Repaired by a guess"),
      repair: translator.tr("Repaired"),
      warning: translator.tr("With warnings"),
    };
    this.filter = select(translator.tr("Show"), filters, () => this.update());
    this.kindNames = {
      game: translator.tr("Game"),
      problem: translator.tr("Problem"),
      file: translator.tr("File"),
      openings: translator.tr("Openings"),
      tree: translator.tr("Tree of moves"),
    };
    this.showEarlierButton = button(
      { class: "more" },
      () => this.drawEarlier(),
      translator.tr("More…"),
    );
    this.showLaterButton = button(
      { class: "more" },
      () => this.drawUpTo(this.drawnEnd + ROWS_AT_A_TIME),
      translator.tr("More…"),
    );
    this.rows.append(this.showEarlierButton, this.showLaterButton);
    this.query.addEventListener("input", () => this.update());
    this.query.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && this.found[0] !== undefined) {
        open(this.found[0]);
        this.rows.querySelector<HTMLElement>(".row")?.focus();
      }
    });
    this.rows.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.rows;
      if (scrollTop + 2 * clientHeight > scrollHeight) this.showLaterButton.click();
    });
    this.element = html(
      "nav",
      { class: "list", "aria-label": translator.tr("Games") },
      this.query,
      html("p", {}, this.count, this.filter),
      this.rows,
    );
  }

  get search(): Search {
    return { query: this.query.value, filter: this.filter.value as Search["filter"] };
  }

  set search({ query, filter }: Search) {
    this.query.value = query;
    this.filter.value = filter;
    this.update();
  }

  add(entries: readonly Entry[]): void {
    const passes = this.searchPredicate();
    for (const entry of entries) {
      const index = this.entries.push(entry) - 1;
      this.countEntry(entry, 1);
      this.gameNumbers.push(entry.kind === "file" ? 0 : this.counts.all.games);
      if (entry.kind !== "game" && entry.kind !== "file") this.element.classList.add("mixed");
      if (passes(index)) this.found.push(index);
    }
    this.hideEmptyFilters();
    this.drawUpTo(Math.max(this.drawnEnd, ROWS_AT_A_TIME));
  }

  /** Replaces the entry of a game. Its row stays in the list until the next search. */
  replace(index: number, entry: Entry): void {
    const old = this.entries[index];
    if (!old) return;
    this.countEntry(old, -1);
    this.countEntry((this.entries[index] = entry), 1);
    this.searchTexts[index] = undefined;
    if (this.search.filter === "edited") this.update();
    this.hideEmptyFilters();
    const place = this.found.indexOf(index);
    if (place >= this.drawnBegin && place < this.drawnEnd)
      this.rows.children[place - this.drawnBegin + 1]?.replaceWith(this.row(index));
  }

  private countEntry(entry: Entry, change: 1 | -1): void {
    for (const filter of filtersOf(entry))
      this.counts[filter][entry.kind === "file" ? "files" : "games"] += change;
  }

  /** Highlights the row of the open game, and scrolls it into view. */
  highlight(index: number): void {
    this.current = index;
    const place = this.found.indexOf(index);
    if (place >= 0 && (place < this.drawnBegin || place >= this.drawnEnd))
      this.drawFrom(Math.max(0, place - ROWS_AT_A_TIME / 2));
    this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = place >= 0 && this.rows.children[place - this.drawnBegin + 1];
    if (!(row instanceof HTMLElement)) return;
    row.setAttribute("aria-current", "true");
    scrollWithin(this.rows, row);
  }

  /** Returns the index of the next (1) or previous (-1) entry that matches the search, if any. */
  neighbour(direction: 1 | -1): number | undefined {
    return direction > 0
      ? this.found.find((index) => index > this.current)
      : this.found.filter((index) => index < this.current).pop();
  }

  /**
   * Removes the differences that a search ignores: case, full or half width, accents, spaces, and
   * simplified or traditional characters.
   */
  private normaliseForSearch(text: string): string {
    return text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M} ]/gu, "")
      .replaceAll("đ", "d")
      .replace(/\p{sc=Han}/gu, (character) => this.variants.get(character) ?? character);
  }

  private searchPredicate(): (index: number) => boolean {
    const words = this.query.value
      .split(/\s+/)
      .map((word) => this.normaliseForSearch(word))
      .filter(Boolean);
    const { filter } = this.search;
    return (index) => {
      const entry = this.entries[index];
      if (!entry || !filtersOf(entry).includes(filter)) return false;
      if (words.length === 0) return true;
      const form = (this.searchTexts[index] ??= this.normaliseForSearch(
        [
          ...Object.values(entry.tags),
          entry.file,
          entry.result,
          entry.kind !== "game" && this.kindNames[entry.kind],
        ]
          .filter(Boolean)
          .join("\n"),
      ));
      return words.every((word) => form.includes(word));
    };
  }

  /** Hides each filter that no entry passes, unless it is the selected filter. */
  private hideEmptyFilters(): void {
    const options = Array.from(this.filter.options);
    for (const option of options) {
      const { games, files } = this.counts[option.value as Search["filter"]];
      option.hidden = option.disabled = games + files === 0 && !option.selected;
    }
    this.filter.hidden = options.filter((option) => !option.hidden).length < 2;
  }

  private update(): void {
    this.hideEmptyFilters();
    this.found = [...this.entries.keys()].filter(this.searchPredicate());
    this.drawFrom(0);
    this.rows.scrollTop = 0;
  }

  private drawFrom(begin: number): void {
    this.drawnBegin = this.drawnEnd = begin;
    this.rows.replaceChildren(this.showEarlierButton, this.showLaterButton);
    this.drawUpTo(begin + ROWS_AT_A_TIME);
  }

  private drawEarlier(): void {
    const begin = Math.max(0, this.drawnBegin - ROWS_AT_A_TIME);
    const height = this.rows.scrollHeight;
    this.showEarlierButton.after(
      ...this.found.slice(begin, this.drawnBegin).map((index) => this.row(index)),
    );
    this.drawnBegin = begin;
    this.drawUpTo(this.drawnEnd);
    this.rows.scrollTop = this.rows.scrollHeight - height;
  }

  private drawUpTo(end: number): void {
    const more = this.found.slice(this.drawnEnd, end);
    this.showLaterButton.before(...more.map((index) => this.row(index)));
    this.drawnEnd += more.length;
    this.showEarlierButton.hidden = this.drawnBegin === 0;
    this.showLaterButton.hidden = this.drawnEnd === this.found.length;
    const { translator } = this;
    const files =
      this.counts.all.files && this.found.filter((i) => this.gameNumbers[i] === 0).length;
    this.count.textContent =
      translator.trn("{count} game", "{count} games", this.found.length - files) +
      (files > 0
        ? ` · ${translator.trn("{count} file with a fault", "{count} files with faults", files)}`
        : "");
  }

  private row(index: number): HTMLElement {
    const entry = this.entries[index];
    if (!entry) throw new RangeError(`there is no game ${index}`);
    const { title, details } = heading(
      this.translator,
      entry.tags,
      entry.file?.replace(/.*\//, ""),
    );
    const [severity] = entry.severities;
    return button(
      {
        class: `row ${severity ?? "sound"}`,
        ...(index === this.current && { "aria-current": "true" }),
      },
      () => this.open(index),
      html("span", { class: "number" }, String(this.gameNumbers[index] || "")),
      html("b", {}, title),
      html(
        "span",
        { class: "outcome" },
        severity ? severityName(this.translator, severity) : SCORES[entry.result],
      ),
      html(
        "small",
        {},
        entry.isEdited && html("span", { class: "kind edited" }, this.translator.tr("Edited")),
        html("span", { class: `kind ${entry.kind}-kind` }, this.kindNames[entry.kind]),
        entry.message ?? [details, openingOf(entry.tags)].filter(Boolean).join(" · "),
      ),
      entry.file && entry.file !== title && fileLine(entry.file),
    );
  }
}

/** Shows a file's path in two parts, so that a narrow row cuts off the folders and not the name. */
function fileLine(path: string): HTMLElement {
  const cut = path.lastIndexOf("/") + 1;
  return html(
    "small",
    { class: "file", title: path },
    html("span", {}, path.slice(0, cut)),
    html("span", {}, path.slice(cut)),
  );
}
