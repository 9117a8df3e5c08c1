// A list or a dialog that lies over the page. It has an entry in the browser's history, so that
// Back closes it and does not leave the page.

interface HistoryState {
  /** The names of those that are open, the topmost last. */
  layers?: string[];
}

function openLayers(): string[] {
  return (history.state as HistoryState | null)?.layers ?? [];
}

export class Layer {
  /** Going back takes a moment, and a second click must not go back further. */
  private isClosing = false;

  constructor(
    private readonly name: string,
    private readonly show: (shown: boolean) => void,
    signal: AbortSignal,
  ) {
    addEventListener("popstate", () => this.follow(), { signal });
  }

  /** Shows it if the history says that it is open, as it may after a reload, and else hides it. */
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
