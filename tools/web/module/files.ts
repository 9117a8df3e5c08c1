// The files that the library reads: how names make inputs, and how they get into its file system.

/** A file whose bytes are fetched only as the library reads them. */
export interface LazyFile {
  name: string;
  size: number;
  /** Some of the bytes from this offset on, and at least one. It may throw. */
  read(offset: number): Uint8Array;
}

/** What the program would be given as one argument: a file, or a folder with all that is in it. */
export interface Argument<File> {
  path: string;
  files: File[];
}

/** The name of pasted text and of bytes that have none. */
export const UNNAMED = "-";

export class NameClash extends TypeError {}

/** In order of first mention. Files outside folders may share a name. */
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

/** "a" and "a/b" for "a/b/c". */
function foldersAbove(name: string): string[] {
  return [...name.matchAll(/\//g)].map((slash) => name.slice(0, slash.index));
}

/** What we use of emscripten's file system in memory. */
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

/** Files in a folder of their own, for as long as they are read. */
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

  /** Makes it the working folder, so that the library knows each file by its given name. */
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
    // In emscripten's plain object, a file named __proto__ would vanish.
    this.system.mkdir(path).contents = Object.create(null) as object;
    this.folders.add(path);
  }

  private addFile(file: LazyFile): void {
    const node = this.system.create(`${this.root}/${file.name}`);
    node.usedBytes = file.size;
    node.stream_ops = {
      ...node.stream_ops,
      // Like a disk, it gives all that is asked for, as far as the file goes.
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

  /** The library reports a failure as it would a bad disk's. */
  private fetch(file: LazyFile, offset: number): Uint8Array {
    try {
      const bytes = file.read(offset);
      if (bytes.length > 0) return bytes;
    } catch {
      // The same as a file that has shrunk.
    }
    throw new this.system.ErrnoError(EIO);
  }
}
