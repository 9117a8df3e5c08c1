// The translated names of sides, pieces, results, notations and tags, and the heading of a game.
import type { Notation, Result, Severity, Tags } from "./data";
import type { Translator } from "./language";
import type { Piece, Side } from "./position";

export function sideName(translator: Translator, side: Side): string {
  return side === "red" ? translator.tr("Red") : translator.tr("Black");
}

export function problemTurn(translator: Translator, side: Side): string {
  return side === "red" ? translator.tr("Red to move") : translator.tr("Black to move");
}

export function stalemateNote(translator: Translator): string {
  return translator.tr("The other side is left without a move, which wins just as mate does.");
}

export function pieceName(translator: Translator, { side, kind }: Piece): string {
  const names = {
    red: {
      k: translator.tr("Red's general"),
      a: translator.tr("Red's advisor"),
      b: translator.tr("Red's elephant"),
      n: translator.tr("Red's horse"),
      r: translator.tr("Red's chariot"),
      c: translator.tr("Red's cannon"),
      p: translator.tr("Red's soldier"),
    },
    black: {
      k: translator.tr("Black's general"),
      a: translator.tr("Black's advisor"),
      b: translator.tr("Black's elephant"),
      n: translator.tr("Black's horse"),
      r: translator.tr("Black's chariot"),
      c: translator.tr("Black's cannon"),
      p: translator.tr("Black's soldier"),
    },
  };
  return names[side][kind];
}

export function resultName(translator: Translator, result: Result): string {
  const names = {
    "1-0": translator.tr("Red wins"),
    "0-1": translator.tr("Black wins"),
    "1/2-1/2": translator.tr("Draw"),
    "*": "",
  };
  return names[result];
}

export function severityName(translator: Translator, severity: Severity): string {
  const names = {
    error: translator.tr("Error"),
    warning: translator.tr("Warning"),
    repair: translator.tr("Repaired"),
    guess: translator.tr("Guessed"),
  };
  return names[severity];
}

/**
 * Labels each notation with an example move, which tells a player more than the notation's name.
 */
export function notationNames(translator: Translator): Record<Notation, string> {
  return {
    chinese: "马二进三",
    "chinese-traditional": "馬二進三",
    wxf: "H2+3 (WXF)",
    iccs: "H0-G2 (ICCS)",
    uci: "h0g2 (UCI)",
    uci1: "h1g3 (UCI 1–10)",
    san: "Hg3 (SAN)",
    vietnamese: `M2.3 (${translator.tr("Vietnamese")})`,
  };
}

export function tagName(translator: Translator, tag: string): string {
  const names = new Map([
    ["Title", translator.tr("Title")],
    ["Event", translator.tr("Event")],
    ["Round", translator.tr("Round")],
    ["Date", translator.tr("Date")],
    ["Site", translator.tr("Site")],
    ["Red", translator.tr("Red")],
    ["Black", translator.tr("Black")],
    ["RedTeam", translator.tr("Red's team")],
    ["BlackTeam", translator.tr("Black's team")],
    ["Opening", translator.tr("Opening")],
    ["Variation", translator.tr("Variation")],
    ["OpeningInChinese", translator.tr("In Chinese")],
    ["Annotator", translator.tr("Annotator")],
    ["Author", translator.tr("Author")],
    ["Source", translator.tr("Source")],
    ["TimeControl", translator.tr("Time control")],
    ["Repaired", translator.tr("Repaired")],
    ["Mover", translator.tr("Played by")],
    ["Judgement", translator.tr("Judgement")],
    ["Loss", translator.tr("Winning chances lost")],
  ]);
  return names.get(tag) ?? tag;
}

/** Returns a tag's value for display. Only the Judgement of `xiangqi analyse` is translated. */
export function tagValue(translator: Translator, tag: string, value: string): string {
  if (tag !== "Judgement") return value;
  const names = new Map([
    ["inaccuracy", translator.tr("inaccuracy")],
    ["mistake", translator.tr("mistake")],
    ["blunder", translator.tr("blunder")],
  ]);
  return names.get(value) ?? value;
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
  translator: Translator,
  tags: Tags,
  file = "",
): { title: string; details: string } {
  const [red, black] = [knownValue(tags.Red), knownValue(tags.Black)];
  const players = red && black ? `${red} – ${black}` : (red ?? black);
  const names = [knownValue(tags.Title), knownValue(tags.Event)];
  const all = red && black ? [players, ...names] : [...names, players];
  const [title = file || translator.tr("Untitled game"), ...rest] = new Set(
    all.filter((part) => part !== undefined),
  );
  const details = [...rest, knownValue(tags.Date)].filter((part) => part !== undefined);
  return { title, details: details.join(" · ") };
}
