// Groups named files into inputs, and mounts them in emscripten's file system for the library.

/** A file whose bytes are fetched only as the library reads them. */
export interface LazyFile {
  name: string;
  size: number;
  /** Returns one or more bytes, starting at this offset. It may throw. */
  read(offset: number): Uint8Array;
}

/** One input, as a command-line argument would name it: a file, or a folder with all its files. */
export interface Argument<File> {
  path: string;
  files: File[];
}

/** The name given to pasted text, and to bytes that come without a name. */
export const UNNAMED = "-";

export class NameClash extends TypeError {}

/**
 * Groups files into inputs by their top folder, in order of first mention. A file outside any
 * folder is an input of its own, and such files may share a name.
 */
export function argumentsOf<File extends { name: string }>(
  files: readonly File[],
): Argument<File>[] {
  const all: Argument<File>[] = [];
  const folders = new Map<string, Argument<File>>();
  for (const file of files) {
    const parts = file.name.split("/");
    // With the u flag, a surrogate matches only if it lacks its other half.
    if (parts.some((part) => /^\.{0,2}$|[\0\p{Surrogate}]/u.test(part))) {
      throw new TypeError(
        `${JSON.stringify(file.name)} is not a name like "a.pgn" or "club/a.pgn"`,
      );
    }
    const [path = ""] = parts;
    let argument = parts.length > 1 ? folders.get(path) : undefined;
    if (!argument) all.push((argument = { path, files: [] }));
    if (parts.length > 1) folders.set(path, argument);
    argument.files.push(file);
  }
  for (const folder of folders.values()) refuseClashes(folder.files.map((file) => file.name));
  return all;
}

function refuseClashes(names: string[]): void {
  const folders = new Set(names.flatMap(foldersAbove));
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(name) || folders.has(name))
      throw new NameClash(`two things in a folder are named ${JSON.stringify(name)}`);
    seen.add(name);
  }
}

/** Lists the folders that lead to a file: "a" and "a/b" for "a/b/c". */
function foldersAbove(name: string): string[] {
  return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}

/** The part of emscripten's in-memory file system that we use. */
export interface FileSystem {
  ErrnoError: new (errno: number) => Error;
  mkdir(path: string): { contents: object };
  create(path: string): FileNode;
  unlink(path: string): void;
  rmdir(path: string): void;
  chdir(path: string): void;
  cwd(): string;
}

interface FileNode {
  usedBytes: number;
  stream_ops: {
    read(stream: unknown, heap: Int8Array, address: number, most: number, offset: number): number;
  };
}

/** Emscripten's number for an input/output error. */
const EIO = 29;
let mounts = 0;

/** Puts files in a new folder of emscripten's file system, for as long as they are being read. */
export class Mount {
  private readonly root = `/${++mounts}`;
  private readonly folders = new Set<string>();

  constructor(
    private readonly system: FileSystem,
    private readonly files: readonly LazyFile[],
  ) {
    this.addFolder(this.root);
    for (const file of files) {
      for (const folder of foldersAbove(file.name)) this.addFolder(`${this.root}/${folder}`);
      this.addFile(file);
    }
  }

  /** Makes the mount the working folder, so that the library knows each file by its given name. */
  enter(): void {
    if (this.system.cwd() !== this.root) this.system.chdir(this.root);
  }

  remove(): void {
    this.system.chdir("/");
    for (const file of this.files) this.system.unlink(`${this.root}/${file.name}`);
    for (const folder of [...this.folders].reverse()) this.system.rmdir(folder);
  }

  private addFolder(path: string): void {
    if (this.folders.has(path)) return;
    // Emscripten keeps a folder's entries in a plain object, where "__proto__" would vanish.
    this.system.mkdir(path).contents = Object.create(null) as object;
    this.folders.add(path);
  }

  private addFile(file: LazyFile): void {
    const node = this.system.create(`${this.root}/${file.name}`);
    node.usedBytes = file.size;
    node.stream_ops = {
      ...node.stream_ops,
      // Like a read from a disk, this returns fewer bytes than were asked for only at the end of
      // the file.
      read: (_stream, heap, address, most, offset) => {
        const wanted = Math.min(most, file.size - offset);
        let given = 0;
        while (given < wanted) {
          const bytes = this.fetch(file, offset + given).subarray(0, wanted - given);
          new Uint8Array(heap.buffer).set(bytes, address + given);
          given += bytes.length;
        }
        return given;
      },
    };
  }

  /** Reads some bytes. A failure becomes EIO, which the library reports as a read error. */
  private fetch(file: LazyFile, offset: number): Uint8Array {
    try {
      const bytes = file.read(offset);
      if (bytes.length > 0) return bytes;
    } catch {
      // Treat the exception like a file that has shrunk: both give EIO below.
    }
    throw new this.system.ErrnoError(EIO);
  }
}
