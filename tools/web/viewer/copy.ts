// A button that copies text. Where the page has no clipboard, as on plain HTTP, the button shows
// the text in a box instead.
import { button, html } from "./dom";
import type { Translator } from "./language";

const MILLISECONDS_TO_CONFIRM = 1500;

export function copyButton(
  translator: Translator,
  label: string,
  textOf: () => string,
): HTMLElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(textOf());
      element.textContent = translator.tr("Copied");
      setTimeout(() => (element.textContent = label), MILLISECONDS_TO_CONFIRM);
    } catch {
      // There is no clipboard, so show the text already selected, for the user to copy by hand.
      const parent = element.parentElement;
      parent?.querySelector(".to-copy")?.remove();
      const field = html("textarea", { class: "to-copy", readonly: "", "aria-label": label });
      field.value = textOf();
      parent?.append(field);
      field.focus();
      field.select();
    }
  };
  const element = button({ "aria-live": "polite" }, () => void copy(), label);
  return element;
}
