// Joins the stored edits to the rows of one check, and lets the user edit any row or a new game.
import type { Place } from "../module/api";
import type { Bytes } from "../module/engine";
import type { Notation } from "../viewer/data";
import type { Checker } from "./checker";
import { EditedGame } from "./edited-game";
import type { EditorRequest } from "./editor-dialog";
import { newEditId, originOf } from "./edits";
import type { Edit, Edits } from "./edits";
import type { ReadOptions, Row, Source } from "./protocol";

export class ListedEdits {
  /** The edited rows, each with the row that it hides. Without sources, there is none to hide. */
  private readonly listed = new Map<number, { edit: Edit; original: Row | undefined }>();

  constructor(
    private readonly edits: Edits,
    private readonly checker: Checker,
    private readonly rows: readonly Row[],
    /** Replaces a row, or adds it at the end. */
    private readonly setRow: (index: number, row: Row) => void,
    private readonly signal: AbortSignal,
  ) {}

  has(index: number): boolean {
    return this.listed.has(index);
  }

  indexOf(id: string): number | undefined {
    return [...this.listed].find(([, { edit }]) => edit.id === id)?.[0];
  }

  /** Lists the edits of the sources' games. If there are no sources, it lists every edit. */
  async attach(sources: readonly Source[]): Promise<void> {
    if (sources.length === 0) {
      for (const edit of this.edits.all()) await this.list(this.rows.length, edit);
      return;
    }
    for (const edit of await this.edits.of(sources)) {
      const index = this.rowsNamed(edit)[edit.repeat] ?? -1;
      if (index >= 0) await this.list(index, edit);
    }
  }

  /** The id under which a row's edit is stored, or will be. */
  idOf(index: number): string {
    return this.listed.get(index)?.edit.id ?? newEditId();
  }

  async load(
    { id, row: index }: EditorRequest,
    options: ReadOptions,
  ): Promise<{ game: EditedGame; bytes: Bytes | null }> {
    // The stored game may be newer than the listed one: it may be new, or come from another tab.
    const at = await this.refresh({ id, row: index });
    const row = this.rows[at ?? -1];
    const source = at === undefined ? undefined : this.checker.sourceOf(at);
    const entry = this.edits.find(id) ?? {
      id,
      created: Date.now(),
      file: row?.file ?? "-",
      game: row?.game ?? 1,
      repeat: row && source ? this.rowsNamed(row).indexOf(at ?? -1) : 0,
      origin: source && (await originOf(source).catch(() => undefined)),
    };
    const bytes = row && at !== undefined ? await this.checker.gameBytes(at) : null;
    return { game: new EditedGame(this.edits, entry, options), bytes };
  }

  /** Brings a game's row up to date with what is stored, and returns its index if it has one. */
  async refresh({ id, row }: EditorRequest): Promise<number | undefined> {
    const edit = this.edits.find(id);
    const isFromSource = row !== undefined && this.checker.sourceOf(row) !== undefined;
    const index = isFromSource ? row : (this.indexOf(id) ?? (edit && this.rows.length));
    if (index === undefined) return undefined;
    if (!edit) this.unlist(index);
    else if (edit.packed !== this.listed.get(index)?.edit.packed) await this.list(index, edit);
    return index;
  }

  /** Deletes a row's edit, so that the game is again as its file has it. */
  discard(index: number): void {
    this.edits.remove(this.idOf(index));
    this.unlist(index);
  }

  markDownloaded(indexes: readonly number[]): void {
    for (const index of indexes) {
      const edit = this.listed.get(index)?.edit;
      if (edit) this.edits.markDownloaded(edit);
    }
  }

  /** The number of listed edits that no download has held. */
  countUnsaved(): number {
    const ids = new Set(Array.from(this.listed.values(), ({ edit }) => edit.id));
    return this.edits.all().filter(({ id, isDownloaded }) => !isDownloaded && ids.has(id)).length;
  }

  private rowsNamed({ file, game }: Place): number[] {
    return this.rows.flatMap((row, index) => (row.file === file && row.game === game ? index : []));
  }

  private async list(index: number, edit: Edit): Promise<void> {
    // The checker belongs to another check by now.
    if (this.signal.aborted) return;
    const original = this.listed.has(index) ? this.listed.get(index)?.original : this.rows[index];
    this.listed.set(index, { edit, original });
    this.edits.noteInUse(edit);
    // A game without a file is known by its place in the list.
    const game = !original && edit.file === "-" ? index + 1 : edit.game;
    this.setRow(index, await this.checker.substitute(index, { ...edit, game }));
  }

  private unlist(index: number): void {
    const original = this.listed.get(index)?.original;
    if (!original || this.signal.aborted) return;
    this.listed.delete(index);
    this.checker.restore(index);
    this.setRow(index, original);
  }
}

/** The notation that readers of a language expect, in which a new game is entered. */
export function usualNotation({ language }: ReadOptions): Notation {
  const notations = {
    en: "wxf",
    zh: "chinese",
    "zh-Hant": "chinese-traditional",
    vi: "vietnamese",
  } as const;
  return notations[language];
}
