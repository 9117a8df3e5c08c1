// The dialog that lists every fault and every skipped file, and saves that list.
import { button, fill, html } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import { dialogLayer } from "../viewer/layer";
import type { Layer } from "../viewer/layer";
import { listing, placeName, save } from "./dialog";
import type { Row, Skipped } from "./protocol";

/** Everything that a check found, from which the report is made. */
export interface Findings {
  rows: readonly Row[];
  skipped: readonly Skipped[];
  /** Messages that say why some input was not checked, such as an unreadable file or a stop. */
  troubles: readonly string[];
}

/** Returns the sections of the report as [heading, lines], leaving out the empty sections. */
export function sectionsOf(translator: Translator, findings: Findings): [string, string[]][] {
  const lineOf = (row: Row): string => {
    const { line, turn = "", message } = row;
    const place = [placeName(translator, row), line && translator.tr("line {line}", { line })];
    return place.filter(Boolean).join(" · ") + (message ? `: ${turn}${message}` : "");
  };
  const lines = (has: (row: Row) => unknown): string[] => findings.rows.filter(has).map(lineOf);
  const skipped = findings.skipped.map(
    ({ file, why }) => `${file}: ${why || translator.tr("no game was found in it")}`,
  );
  const sections: [string, string[]][] = [
    [translator.tr("Not checked"), [...findings.troubles]],
    [translator.tr("With errors"), lines((row) => row.errors)],
    [translator.tr("Repaired by a guess"), lines((row) => row.guesses)],
    [translator.tr("With warnings"), lines((row) => row.warnings && !row.errors)],
    [translator.tr("Skipped files"), skipped],
  ];
  return sections
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => [`${heading} (${items.length})`, items]);
}

export function reportDialog(
  translator: Translator,
  findings: () => Findings,
  signal: AbortSignal,
): { element: HTMLDialogElement; layer: Layer } {
  const lists = html("div", { class: "report" });
  const saved = html("div", { role: "status" });
  const show = (): void => {
    const sections = sectionsOf(translator, findings());
    fill(lists, ...sections.map(([heading, lines]) => listing(translator, heading, lines)));
    fill(saved);
  };
  const saveList = (): void => {
    const text = sectionsOf(translator, findings())
      .map(([heading, lines]) => [heading, ...lines, ""].join("\r\n"))
      .join("\r\n");
    // Older editors on Windows need a byte order mark to show Chinese text in UTF-8.
    const bytes = new TextEncoder().encode(`\uFEFF${text}`);
    fill(saved, save(translator, { name: "report.txt", type: "text/plain", bytes }));
    element.scrollTop = element.scrollHeight;
  };
  const title = translator.tr("Faults and skipped files");
  const element = html(
    "dialog",
    { "aria-label": title },
    html("h2", {}, title),
    lists,
    saved,
    html(
      "div",
      { class: "buttons" },
      button({}, () => layer.close(), translator.tr("Close")),
      button({ class: "primary" }, saveList, translator.tr("Save this list")),
    ),
  );
  const layer = dialogLayer("report", element, show, signal);
  return { element, layer };
}
