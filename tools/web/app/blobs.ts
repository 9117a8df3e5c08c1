// Reads the user's files for the library, inside a worker. Files are read in pieces, so that only a
// few megabytes are in memory at a time.
import type { LazyFile } from "../module/files";
import type { Checksum, SentSource } from "./protocol";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const PIECE_BYTES = 4 << 20;
const FILES_AT_A_TIME = 500;

export interface SourceFile extends LazyFile {
  /** The file's index in the list of sources. */
  index: number;
  hasFailed: boolean;
}

export function readBlob(blob: Blob): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
}

/** A checksum shows that a file has changed on disk, which Firefox does not report by itself. */
function checksumOf(bytes: Uint8Array): number {
  // Sum 32-bit words for speed. That needs aligned bytes, so unaligned bytes are copied first.
  const { buffer, byteOffset } = bytes.byteOffset % 4 === 0 ? bytes : bytes.slice();
  const words = new Int32Array(buffer, byteOffset, bytes.length >> 2);
  return addToChecksum(addToChecksum(0, words), Int32Array.from(bytes.subarray(4 * words.length)));
}

function addToChecksum(sum: number, words: Int32Array): number {
  for (let i = 0; i < words.length; i++)
    sum = (Math.imul(sum, 0x01000193) + (sum >>> 15) + (words[i] as number)) | 0;
  return sum;
}

/** Reads pieces of the sources, and caches the pieces from the latest read. */
class PieceReader {
  /** The sources in the order in which the library walks a folder, for reading ahead. */
  private readonly walkOrder: SentSource[];
  private readonly walkIndexes: Map<SentSource, number>;
  private readonly cache = new Map<SentSource, { piece: number; bytes: Uint8Array }>();
  /**
   * One unreadable file fails a whole batch. After that, the files before this index in `walkOrder`
   * are read one at a time.
   */
  private readSinglyUntil = 0;

  constructor(sources: readonly SentSource[]) {
    // This is only near the library's natural order, which costs some further reads at worst.
    const keyOf = (name: string): string =>
      name
        .toLowerCase()
        .replace(/\.\w+$|\//g, "\0")
        .replace(/\d+/g, (digits) => digits.padStart(12, "0"));
    const keyed = sources.map((source) => ({ source, key: keyOf(source.name) }));
    keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    this.walkOrder = keyed.map(({ source }) => source);
    this.walkIndexes = new Map(this.walkOrder.map((source, place) => [source, place]));
  }

  get(source: SentSource, piece: number): Uint8Array {
    const { content, size } = source;
    if (!(content instanceof Blob)) {
      if (content?.byteLength !== size) throw new Error("a file has changed its size");
      return new Uint8Array(content).subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
    }
    if (this.cache.get(source)?.piece !== piece) {
      const place = this.walkIndexes.get(source) ?? 0;
      const isAlone = place < this.readSinglyUntil || !source.name.includes("/");
      try {
        this.read(this.walkOrder.slice(place, place + (isAlone ? 1 : FILES_AT_A_TIME)), piece);
      } catch (error) {
        if (isAlone) throw error;
        this.readSinglyUntil = place + FILES_AT_A_TIME;
        this.read([source], piece);
      }
    }
    return this.cache.get(source)?.bytes ?? new Uint8Array();
  }

  /**
   * Reads a piece of the first source. Each read is a slow call to the browser's main process, so
   * after a small piece the same call also reads ahead into the following sources.
   */
  private read(sources: SentSource[], firstPiece: number): void {
    const parts: { source: SentSource; piece: number; blob: Blob }[] = [];
    let size = 0;
    for (const source of sources) {
      const { content } = source;
      const piece = parts.length === 0 ? firstPiece : 0;
      if (!(content instanceof Blob) || (size > 0 && size + source.size > PIECE_BYTES)) break;
      // A small file is read unsliced, because a slice would hide that the file has grown.
      const blob =
        source.size <= PIECE_BYTES
          ? content
          : content.slice(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
      parts.push({ source, piece, blob });
      size += blob.size;
    }
    const bytes = readBlob(new Blob(parts.map(({ blob }) => blob)));
    if (bytes.length !== size) throw new Error("a file has changed its size");
    this.cache.clear();
    let at = 0;
    for (const { source, piece, blob } of parts)
      this.cache.set(source, { piece, bytes: bytes.subarray(at, (at += blob.size)) });
  }
}

/**
 * Wraps the sources as files that the library reads on demand. A piece that was read before is
 * verified against its checksum. For a new piece, `onChecksum` is given the checksum to keep.
 */
export function filesOf(
  sources: readonly SentSource[],
  onChecksum?: (checksum: Checksum) => void,
): SourceFile[] {
  const pieces = new PieceReader(sources);
  return sources.map((source, index) => {
    let verified = -1;
    const readPiece = (piece: number): Uint8Array => {
      const bytes = pieces.get(source, piece);
      if (piece === verified) return bytes;
      const [value, known] = [checksumOf(bytes), source.checksums[piece]];
      if (known === undefined) onChecksum?.({ source: index, piece, value });
      else if (value !== known) throw new Error("a file has changed");
      verified = piece;
      return bytes;
    };
    const file: SourceFile = {
      name: source.name,
      size: source.size,
      index,
      hasFailed: false,
      read(offset) {
        try {
          return readPiece(Math.floor(offset / PIECE_BYTES)).subarray(offset % PIECE_BYTES);
        } catch (error) {
          file.hasFailed = true;
          throw error;
        }
      },
    };
    return file;
  });
}

export function namesOfFailed(files: readonly SourceFile[]): string[] {
  return files.filter((file) => file.hasFailed).map((file) => file.name);
}
