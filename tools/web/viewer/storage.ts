// Saves values in the browser's storage. Every call copes with storage that is forbidden or full.

/** sessionStorage lasts until the tab is closed, and localStorage outlasts it. */
type Store = "sessionStorage" | "localStorage";

/** The key includes the page's path, because all pages opened from disk may share one store. */
function keyOf(name: string): string {
  return `xiangqi ${name} ${location.pathname}`;
}

export function loadStored(name: string, store: Store = "sessionStorage"): unknown {
  try {
    return JSON.parse(window[store].getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or returns false if the browser refuses. The old value is removed either way. */
export function storeValue(name: string, value: unknown, store: Store = "sessionStorage"): boolean {
  try {
    window[store].removeItem(keyOf(name));
    if (value !== undefined) window[store].setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls `save` when the page is left and also when it is hidden, because a phone may discard a
 * hidden page without any further event.
 */
export function beforeLeaving(save: () => void, signal?: AbortSignal): void {
  addEventListener("pagehide", save, { signal });
  document.addEventListener("visibilitychange", save, { signal });
}
