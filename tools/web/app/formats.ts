// The formats that can be downloaded, and the choices that each has.
import type { Notation, Program } from "../module/api";
import type { Translator } from "../viewer/language";
import type { Lists } from "./protocol";

const COMMON = ["pgn", "text", "xqf", "dhtmlxq", "page", "quiz", "handout", "book"];

/** The notations that may be chosen for a format; empty if there is no choice. */
export function notationsOf(format: string, lists: Lists): readonly Notation[] {
  const facts =
    lists.writableFormats.find(({ name }) => name === format) ??
    lists.writablePrograms.find(({ name }) => `for:${name}` === format);
  // The kinds of web page are in neither list, and can show any notation.
  return (facts ?? lists).notations;
}

/** The label of each format in the download dialog. A program's key is "for:" and its name. */
export function formatNames(
  translator: Translator,
  lists: Lists,
): Record<"common" | "others", Record<string, string>> {
  const names = new Map([
    ["text", translator.tr("Plain numbered text")],
    ["page", translator.tr("Web page that plays the games")],
    ["quiz", translator.tr("Quiz for a phone")],
    ["handout", translator.tr("Handout for print, with solutions")],
    ["book", translator.tr("Book for print, with comments and diagrams")],
    ["jsonl", "JSON Lines"],
    ["dhtmlxq", "DhtmlXQ (UBB)"],
    ["moves", translator.tr("Moves only, a line for each game")],
    ["uci", translator.tr("UCI lines for an engine")],
    ["fen", translator.tr("FEN of each last position")],
    ["positions", translator.tr("Every position, for training")],
  ]);
  const programs: Record<Program, string> = {
    xqwizard: translator.tr("For XQWizard"),
    ccbridge: translator.tr("For CCBridge"),
    xboard: translator.tr("For XBoard"),
    pychess: translator.tr("For PyChess"),
    excel: translator.tr("For Excel"),
  };
  const named = (formats: string[]): Record<string, string> =>
    Object.fromEntries(formats.map((name) => [name, names.get(name) ?? name.toUpperCase()]));
  const rest = lists.writableFormats
    .map(({ name }) => name)
    .filter((name) => !COMMON.includes(name));
  return {
    common: named(COMMON),
    others: {
      ...named(rest),
      ...Object.fromEntries(
        Object.entries(programs).map(([name, words]) => [`for:${name}`, words]),
      ),
    },
  };
}
