// The translated names of sides, pieces, results, notations and tags, and the heading of a game.
import type { Notation, Result, Severity, Tags } from "./data";
import type { Speaker } from "./language";
import type { Piece, Side } from "./position";

export function sideName(speaker: Speaker, side: Side): string {
  return side === "red" ? speaker.tr("Red") : speaker.tr("Black");
}

export function pieceName(speaker: Speaker, { side, kind }: Piece): string {
  const names = {
    red: {
      k: speaker.tr("Red's general"),
      a: speaker.tr("Red's advisor"),
      b: speaker.tr("Red's elephant"),
      n: speaker.tr("Red's horse"),
      r: speaker.tr("Red's chariot"),
      c: speaker.tr("Red's cannon"),
      p: speaker.tr("Red's soldier"),
    },
    black: {
      k: speaker.tr("Black's general"),
      a: speaker.tr("Black's advisor"),
      b: speaker.tr("Black's elephant"),
      n: speaker.tr("Black's horse"),
      r: speaker.tr("Black's chariot"),
      c: speaker.tr("Black's cannon"),
      p: speaker.tr("Black's soldier"),
    },
  };
  return names[side][kind];
}

export function resultName(speaker: Speaker, result: Result): string {
  const names = {
    "1-0": speaker.tr("Red wins"),
    "0-1": speaker.tr("Black wins"),
    "1/2-1/2": speaker.tr("Draw"),
    "*": "",
  };
  return names[result];
}

export function severityName(speaker: Speaker, severity: Severity): string {
  const names = {
    error: speaker.tr("Error"),
    warning: speaker.tr("Warning"),
    repair: speaker.tr("Repaired"),
    guess: speaker.tr("Guessed"),
  };
  return names[severity];
}

/**
 * Labels each notation with an example move, which tells a player more than the notation's name.
 */
export function notationNames(speaker: Speaker): Record<Notation, string> {
  return {
    chinese: "马二进三",
    "chinese-traditional": "馬二進三",
    wxf: "H2+3 (WXF)",
    iccs: "H0-G2 (ICCS)",
    uci: "h0g2 (UCI)",
    uci1: "h1g3 (UCI 1–10)",
    san: "Hg3 (SAN)",
    vietnamese: `M2.3 (${speaker.tr("Vietnamese")})`,
  };
}

export function tagName(speaker: Speaker, tag: string): string {
  const names = new Map([
    ["Title", speaker.tr("Title")],
    ["Event", speaker.tr("Event")],
    ["Round", speaker.tr("Round")],
    ["Date", speaker.tr("Date")],
    ["Site", speaker.tr("Site")],
    ["Red", speaker.tr("Red")],
    ["Black", speaker.tr("Black")],
    ["RedTeam", speaker.tr("Red's team")],
    ["BlackTeam", speaker.tr("Black's team")],
    ["Opening", speaker.tr("Opening")],
    ["Variation", speaker.tr("Variation")],
    ["OpeningInChinese", speaker.tr("In Chinese")],
    ["Annotator", speaker.tr("Annotator")],
    ["Author", speaker.tr("Author")],
    ["Source", speaker.tr("Source")],
    ["TimeControl", speaker.tr("Time control")],
    ["Repaired", speaker.tr("Repaired")],
    ["Mover", speaker.tr("Played by")],
    ["Judgement", speaker.tr("Judgement")],
    ["Loss", speaker.tr("Winning chances lost")],
  ]);
  return names.get(tag) ?? tag;
}

/** Returns a tag's value, or undefined if the value is only a placeholder such as "?" or "-". */
export function knownValue(value: string | undefined): string | undefined {
  return value && /[^?.\s-]/.test(value) ? value : undefined;
}

/** Returns the ECCO code, opening and variation as one line, leaving out any that is unknown. */
export function openingOf(tags: Tags): string {
  const names = [tags.Opening, tags.Variation].filter(knownValue).join(" · ");
  return [tags.ECCO, names].filter(knownValue).join(" ");
}

/** Returns a game's title, and a line of details such as the event and date to go under it. */
export function heading(
  speaker: Speaker,
  tags: Tags,
  file = "",
): { title: string; details: string } {
  const [red, black] = [knownValue(tags.Red), knownValue(tags.Black)];
  const players = red && black ? `${red} – ${black}` : (red ?? black);
  const names = [knownValue(tags.Title), knownValue(tags.Event)];
  const all = red && black ? [players, ...names] : [...names, players];
  const [title = file || speaker.tr("Untitled game"), ...rest] = new Set(
    all.filter((part) => part !== undefined),
  );
  const details = [...rest, knownValue(tags.Date)].filter((part) => part !== undefined);
  return { title, details: details.join(" · ") };
}
