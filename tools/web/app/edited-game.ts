// One game that is being edited. It passes commands to the library, and stores the game after each
// change.
import type { Bytes } from "../module/engine";
import type { Notation } from "../viewer/data";
import type { Command, EditorState, JudgedSetup } from "./editor-protocol";
import type { Edit, Edits } from "./edits";
import type { ReadOptions } from "./protocol";
import { WorkerClient } from "./worker-client";

/** A tree with more moves than this is stored after a pause, and not after every change. */
const LARGE_TREE = 5000;
const PAUSE_BEFORE_STORING_MS = 1000;

// A second worker makes the same edits, and is the one that writes the game for storing. So that
// never delays the answer to a move.
const editWorker = new WorkerClient();
const storeWorker = new WorkerClient();

export class EditedGame {
  /** Told after each attempt to store the game whether it succeeded. */
  onStored: (isStored: boolean) => void = () => undefined;
  private state: EditorState | undefined;
  /** The game as this tab last stored or loaded it. */
  private packed: string | undefined;
  private saving: Promise<unknown> = Promise.resolve();
  private pause: { timer: number; end: () => void } | undefined;

  constructor(
    private readonly edits: Edits,
    /** The entry under which the game is stored. It has `packed` if it was edited before. */
    readonly entry: Omit<Edit, "packed" | "notation" | "isDownloaded"> & Partial<Edit>,
    readonly options: ReadOptions,
  ) {
    this.packed = entry.packed;
  }

  /** Opens the game, or a new game in this notation. */
  async open(game: Bytes | null, notation: Notation): Promise<void> {
    const request = { game, options: { ...this.options, notation } };
    await Promise.all([editWorker, storeWorker].map((worker) => worker.run("openEditor", request)));
  }

  /** False for a record that could not be read, and so cannot be written either. */
  canBeStored(): Promise<boolean> {
    return storeWorker.run("pack", null).then(
      () => true,
      () => false,
    );
  }

  async send(command: Command, notation: Notation): Promise<EditorState> {
    // If this fails, so does `pack`, which reports it.
    storeWorker.run("edit", { ...command, notation }).catch(() => undefined);
    const sent = editWorker.run("edit", { ...command, notation }).then((state) => {
      const hasChanged = state.revision !== (this.state?.revision ?? 0);
      this.state = state;
      if (hasChanged) this.storeSoon(state.size > LARGE_TREE ? PAUSE_BEFORE_STORING_MS : 0);
      return state;
    });
    this.track(sent);
    return sent;
  }

  judgeSetup(fen: string, notation: Notation): Promise<JudgedSetup> {
    return editWorker.run("judgeSetup", { fen, options: { ...this.options, notation } });
  }

  /** Stores any change without delay, and waits until that is done. */
  async flush(): Promise<void> {
    for (let awaited; awaited !== this.saving;) {
      this.pause?.end();
      await (awaited = this.saving);
    }
  }

  private track(work: Promise<unknown>): void {
    this.saving = Promise.allSettled([this.saving, this.edits.whileSaving(work)]);
  }

  private storeSoon(delay: number): void {
    if (this.pause) {
      clearTimeout(this.pause.timer);
      this.pause.timer = window.setTimeout(this.pause.end, delay);
      return;
    }
    const paused = new Promise<void>((resolve) => {
      const end = (): void => {
        clearTimeout(this.pause?.timer);
        this.pause = undefined;
        resolve();
      };
      this.pause = { timer: window.setTimeout(end, delay), end };
    });
    this.track(paused.then(() => this.store()).then(this.onStored, () => this.onStored(false)));
  }

  private async store(): Promise<boolean> {
    const { entry } = this;
    const isUnchanged = this.state?.canUndo === false;
    const { packed, notation } = await storeWorker.run("pack", null);
    const before = this.packed;
    // With every change undone, a game that had no edit before has none now.
    if (isUnchanged && entry.packed === undefined) {
      if (this.edits.find(entry.id)?.packed === before) this.edits.remove(entry.id);
      this.packed = undefined;
      return true;
    }
    this.packed = packed;
    return this.edits.put({ ...entry, packed, notation, isDownloaded: false }, before);
  }
}
