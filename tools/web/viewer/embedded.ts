// What the scripts of render-html's pages share: reading the page's JSON, and taking over the page.

export function embeddedJson(kind: string): unknown[] {
  return Array.from(document.querySelectorAll(`script.${kind}`), (script): unknown =>
    JSON.parse(script.textContent),
  );
}

/**
 * Runs `start` once the page is loaded. The page also holds a static rendering for browsers without
 * scripts. The class "viewing" hides that before it is laid out, and is removed again unless `start`
 * returns true.
 */
export function takeOverPage(start: () => boolean): void {
  document.documentElement.classList.add("viewing");
  document.addEventListener("DOMContentLoaded", () => {
    let started = false;
    try {
      started = start();
    } finally {
      document.documentElement.classList.toggle("viewing", started);
    }
  });
}
