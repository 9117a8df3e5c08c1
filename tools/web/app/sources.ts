// Turns what the user drops, chooses or pastes into a list of files to check.
import type { Source } from "./protocol";

export function sourceOfText(text: string, name = "-"): Source {
  return { name, blob: new Blob([text]) };
}

export function sourcesOfFiles(files: Iterable<File>): Source[] {
  return Array.from(files, (file) => ({ name: file.webkitRelativePath || file.name, blob: file }));
}

async function sourcesOfEntry(entry: FileSystemEntry): Promise<Source[]> {
  if (entry.isFile) {
    const blob = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name: entry.fullPath.replace(/^\//, ""), blob }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const parts: Source[][] = [];
  // `readEntries` may return only a hundred entries at a time, so call it until it returns none.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (entries.length === 0) return parts.flat();
    parts.push(...(await Promise.all(entries.map(sourcesOfEntry))));
  }
}

async function sourcesOfHandle(handle: FileSystemHandle, folder = ""): Promise<Source[]> {
  const name = folder + handle.name;
  if (handle.kind === "file")
    return [{ name, blob: await (handle as FileSystemFileHandle).getFile() }];
  const parts: Promise<Source[]>[] = [];
  for await (const inner of (handle as FileSystemDirectoryHandle).values())
    parts.push(sourcesOfHandle(inner, `${name}/`));
  return (await Promise.all(parts)).flat();
}

/** Only Chromium has `getAsFileSystemHandle`, so TypeScript's own types lack it. */
type DroppedItem = DataTransferItem & {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
};

async function sourcesOfItem(item: DroppedItem): Promise<Source[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!entry?.isDirectory) return sourcesOfFiles(file ? [file] : []);
  const handle = item.getAsFileSystemHandle?.().catch(() => null);
  try {
    return await sourcesOfEntry(entry);
  } catch (error) {
    // In a page opened from disk, Chromium refuses to read a folder's entries, but allows its
    // handle.
    const folder = await handle;
    if (!folder) throw error;
    return sourcesOfHandle(folder);
  }
}

export function hasFiles(transfer: DataTransfer): boolean {
  return Array.from(transfer.items).some((item) => item.kind === "file");
}

/** Call this during the drop or paste event, because the browser empties `transfer` afterwards. */
export async function sourcesOfTransfer(transfer: DataTransfer): Promise<Source[]> {
  const items = Array.from(transfer.items).filter((item) => item.kind === "file");
  return (await Promise.all(items.map(sourcesOfItem))).flat();
}
