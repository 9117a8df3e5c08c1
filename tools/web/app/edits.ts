// Keeps the user's edited games in the browser's local storage, one entry for each game.
import type { StoredGame } from "./editor-protocol";
import type { Source } from "./protocol";

/** Later releases must read these entries, so a member may be added but not changed. */
export interface Edit extends StoredGame {
  id: string;
  /** The file that the game was read from; absent for a game that was begun in the app. */
  origin?: Origin | undefined;
  /** When the game was first edited, in milliseconds since 1970. */
  created: number;
  /** False until a download has held all of the game as it is now. */
  isDownloaded: boolean;
}

export interface Origin {
  name: string;
  fingerprint: string;
}

/** The key has no path, so that a newer copy of the app finds the games if the browser lets it. */
const KEY_PREFIX = "xiangqi edited game ";
const FINGERPRINTED_BYTES = 1 << 20;

/** Identifies a file by its name, its size and an FNV-1a hash of its two ends. */
export async function originOf({ name, blob }: Source): Promise<Origin> {
  let hash = 0x811c9dc5;
  for (const end of [blob.slice(0, FINGERPRINTED_BYTES), blob.slice(-FINGERPRINTED_BYTES)]) {
    for (const byte of new Uint8Array(await end.arrayBuffer()))
      hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return { name, fingerprint: `${blob.size}-${(hash >>> 0).toString(16)}` };
}

export function newEditId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

function storedEdits(): Edit[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => JSON.parse(localStorage.getItem(key) ?? "") as Edit);
  } catch {
    return [];
  }
}

/** Returns false if the browser refuses, which leaves the old entry in place. */
function store(id: string, edit: Edit | undefined): boolean {
  try {
    if (edit) localStorage.setItem(KEY_PREFIX + id, JSON.stringify(edit));
    else localStorage.removeItem(KEY_PREFIX + id);
    return true;
  } catch {
    return false;
  }
}

export class Edits {
  /** The edits that the browser refused to store, which last only as long as the page. */
  private readonly unstored = new Map<string, Edit>();
  /** The ids of the edits that this page has listed or changed. */
  private readonly inUse = new Set<string>();
  private savesUnderWay = 0;

  /** Every edit, the oldest first. Other tabs may add more at any time. */
  all(): Edit[] {
    const edits = new Map([
      ...storedEdits().map((edit) => [edit.id, edit] as const),
      ...this.unstored,
    ]);
    return [...edits.values()].sort((a, b) => a.created - b.created);
  }

  find(id: string): Edit | undefined {
    return this.all().find((edit) => edit.id === id);
  }

  /** The edits of games in these files. */
  async of(sources: readonly Source[]): Promise<Edit[]> {
    const edits = this.all();
    const names = new Set(edits.map(({ origin }) => origin?.name));
    const origins = await Promise.all(
      sources
        .filter(({ name }) => names.has(name))
        .map((source) => originOf(source).catch(() => undefined)),
    );
    return edits.filter(({ origin }) =>
      origins.some(
        (each) => each && each.name === origin?.name && each.fingerprint === origin.fingerprint,
      ),
    );
  }

  noteInUse({ id }: Edit): void {
    this.inUse.add(id);
  }

  /**
   * Stores an edit, or returns false. `before` is the version that it was made from. If another tab
   * has changed the game since, that tab's version is kept as a game of its own.
   */
  put(edit: Edit, before: string | undefined): boolean {
    const found = this.find(edit.id);
    if (found && found.packed !== before)
      this.keep({ ...found, id: newEditId(), origin: undefined });
    return this.keep(edit);
  }

  markDownloaded({ id, packed }: Edit): void {
    const found = this.find(id);
    if (found?.packed === packed) this.keep({ ...found, isDownloaded: true });
  }

  remove(id: string): void {
    this.unstored.delete(id);
    store(id, undefined);
  }

  /** Counts as unsaved whatever happens until the promise settles. */
  async whileSaving<Value>(work: Promise<Value>): Promise<Value> {
    ++this.savesUnderWay;
    try {
      return await work;
    } finally {
      --this.savesUnderWay;
    }
  }

  /** A browser may clear its storage, so only a download counts as saving. */
  get hasUnsaved(): boolean {
    return (
      this.savesUnderWay > 0 ||
      this.all().some((edit) => this.inUse.has(edit.id) && !edit.isDownloaded)
    );
  }

  private keep(edit: Edit): boolean {
    this.noteInUse(edit);
    const isStored = store(edit.id, edit);
    if (isStored) this.unstored.delete(edit.id);
    else this.unstored.set(edit.id, edit);
    return isStored;
  }
}
