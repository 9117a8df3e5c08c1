// Keeps a copy of the user's files in session storage, so that they survive a reload of the tab.
import { toBase64, unpack } from "../module/engine";
import { loadStored, storeValue } from "../viewer/storage";
import type { Source } from "./protocol";

/** A tab may store about 5 MB. Sources larger than this would not compress to that size. */
const MAX_KEPT_BYTES = 24 << 20;
/** More files than this are not kept, because a browser would take seconds to read them. */
const MAX_KEPT_FILES = 3000;

interface StoredSources {
  files: { name: string; size: number }[];
  /** The bytes of all the files, joined, compressed with gzip and encoded as base64. */
  packed: string;
  isFromDisk: boolean;
}

async function pack(bytes: ArrayBuffer): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  return toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
}

export class KeptSources {
  private wanted: readonly Source[] | undefined;
  private kept: readonly Source[] | undefined;

  /** False while a reload would lose the sources. */
  get isSaved(): boolean {
    return this.kept === this.wanted;
  }

  /**
   * Sets the sources to keep, and deletes the stored copy. Only `save`, which is slow, stores them.
   */
  replace(sources: readonly Source[]): void {
    if (sources === this.wanted) return;
    this.wanted = sources;
    storeValue("sources", undefined);
  }

  async save(): Promise<void> {
    const sources = this.wanted;
    if (!sources || this.isSaved || sources.length > MAX_KEPT_FILES) return;
    const whole = new Blob(sources.map(({ blob }) => blob));
    const bytes = whole.size > MAX_KEPT_BYTES ? null : await whole.arrayBuffer().catch(() => null);
    if (bytes?.byteLength !== whole.size) return;
    const kept: StoredSources = {
      files: sources.map(({ name, blob }) => ({ name, size: blob.size })),
      packed: await pack(bytes),
      isFromDisk: sources.some(({ blob }) => blob instanceof File),
    };
    if (sources === this.wanted && storeValue("sources", kept)) this.kept = sources;
  }

  async restore(): Promise<{ sources: readonly Source[]; isFromDisk: boolean } | undefined> {
    const kept = loadStored("sources") as StoredSources | undefined;
    if (!kept) return undefined;
    const bytes = await unpack(kept.packed);
    // The user chose new files while the old files were being unpacked, so the new files win.
    if (this.wanted) return undefined;
    let at = 0;
    const sources = kept.files.map(({ name, size }) => ({
      name,
      blob: new Blob([bytes.slice(at, (at += size))]),
    }));
    this.wanted = this.kept = sources;
    return { sources, isFromDisk: kept.isFromDisk };
  }
}
