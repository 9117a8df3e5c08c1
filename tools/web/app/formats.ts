// The formats that can be downloaded, and the choices that each has.
import type { Notation, Program } from "../module/api";
import { NOTATIONS } from "../viewer/data";
import type { Speaker } from "../viewer/language";
import type { Lists } from "./protocol";

const COMMON = ["pgn", "text", "xqf", "dhtmlxq", "page", "handout"];
/** Those that have no move text, or only their own kind of it. */
const WITHOUT_NOTATION = [
  "xqf",
  "cbr",
  "cbl",
  "cbf",
  "dhtmlxq",
  "wxf",
  "uci",
  "fen",
  "csv",
  "for:excel",
  "for:xboard",
  "for:pychess",
];
const OF_OLD_PROGRAMS: Notation[] = ["chinese", "chinese-traditional", "wxf", "iccs"];

export function notationsOf(format: string): readonly Notation[] {
  if (WITHOUT_NOTATION.includes(format)) return [];
  return format === "for:xqwizard" || format === "for:ccbridge" ? OF_OLD_PROGRAMS : NOTATIONS;
}

/** Each format's words. A program's is named "for:" and that program. */
export function formatNames(
  speaker: Speaker,
  lists: Lists,
): Record<"common" | "others", Record<string, string>> {
  const names = new Map([
    ["text", speaker.tr("Plain numbered text")],
    ["page", speaker.tr("Web page that plays the games")],
    ["handout", speaker.tr("Handout for print, with solutions")],
    ["jsonl", "JSON Lines"],
    ["dhtmlxq", "DhtmlXQ (UBB)"],
    ["moves", speaker.tr("Moves only, a line for each game")],
    ["uci", speaker.tr("UCI lines for an engine")],
    ["fen", speaker.tr("FEN of each last position")],
    ["positions", speaker.tr("Every position, for training")],
  ]);
  const programs: Record<Program, string> = {
    xqwizard: speaker.tr("For XQWizard"),
    ccbridge: speaker.tr("For CCBridge"),
    xboard: speaker.tr("For XBoard"),
    pychess: speaker.tr("For PyChess"),
    excel: speaker.tr("For Excel"),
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
