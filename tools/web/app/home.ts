// The app's first screen, where the user chooses files, pastes text or picks a sample.
import samples from "xiangqi:samples";

import { button, html } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import type { Source } from "./protocol";
import { sourceOfText, sourcesOfFiles } from "./sources";

/**
 * Phone browsers had `webkitdirectory` long before they could really choose a folder, so their
 * version is tested too: iOS can from 18.4, and Chrome on Android from 132.
 */
function canChooseFolder(): boolean {
  const agent = navigator.userAgent;
  const version = (pattern: RegExp): number => {
    const [, major = 0, minor = 0] = pattern.exec(agent) ?? [];
    return Number(major) + Number(minor) / 100;
  };
  if (!("webkitdirectory" in HTMLInputElement.prototype)) return false;
  if (agent.includes("Android")) return !agent.includes("; wv") && version(/Chrome\/(\d+)/) >= 132;
  // An iPad's user agent says "Macintosh", so the touch screen is what gives it away.
  const isApple =
    /iPhone|iPad/.test(agent) || (agent.includes("Macintosh") && navigator.maxTouchPoints > 1);
  return !isApple || version(/(?:Version\/|(?:iPhone|CPU) OS )(\d+)[._](\d+)/) >= 18.04;
}

export interface Home {
  element: HTMLElement;
  text: HTMLTextAreaElement;
  /** The button that leads back to the results. It is hidden until there are results. */
  resume: HTMLButtonElement;
  /** The button that lists the edited games. The caller gives it its text. */
  ownGames: HTMLButtonElement;
}

export function homeScreen(
  translator: Translator,
  check: (sources: Source[]) => void,
  showResults: () => void,
  showOwnGames: (begin?: "game" | "position") => void,
): Home {
  const chooser = (
    attributes: Record<string, string>,
    kind: string,
    label: string,
  ): HTMLElement => {
    // The input has no `accept` filter, as a phone would grey out the extensions that it does not
    // know.
    const input = html("input", { type: "file", hidden: "", ...attributes });
    input.addEventListener("change", () => {
      const sources = sourcesOfFiles(input.files ?? []);
      // Clear the input, so that choosing the same file again after editing it fires "change".
      input.value = "";
      check(sources);
    });
    return html(
      "span",
      {},
      input,
      button({ class: kind }, () => input.click(), label),
    );
  };
  const text = html("textarea", {
    id: "text",
    rows: 4,
    spellcheck: "false",
    placeholder: "1. 炮二平五 马８进７ 2. 马二进三 …\n1. C2=5 H8+7 2. H2+3 …",
  });
  const checkText = (): void => {
    if (text.value.trim()) check([sourceOfText(text.value)]);
    else text.focus();
  };
  const sample = (name: keyof typeof samples, label: string): HTMLElement =>
    button({}, () => check([sourceOfText(samples[name], name)]), label);
  const resume = button(
    { class: "resume", hidden: "" },
    showResults,
    translator.tr("Back to the results"),
  );
  const ownGames = button({ hidden: "" }, () => showOwnGames());
  const element = html(
    "main",
    { class: "home" },
    resume,
    html("h2", {}, translator.tr("Check, replay and convert game records")),
    html(
      "p",
      { class: "faint" },
      translator.tr("Every bad move is found and explained. Your files never leave this device."),
    ),
    html(
      "section",
      { class: "drop" },
      html(
        "h3",
        {},
        matchMedia("(pointer: coarse)").matches
          ? translator.tr("Open files or a zip")
          : translator.tr("Drop files, a folder or a zip here"),
      ),
      html(
        "p",
        { class: "faint" },
        "PGN · XQF · CBR · CBL · CBF · DhtmlXQ · WXF · TXT · ZIP · RAR · 7Z",
      ),
      html(
        "div",
        { class: "buttons" },
        chooser({ multiple: "" }, "primary", translator.tr("Choose files")),
        canChooseFolder() && chooser({ webkitdirectory: "" }, "", translator.tr("Choose a folder")),
      ),
    ),
    html(
      "section",
      {},
      html("h3", {}, translator.tr("Or enter one on the board")),
      html(
        "div",
        { class: "buttons" },
        button({}, () => showOwnGames("game"), translator.tr("New game")),
        button({}, () => showOwnGames("position"), translator.tr("Set up a position")),
        ownGames,
      ),
    ),
    html(
      "section",
      { class: "paste" },
      html("label", { for: "text" }, translator.tr("Or paste moves, a FEN or a whole record")),
      text,
      button({}, checkText, translator.tr("Check the text")),
    ),
    html(
      "section",
      {},
      html("h3", {}, translator.tr("Or try a sample")),
      html(
        "div",
        { class: "buttons" },
        sample("early-slip.pgn", translator.tr("A game with a slip")),
        sample("central-cannon.pgn", translator.tr("An annotated opening")),
        sample("thirteen-moves.pgn", translator.tr("An old mate in thirteen")),
      ),
    ),
  );
  return { element, text, resume, ownGames };
}
