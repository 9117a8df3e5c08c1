// Reads blobs for the library, in a worker, holding only a few megabytes of them at a time.
import type { LazyFile } from "../module/files";
import type { Source } from "./protocol";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const WINDOW_BYTES = 4 << 20;
const WINDOW_FILES = 500;

export interface SourceFile extends LazyFile {
  /** In the list of sources. */
  index: number;
}

/**
 * Each read is a slow trip to the browser's own process, so one that does not fill the window goes
 * on into the files that a folder will want next.
 */
export function filesOf(sources: readonly Source[]): SourceFile[] {
  const key = (source: Source): string => source.name.replaceAll("/", "\0");
  const walk = sources.map((source, index) => ({ ...source, index, key: key(source) }));
  walk.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  /** By the place in the walk. */
  const held = new Map<number, { offset: number; bytes: Uint8Array }>();

  function fill(first: number, offset: number, mostFiles: number): void {
    const slices: Blob[] = [];
    let room = WINDOW_BYTES;
    for (const { blob } of walk.slice(first, first + mostFiles)) {
      const start = slices.length === 0 ? offset : 0;
      const slice = start === 0 && blob.size <= room ? blob : blob.slice(start, start + room);
      slices.push(slice);
      if ((room -= slice.size) === 0) break;
    }
    const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(new Blob(slices)));
    if (bytes.length !== WINDOW_BYTES - room) throw new Error("a file has changed its size");
    held.clear();
    let at = 0;
    for (const [i, { size }] of slices.entries()) {
      held.set(first + i, {
        offset: i === 0 ? offset : 0,
        bytes: bytes.subarray(at, (at += size)),
      });
    }
  }

  /** One bad file spoils a whole window, so those that were in it are then read one by one. */
  let carefulUntil = 0;

  function read(place: number, offset: number): Uint8Array {
    const part = held.get(place);
    if (part && offset >= part.offset && offset < part.offset + part.bytes.length)
      return part.bytes.subarray(offset - part.offset);
    const alone = place < carefulUntil || !walk[place]?.name.includes("/");
    try {
      fill(place, offset, alone ? 1 : WINDOW_FILES);
    } catch (error) {
      if (alone) throw error;
      carefulUntil = place + WINDOW_FILES;
      fill(place, offset, 1);
    }
    return held.get(place)?.bytes ?? new Uint8Array();
  }

  return walk
    .map(({ name, blob, index }, place) => ({
      name,
      size: blob.size,
      index,
      read: (offset: number) => read(place, offset),
    }))
    .sort((a, b) => a.index - b.index);
}
