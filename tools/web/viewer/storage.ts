// What a page remembers. A browser may refuse it any storage, or more of it.

/** The first lasts until the tab is closed. */
type Store = "sessionStorage" | "localStorage";

/** Pages that are opened from disk may all share one store. */
function keyOf(name: string): string {
  return `xiangqi ${name} ${location.pathname}`;
}

export function recall(name: string, store: Store = "sessionStorage"): unknown {
  try {
    return JSON.parse(window[store].getItem(keyOf(name)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if it was refused. The old value is gone in any case. */
export function remember(name: string, value: unknown, store: Store = "sessionStorage"): boolean {
  try {
    window[store].removeItem(keyOf(name));
    if (value !== undefined) window[store].setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A phone may end a page that is out of sight without a further event. */
export function beforeLeaving(save: () => void): void {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
