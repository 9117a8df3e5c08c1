// A list of games that can be searched.
import { SEVERITIES } from "./data";
import type { Result, Severity, Tags } from "./data";
import { button, html, scrollWithin, select } from "./dom";
import type { Speaker } from "./language";
import { heading, openingOf, severityName } from "./names";

/** A "file" is a fault of a whole file. The last two are what `xiangqi stats` writes. */
export type EntryKind = "game" | "problem" | "file" | "openings" | "tree";

/** What the list needs of a game. */
export interface Entry {
  kind: EntryKind;
  file?: string;
  tags: Tags;
  result: Result;
  /** Those of its faults, the gravest first. */
  severities: Severity[];
  /** Of its worst fault. */
  message?: string;
}

/** `xiangqi analyse` gives each of its problems this tag. */
export function kindByTags(tags: Tags): EntryKind {
  return tags.Mover === undefined ? "game" : "problem";
}

export interface Search {
  query: string;
  filter: Severity | "all";
}

/** Of games, and of the faulty files among them. */
export interface Count {
  games: number;
  files: number;
}

const ROWS_AT_A_TIME = 100;
const SCORES: Record<Result, string> = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "*": "" };

export class GameList {
  readonly element: HTMLElement;
  readonly entries: Entry[] = [];
  /** The indexes of those that pass the search. */
  found: number[] = [];
  /** Of the entries that each filter lets through. */
  readonly counts = Object.fromEntries(
    ["all", ...SEVERITIES].map((filter) => [filter, { games: 0, files: 0 }]),
  ) as Record<Search["filter"], Count>;
  /** Each entry's place among the games, from 1; 0 for a file. */
  readonly numbers: number[] = [];
  private readonly searchForms: string[] = [];
  private readonly variants = new Map<string, string>();
  private readonly query: HTMLInputElement;
  private readonly filter: HTMLSelectElement;
  private readonly kinds: Record<EntryKind, string>;
  private readonly count = html("span", { role: "status" });
  private readonly rows = html("div", { class: "rows" });
  private readonly earlier: HTMLElement;
  private readonly later: HTMLElement;
  /** The part of `found` that is drawn. */
  private begin = 0;
  private end = 0;
  private current = -1;

