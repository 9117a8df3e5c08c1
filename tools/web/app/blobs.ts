// Reads sources for the library, in a worker, holding only a few megabytes of their blobs at a time.
import type { LazyFile } from "../module/files";
import type { Checksum, SentSource } from "./protocol";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const PIECE_BYTES = 4 << 20;
const FILES_AT_A_TIME = 500;

export interface SourceFile extends LazyFile {
  /** In the list of sources. */
  index: number;
  hasFailed: boolean;
}

export function readBlob(blob: Blob): Uint8Array {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
}

/** Firefox reads a file that has changed as if it had not. */
function checksumOf(bytes: Uint8Array): number {
  // A word at a time, which needs them aligned.
  const { buffer, byteOffset } = bytes.byteOffset % 4 === 0 ? bytes : bytes.slice();
  const words = new Int32Array(buffer, byteOffset, bytes.length >> 2);
  return mix(mix(0, words), Int32Array.from(bytes.subarray(4 * words.length)));
}

function mix(sum: number, words: Int32Array): number {
  for (let i = 0; i < words.length; i++)
    sum = (Math.imul(sum, 0x01000193) + (sum >>> 15) + (words[i] as number)) | 0;
  return sum;
}

/** The pieces of sources that were read last. */
class Pieces {
  /** In the order in which a folder is walked. */
  private readonly walk: SentSource[];
  private readonly places: Map<SentSource, number>;
  private readonly held = new Map<SentSource, { piece: number; bytes: Uint8Array }>();
  /** One bad file spoils all that are read with it, so those are then read one by one. */
  private carefulUntil = 0;

  constructor(sources: readonly SentSource[]) {
    const keyed = sources.map((source) => ({ source, key: source.name.replaceAll("/", "\0") }));
    keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
    this.walk = keyed.map(({ source }) => source);
    this.places = new Map(this.walk.map((source, place) => [source, place]));
  }

  get(source: SentSource, piece: number): Uint8Array {
    const { content, size } = source;
    if (!(content instanceof Blob)) {
      if (content?.byteLength !== size) throw new Error("a file has changed its size");
      return new Uint8Array(content).subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
    }
    if (this.held.get(source)?.piece !== piece) {
      const place = this.places.get(source) ?? 0;
      const isAlone = place < this.carefulUntil || !source.name.includes("/");
      try {
        this.read(this.walk.slice(place, place + (isAlone ? 1 : FILES_AT_A_TIME)), piece);
      } catch (error) {
        if (isAlone) throw error;
        this.carefulUntil = place + FILES_AT_A_TIME;
        this.read([source], piece);
      }
    }
    return this.held.get(source)?.bytes ?? new Uint8Array();
  }

  /**
   * Each read is a slow trip to the browser's own process, so one for a small piece goes on into
   * the files that a folder will want next.
   */
  private read(sources: SentSource[], firstPiece: number): void {
    const parts: { source: SentSource; piece: number; blob: Blob }[] = [];
    let size = 0;
    for (const source of sources) {
      const { content } = source;
      const piece = parts.length === 0 ? firstPiece : 0;
      if (!(content instanceof Blob) || (size > 0 && size + source.size > PIECE_BYTES)) break;
      // Only a whole blob shows that its file has grown.
      const blob =
        source.size <= PIECE_BYTES
          ? content
          : content.slice(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES);
      parts.push({ source, piece, blob });
      size += blob.size;
    }
    const bytes = readBlob(new Blob(parts.map(({ blob }) => blob)));
    if (bytes.length !== size) throw new Error("a file has changed its size");
    this.held.clear();
    let at = 0;
    for (const { source, piece, blob } of parts)
      this.held.set(source, { piece, bytes: bytes.subarray(at, (at += blob.size)) });
  }
}

/** `note` gets the checksum of each piece that had none. */
export function filesOf(
  sources: readonly SentSource[],
  note?: (checksum: Checksum) => void,
): SourceFile[] {
  const pieces = new Pieces(sources);
  return sources.map((source, index) => {
    let verified = -1;
    const readPiece = (piece: number): Uint8Array => {
      const bytes = pieces.get(source, piece);
      if (piece === verified) return bytes;
      const [value, known] = [checksumOf(bytes), source.checksums[piece]];
      if (known === undefined) note?.({ source: index, piece, value });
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
