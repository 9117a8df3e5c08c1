// The editor as a dialog over the results. The Back button closes it, and a reload opens it again.
import type { Bytes } from "../module/engine";
import { fill, html } from "../viewer/dom";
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

/** The last editor's work. The next waits for it, as both use the same worker. */
let lastWork: Promise<unknown> = Promise.resolve();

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
    lastWork = lastWork.then(work).catch((error: unknown) => {
      const words = failureMessage(this.options.translator, error);
      fill(this.element, html("p", { class: "error", role: "alert" }, words));
    });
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
    fill(this.element, editor.element);
    editor.scrollToCurrentMove();
    this.element.focus();
  }

  private async finish(): Promise<void> {
    this.rememberPlace();
    const { open, request } = this;
    this.open = undefined;
    fill(this.element);
    if (!open || !request) return;
    open.editor.close();
    await open.game.flush();
    if (!this.signal.aborted) await this.options.closed(request);
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { target } = event;
    const isInField = target instanceof Element && target.matches("input, select, textarea");
    // A board that has the focus moves its own cursor with the arrow keys.
    const isForBoard = target instanceof SVGElement && event.key.startsWith("Arrow");
    if (isInField || isForBoard || !this.open?.editor.handleKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
