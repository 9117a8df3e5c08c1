// A list or a dialog that covers the page. Opening it adds an entry to the browser's history, so
// that the Back button closes it instead of leaving the page.

interface HistoryState {
  /** The names of the open layers, the topmost last. */
  layers?: string[];
}

function openLayers(): string[] {
  return (history.state as HistoryState | null)?.layers ?? [];
}

export class Layer {
  /** True while `history.back()` is under way, so that a second click does not go back twice. */
  private isClosing = false;

  constructor(
    private readonly name: string,
    private readonly show: (shown: boolean) => void,
    signal: AbortSignal,
  ) {
    addEventListener("popstate", () => this.follow(), { signal });
  }

  /**
   * Shows or hides the layer to match the browser's history, which may say "open" after a reload.
   */
  follow(): void {
    this.isClosing = false;
    this.show(openLayers().includes(this.name));
  }

  open(): void {
    const layers = openLayers();
    if (!layers.includes(this.name))
      history.pushState({ ...(history.state as object), layers: [...layers, this.name] }, "");
    this.follow();
  }

  close(): void {
    if (this.isClosing || openLayers().slice(-1)[0] !== this.name) return;
    this.isClosing = true;
    history.back();
  }
}

/**
 * Makes a modal dialog that the Back button closes. `fill` is called each time before it is shown.
 */
export function dialogLayer(
  name: string,
  dialog: HTMLDialogElement,
  fill: () => void,
  signal: AbortSignal,
): Layer {
  const show = (shown: boolean): void => {
    if (shown === dialog.open) return;
    if (shown) fill();
    if (shown) dialog.showModal();
    else dialog.close();
  };
  const layer = new Layer(name, show, signal);
  // The browser closes the dialog by itself on Esc. The event arrives late, so check that the
  // dialog has not been opened again.
  dialog.addEventListener("close", () => !dialog.open && layer.close(), { signal });
  return layer;
}
