// Keeps a copy of the sources for as long as the tab is open, so that a reload finds them again.
import { unpack } from "../module/engine";
import { recall, remember } from "../viewer/storage";
import type { Source } from "./protocol";

/** A tab may store about 5 MB, which more than this would not be packed into. */
const MOST_BYTES = 24 << 20;
/** A browser takes seconds to read more. */
const MOST_FILES = 3000;

interface Kept {
  files: { name: string; size: number }[];
  /** All their bytes, in gzip and then base64. */
  packed: string;
  isFromDisk: boolean;
}

async function pack(bytes: ArrayBuffer): Promise<string> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  let text = "";
  for (let at = 0; at < packed.length; at += 0x4000)
    text += String.fromCharCode(...packed.subarray(at, at + 0x4000));
  return btoa(text);
}

export class KeptSources {
  private wanted: readonly Source[] | undefined;
  private kept: readonly Source[] | undefined;

  /** False while a reload would lose the sources. */
  get isSafe(): boolean {
    return this.kept === this.wanted;
  }

  /** Forgets the earlier ones. These are kept only by `save`, which is slow. */
  replace(sources: readonly Source[]): void {
    if (sources === this.wanted) return;
    this.wanted = sources;
    remember("sources", undefined);
  }

  async save(): Promise<void> {
    const sources = this.wanted;
    if (!sources || this.isSafe || sources.length > MOST_FILES) return;
    const whole = new Blob(sources.map(({ blob }) => blob));
    const bytes = whole.size > MOST_BYTES ? null : await whole.arrayBuffer().catch(() => null);
    if (bytes?.byteLength !== whole.size) return;
    const kept: Kept = {
      files: sources.map(({ name, blob }) => ({ name, size: blob.size })),
      packed: await pack(bytes),
      isFromDisk: sources.some(({ blob }) => blob instanceof File),
    };
    if (sources === this.wanted && remember("sources", kept)) this.kept = sources;
  }

  async restore(): Promise<{ sources: readonly Source[]; isFromDisk: boolean } | undefined> {
    const kept = recall("sources") as Kept | undefined;
    if (!kept) return undefined;
    const bytes = await unpack(kept.packed);
    // The user has been quicker.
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
