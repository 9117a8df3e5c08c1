// A list of games that can be searched.
import type { Fault, Result, Tags } from "./data";
import { button, html, scrollWithin } from "./dom";
import type { Speaker } from "./language";
import { heading, openingOf, severityName } from "./names";

/** What the list needs of a game, or of a fault of a whole file. */
export interface Entry {
  file?: string;
  tags: Tags;
  result: Result;
  verdict: "sound" | Fault["severity"];
  /** Of its worst fault. */
  message?: string;
}

const ROWS_AT_A_TIME = 100;
const SCORES: Record<Result, string> = { "1-0": "1–0", "0-1": "0–1", "1/2-1/2": "½–½", "*": "" };

export class GameList {
  readonly element: HTMLElement;
  readonly entries: Entry[] = [];
  /** The indexes of those that pass the search. */
  found: number[] = [];
  private readonly searchForms: string[] = [];
  private readonly variants = new Map<string, string>();
  private readonly query: HTMLInputElement;
  private readonly onlyFaulty = html("input", { type: "checkbox" });
  private readonly faultyLabel: HTMLElement;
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
    this.faultyLabel = html(
      "label",
      { hidden: "" },
      this.onlyFaulty,
      speaker.tr("Only with faults"),
    );
    this.earlier = button({ class: "more" }, () => this.drawEarlier(), speaker.tr("More…"));
    this.later = button(
      { class: "more" },
      () => this.drawUpTo(this.end + ROWS_AT_A_TIME),
      speaker.tr("More…"),
    );
    this.rows.append(this.earlier, this.later);
    for (const input of [this.query, this.onlyFaulty])
      input.addEventListener("input", () => this.search());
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
      html("p", {}, this.count, this.faultyLabel),
      this.rows,
    );
  }

  add(entries: readonly Entry[]): void {
    const passes = this.test();
    for (const entry of entries) {
      const index = this.entries.push(entry) - 1;
      if (entry.verdict !== "sound") this.faultyLabel.hidden = false;
      if (passes(index)) this.found.push(index);
    }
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
    if (
      row.offsetTop < this.rows.scrollTop ||
      row.offsetTop + row.offsetHeight > this.rows.scrollTop + this.rows.clientHeight
    )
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
    return (index) => {
      const entry = this.entries[index];
      if (!entry || (this.onlyFaulty.checked && entry.verdict === "sound")) return false;
      if (words.length === 0) return true;
      const form = (this.searchForms[index] ??= this.searchForm(
        [...Object.values(entry.tags), entry.file, entry.result].join("\n"),
      ));
      return words.every((word) => form.includes(word));
    };
  }

  private search(): void {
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
    this.count.textContent = this.speaker.trn("{count} game", "{count} games", this.found.length);
  }

  private row(index: number): HTMLElement {
    const entry = this.entries[index];
    if (!entry) throw new RangeError(`there is no game ${index}`);
    const { title, details } = heading(this.speaker, entry.tags, entry.file);
    return button(
      { class: `row ${entry.verdict}`, ...(index === this.current && { "aria-current": "true" }) },
      () => this.open(index),
      html("span", { class: "number" }, String(index + 1)),
      html("b", {}, title),
      html(
        "span",
        { class: "outcome" },
        entry.verdict === "sound"
          ? SCORES[entry.result]
          : severityName(this.speaker, entry.verdict),
      ),
      html(
        "small",
        {},
        entry.message ?? [details, openingOf(entry.tags)].filter(Boolean).join(" · "),
      ),
    );
  }
}