  constructor(
    private readonly speaker: Speaker,
    /** Pairs: a Chinese character, and the one that stands for all its forms. */
    variants: string,
    private readonly open: (index: number) => void,
  ) {
    const characters = Array.from(variants);
    for (let i = 0; i < characters.length; i += 2)
      this.variants.set(characters[i] ?? "", characters[i + 1] ?? "");
    const label = speaker.tr("Search players, events, openings");
    this.query = html("input", { type: "search", placeholder: label, "aria-label": label });
    const filters: Record<Search["filter"], string> = {
      all: speaker.tr("All"),
      error: speaker.tr("With errors"),
      guess: speaker.tr("Repaired by a guess"),
      repair: speaker.tr("Repaired"),
      warning: speaker.tr("With warnings"),
    };
    this.filter = select(speaker.tr("Show"), filters, () => this.update());
    this.kinds = {
      game: speaker.tr("Game"),
      problem: speaker.tr("Problem"),
      file: speaker.tr("File"),
      openings: speaker.tr("Openings"),
      tree: speaker.tr("Tree of moves"),
    };
    this.earlier = button({ class: "more" }, () => this.drawEarlier(), speaker.tr("More…"));
    this.later = button(
      { class: "more" },
      () => this.drawUpTo(this.end + ROWS_AT_A_TIME),
      speaker.tr("More…"),
    );
    this.rows.append(this.earlier, this.later);
    this.query.addEventListener("input", () => this.update());
    this.query.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing && this.found[0] !== undefined) {
        open(this.found[0]);
        this.rows.querySelector<HTMLElement>(".row")?.focus();
      }
    });
    this.rows.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.rows;
      if (scrollTop + 2 * clientHeight > scrollHeight) this.later.click();
    });
    this.element = html(
      "nav",
      { class: "list", "aria-label": speaker.tr("Games") },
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
    const passes = this.test();
    for (const entry of entries) {
      const index = this.entries.push(entry) - 1;
      const counted = entry.kind === "file" ? "files" : "games";
      for (const filter of ["all", ...entry.severities] as const) ++this.counts[filter][counted];
      this.numbers.push(entry.kind === "file" ? 0 : this.counts.all.games);
      if (entry.kind !== "game" && entry.kind !== "file") this.element.classList.add("mixed");
      if (passes(index)) this.found.push(index);
    }
    this.offerFilters();
    this.drawUpTo(Math.max(this.end, ROWS_AT_A_TIME));
  }

  /** Marks a game's row, and brings it into view. */
  mark(index: number): void {
    this.current = index;
    const place = this.found.indexOf(index);
    if (place >= 0 && (place < this.begin || place >= this.end))
      this.drawFrom(Math.max(0, place - ROWS_AT_A_TIME / 2));
    this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = place >= 0 && this.rows.children[place - this.begin + 1];
    if (!(row instanceof HTMLElement)) return;
    row.setAttribute("aria-current", "true");
    scrollWithin(this.rows, row);
  }

  /** The next or previous of those found. */
  neighbour(by: 1 | -1): number | undefined {
    return by > 0
      ? this.found.find((index) => index > this.current)
      : this.found.filter((index) => index < this.current).pop();
  }

  /** Case, width, accents, spaces and the script of a character make no difference. */
  private searchForm(text: string): string {
    return text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M} ]/gu, "")
      .replaceAll("đ", "d")
      .replace(/\p{sc=Han}/gu, (character) => this.variants.get(character) ?? character);
  }

  private test(): (index: number) => boolean {
    const words = this.query.value
      .split(/\s+/)
      .map((word) => this.searchForm(word))
      .filter(Boolean);
    const { filter } = this.search;
    return (index) => {
      const entry = this.entries[index];
      if (!entry || (filter !== "all" && !entry.severities.includes(filter))) return false;
      if (words.length === 0) return true;
      const form = (this.searchForms[index] ??= this.searchForm(
        [
          ...Object.values(entry.tags),
          entry.file,
          entry.result,
          entry.kind !== "game" && this.kinds[entry.kind],
        ]
          .filter(Boolean)
          .join("\n"),
      ));
      return words.every((word) => form.includes(word));
    };
  }

  /** Only those that would find something, and the one that is in use. */
  private offerFilters(): void {
    const options = Array.from(this.filter.options);
    for (const option of options) {
      const { games, files } = this.counts[option.value as Search["filter"]];
      option.hidden = option.disabled = games + files === 0 && !option.selected;
    }
    this.filter.hidden = options.filter((option) => !option.hidden).length < 2;
  }

  private update(): void {
    this.offerFilters();
    this.found = [...this.entries.keys()].filter(this.test());
    this.drawFrom(0);
    this.rows.scrollTop = 0;
  }

  private drawFrom(begin: number): void {
    this.begin = this.end = begin;
    this.rows.replaceChildren(this.earlier, this.later);
    this.drawUpTo(begin + ROWS_AT_A_TIME);
  }

  private drawEarlier(): void {
    const begin = Math.max(0, this.begin - ROWS_AT_A_TIME);
    const height = this.rows.scrollHeight;
    this.earlier.after(...this.found.slice(begin, this.begin).map((index) => this.row(index)));
    this.begin = begin;
    this.drawUpTo(this.end);
    this.rows.scrollTop = this.rows.scrollHeight - height;
  }

  private drawUpTo(end: number): void {
    const more = this.found.slice(this.end, end);
    this.later.before(...more.map((index) => this.row(index)));
    this.end += more.length;
    this.earlier.hidden = this.begin === 0;
    this.later.hidden = this.end === this.found.length;
    const { speaker } = this;
    const files = this.counts.all.files && this.found.filter((i) => this.numbers[i] === 0).length;
    this.count.textContent =
      speaker.trn("{count} game", "{count} games", this.found.length - files) +
      (files > 0
        ? ` · ${speaker.trn("{count} file with a fault", "{count} files with faults", files)}`
        : "");
  }

  private row(index: number): HTMLElement {
    const entry = this.entries[index];
    if (!entry) throw new RangeError(`there is no game ${index}`);
    const { title, details } = heading(this.speaker, entry.tags, entry.file?.replace(/.*\//, ""));
    const [severity] = entry.severities;
    return button(
      {
        class: `row ${severity ?? "sound"}`,
        ...(index === this.current && { "aria-current": "true" }),
      },
      () => this.open(index),
      html("span", { class: "number" }, String(this.numbers[index] || "")),
      html("b", {}, title),
      html(
        "span",
        { class: "outcome" },
        severity ? severityName(this.speaker, severity) : SCORES[entry.result],
      ),
      html(
        "small",
        {},
        html("span", { class: `kind ${entry.kind}-kind` }, this.kinds[entry.kind]),
        entry.message ?? [details, openingOf(entry.tags)].filter(Boolean).join(" · "),
      ),
      entry.file && entry.file !== title && fileLine(entry.file),
    );
  }
}

/** Where the line is too short, the folders give way to the file's own name. */
function fileLine(path: string): HTMLElement {
  const cut = path.lastIndexOf("/") + 1;
  return html(
    "small",
    { class: "file", title: path },
    html("span", {}, path.slice(0, cut)),
    html("span", {}, path.slice(cut)),
  );
}
