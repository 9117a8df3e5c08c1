// Helpers for the app's dialogs: long lists, and saving a file.
import type { Place } from "../module/api";
import { copyButton } from "../viewer/copy";
import { button, html } from "../viewer/dom";
import type { Child } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import type { Download } from "./protocol";

const LINES_AT_A_TIME = 50;
/** A list with more lines than this starts folded, or it would push later lists out of sight. */
const MAX_LINES_UNFOLDED = 8;
/** A download larger than this gets no button to copy it to the clipboard. */
const MAX_COPIED_BYTES = 2 << 20;

/** Says where a game came from, as in "a.pgn, game 3". */
export function placeName(translator: Translator, { file, game }: Place): string {
  if (file === "-") return translator.tr("game {number}", { number: game });
  return game > 1 ? translator.tr("{file}, game {number}", { file, number: game }) : file;
}

/** Makes a list under a heading that folds it. Returns false, which adds nothing, for no lines. */
export function listing(translator: Translator, heading: string, lines: readonly string[]): Child {
  const list = html("ul");
  const showMore = (): void => {
    const shown = list.children.length;
    const next = lines.slice(shown, shown + Math.max(shown, LINES_AT_A_TIME));
    for (const line of next) list.append(html("li", {}, line));
    more.hidden = list.children.length === lines.length;
  };
  const more = button({}, showMore, translator.tr("More…"));
  showMore();
  return (
    lines.length > 0 &&
    html(
      "details",
      lines.length > MAX_LINES_UNFOLDED ? {} : { open: "" },
      html("summary", { class: "warning" }, heading),
      list,
      more,
    )
  );
}

function copyableText({ type, bytes }: Download): string | undefined {
  if (type === "text/html" || bytes.length > MAX_COPIED_BYTES || bytes.includes(0))
    return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

let downloadUrl = "";

/**
 * Starts a download. The browser inside a chat app may silently ignore that, so this returns an
 * element that offers other ways to get the file: a link, sharing and copying.
 */
export function save(translator: Translator, download: Download): HTMLElement {
  const file = new File([download.bytes], download.name, { type: download.type });
  URL.revokeObjectURL(downloadUrl);
  downloadUrl = URL.createObjectURL(file);
  // The link stays on the screen, for a browser that lets only a real click start a download.
  const link = html("a", { href: downloadUrl, download: file.name }, file.name);
  link.click();

  const hint = html(
    "p",
    { class: "faint" },
    translator.tr(
      "If nothing was saved, use one of these, or open this page in your usual browser.",
    ),
  );
  const share = (): void => {
    navigator.share({ files: [file] }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === "AbortError"))
        hint.textContent = translator.tr("This browser will not share such a file.");
    });
  };
  const canShare = "canShare" in navigator && navigator.canShare({ files: [file] });
  const text = copyableText(download);
  return html(
    "div",
    { class: "saved" },
    hint,
    html(
      "div",
      { class: "buttons" },
      link,
      canShare && button({}, share, translator.tr("Share…")),
      text !== undefined && copyButton(translator, translator.tr("Copy the text"), () => text),
    ),
  );
}
