// Keeps the user's edited games in the browser's local storage, one entry for each game.
import type { StoredGame } from "./editor-protocol";
import type { Source } from "./protocol";

/** Later releases must read these entries, so a member may be added but not changed. */
export interface Edit extends StoredGame {
  id: string;
  /** The file that the game was read from; absent for a game that was begun in the app. */
  origin?: Origin | undefined;
  /** How many earlier games have the same file and number, as two members of a zip may. */
  repeat: number;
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
const BYTES_AT_A_TIME = 1 << 22;

const fingerprints = new WeakMap<Blob, Promise<string>>();

/** The size, and an FNV-1a hash of all the bytes. */
async function fingerprintOf(blob: Blob): Promise<string> {
  let hash = 0x811c9dc5;
  for (let at = 0; at < blob.size; at += BYTES_AT_A_TIME) {
    const bytes = new Uint8Array(await blob.slice(at, at + BYTES_AT_A_TIME).arrayBuffer());
    for (const byte of bytes) hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return `${blob.size}-${(hash >>> 0).toString(16)}`;
}

export async function originOf({ name, blob }: Source): Promise<Origin> {
  const fingerprint = fingerprints.get(blob) ?? fingerprintOf(blob);
  fingerprints.set(blob, fingerprint);
  return { name, fingerprint: await fingerprint };
}

function isOfSameGame(a: Edit, b: Edit): boolean {
  const placeOf = ({ origin, file, game, repeat }: Edit): string =>
    JSON.stringify([origin, file, game, repeat]);
  return a.origin !== undefined && placeOf(a) === placeOf(b);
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
    for (const other of this.all()) {
      if (other.id !== edit.id) {
        if (isOfSameGame(edit, other)) this.keep({ ...other, origin: undefined });
      } else if (other.packed !== before) {
        this.keep({ ...other, id: newEditId(), origin: undefined });
      }
    }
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
