// The editor as a dialog over the results. The Back button closes it, and a reload opens it again.
import type { Bytes } from "../module/engine";
import { button, fill, html } from "../viewer/dom";
import { dialogLayer } from "../viewer/layer";
import type { Layer } from "../viewer/layer";
import { beforeLeaving, loadStored, storeValue } from "../viewer/storage";
import { Editor } from "./editor";
import type { EditorOptions, EditorPlace } from "./editor";
import { failureMessage } from "./job";

/** Which game is edited, and where the user is in it. */
export interface EditorRequest extends EditorPlace {
  /** The id of the game's edit, under which it is stored once it is changed. */
  id: string;
  /** The game's row. It is absent for a new game. */
  row?: number | undefined;
}

export interface EditorDialogOptions extends Pick<
  EditorOptions,
  "translator" | "shapes" | "preferences"
> {
  /** Gets a game ready. Its bytes are null if it is new. */
  load(
    request: EditorRequest,
  ): Promise<Pick<EditorOptions, "game" | "notation"> & { bytes: Bytes | null }>;
  /** Called when the editor has closed, and the game is stored. */
  closed(request: EditorRequest): Promise<void>;
}

export function forgetEditorRequest(): void {
  storeValue("editor", undefined);
}

/** The last editor's work. The next waits for it, as both use the same worker. */
let lastWork: Promise<unknown> = Promise.resolve();

/** Settles once the last editor's game is stored and listed. Until then the rows are out of date. */
export function whenEditorIsDone(): Promise<unknown> {
  return lastWork;
}

export class EditorDialog {
  readonly element: HTMLDialogElement;
  readonly layer: Layer;
  private request = loadStored("editor") as EditorRequest | undefined;
  private open: { editor: Editor; game: EditorOptions["game"] } | undefined;

  constructor(
    private readonly options: EditorDialogOptions,
    private readonly signal: AbortSignal,
  ) {
    const label = options.translator.tr("Edit the game");
    this.element = html("dialog", { class: "editing", tabindex: -1, "aria-label": label });
    this.layer = dialogLayer("editor", this.element, () => this.inTurn(() => this.start()), signal);
    this.element.addEventListener("close", () => this.inTurn(() => this.finish()), { signal });
    signal.addEventListener("abort", () => this.inTurn(() => this.finish()));
    // The keys are taken on their way down, before the viewer behind the dialog gets them.
    document.addEventListener("keydown", (event) => this.onKeyDown(event), {
      signal,
      capture: true,
    });
    beforeLeaving(() => {
      void this.open?.game.flush();
      this.rememberPlace();
    }, signal);
  }

  edit(request: EditorRequest): void {
    this.inTurn(() => {
      this.request = request;
      storeValue("editor", request);
      this.layer.open();
    });
  }

  private inTurn(work: () => void | Promise<void>): void {
    lastWork = lastWork
      .then(work)
      .catch((error: unknown) => this.showFailure(failureMessage(this.options.translator, error)));
  }

  private showFailure(words: string): void {
    const close = button({}, () => this.layer.close(), this.options.translator.tr("Close"));
    fill(this.element, html("p", { class: "troubles", role: "alert" }, words), close);
  }

  private rememberPlace(): void {
    if (!this.open || !this.request) return;
    this.request = { ...this.request, ...this.open.editor.place };
    storeValue("editor", this.request);
  }

  private async start(): Promise<void> {
    const { request, options } = this;
    if (!request) {
      this.layer.close();
      return;
    }
    const { game, notation, bytes } = await options.load(request);
    await game.open(bytes, notation);
    const editor = new Editor({ ...options, game, notation, close: () => this.layer.close() });
    this.open = { editor, game };
    await editor.open(request);
    if (!editor.hasPosition && !(await game.canBeStored())) {
      this.showFailure(
        options.translator.tr("This record could not be read, so it cannot be edited."),
      );
      return;
    }
    fill(this.element, editor.element);
    this.element.focus();
    editor.takeFocus();
  }

  private async finish(): Promise<void> {
    this.rememberPlace();
    const { open, request } = this;
    this.open = undefined;
    fill(this.element);
    if (!open || !request) return;
    // The request names a row of these results, so Forward must not find it once they are gone.
    this.request = undefined;
    forgetEditorRequest();
    open.editor.close();
    await open.game.flush();
    if (!this.signal.aborted) await this.options.closed(request);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { target } = event;
    const isInField =
      target instanceof Element &&
      target.matches("input, select, textarea") &&
      !target.matches(".typed:placeholder-shown");
    // A board that has the focus moves its own cursor with the arrow keys.
    const isForBoard = target instanceof SVGElement && event.key.startsWith("Arrow");
    if (isInField || isForBoard || !this.open?.editor.handleKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
