// The editor's fields: the current move's comments and glyphs, and the game's result and tags.
import { button, fill, html, select } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import { resultName, tagName } from "../viewer/names";
import type { Command, EditorState } from "./editor-protocol";

/** PGN's glyph numbers 1 to 6, of which a move has at most one. */
const MOVE_GLYPHS = ["!", "?", "!!", "??", "!?", "?!"];
const USUAL_TAGS = ["Title", "Red", "Black", "Event", "Round", "Date", "Site"];

/** `isTyping` says that the fields already show the outcome, and must be left as they are. */
export type Send = (command: Command, isTyping?: boolean) => void;

export function labelled(field: HTMLElement): HTMLElement {
  return html("label", {}, html("span", {}, field.getAttribute("aria-label") ?? ""), field);
}

export class NoteFields {
  readonly element: HTMLElement;
  private readonly comment = html("textarea", { rows: 2 });
  private readonly before: HTMLTextAreaElement;
  private readonly glyphs: HTMLButtonElement[];
  private readonly assessment: HTMLSelectElement;
  private readonly glyphRow: HTMLElement;
  private nags: number[] = [];

  constructor(
    private readonly translator: Translator,
    private readonly send: Send,
  ) {
    const label = translator.tr("Comment before the move");
    this.before = html("textarea", { rows: 1, placeholder: label, "aria-label": label });
    for (const field of [this.comment, this.before])
      field.addEventListener("input", () => this.change(this.nags, true));
    this.glyphs = MOVE_GLYPHS.map((sign, index) =>
      button(
        {},
        () => {
          const others = this.nags.filter((nag) => nag < 1 || nag > MOVE_GLYPHS.length);
          this.change(this.nags.includes(index + 1) ? others : [index + 1, ...others]);
        },
        sign,
      ),
    );
    const assessments = {
      0: translator.tr("No assessment"),
      10: `= ${translator.tr("Level")}`,
      13: `∞ ${translator.tr("Unclear")}`,
      14: `+= ${translator.tr("Red is a little better")}`,
      15: `=+ ${translator.tr("Black is a little better")}`,
      16: `± ${translator.tr("Red is better")}`,
      17: `∓ ${translator.tr("Black is better")}`,
      18: `+− ${translator.tr("Red is winning")}`,
      19: `−+ ${translator.tr("Black is winning")}`,
    };
    this.assessment = select<string>(translator.tr("Assessment"), assessments, (chosen) => {
      const others = this.nags.filter((nag) => !(nag in assessments));
      this.change(chosen === "0" ? others : [...others, Number(chosen)]);
    });
    this.glyphRow = html("div", { class: "row glyphs" }, ...this.glyphs, this.assessment);
    this.element = html("div", { class: "notes" }, this.before, this.comment, this.glyphRow);
  }

  show(state: EditorState): void {
    const { translator } = this;
    const label = state.current
      ? translator.tr("Comment on this move")
      : translator.tr("Comment on the game");
    this.comment.setAttribute("aria-label", (this.comment.placeholder = label));
    this.comment.value = state.comment;
    this.before.value = state.commentBefore;
    const beginsVariation = state.line.some(
      (move) => move.id === state.current && move.beginsVariation,
    );
    this.before.hidden = !state.commentBefore && !beginsVariation;
    this.nags = state.nags;
    this.glyphRow.hidden = state.current === 0;
    for (const [index, glyph] of this.glyphs.entries())
      glyph.setAttribute("aria-pressed", String(state.nags.includes(index + 1)));
    const isChosen = ({ value }: HTMLOptionElement): boolean => state.nags.includes(Number(value));
    this.assessment.value = Array.from(this.assessment.options).find(isChosen)?.value ?? "0";
  }

  private change(nags: number[], isTyping = false): void {
    const [comment, commentBefore] = [this.comment.value, this.before.value];
    this.send({ action: "setNotes", comment, commentBefore, nags }, isTyping);
  }
}

export class TagFields {
  readonly element: HTMLElement;
  private readonly result: HTMLSelectElement;
  private readonly list = html("div");
  private readonly fields = new Map<string, HTMLInputElement>();

  constructor(
    private readonly translator: Translator,
    private readonly send: Send,
  ) {
    const results = {
      "*": translator.tr("Not known"),
      "1-0": resultName(translator, "1-0"),
      "0-1": resultName(translator, "0-1"),
      "1/2-1/2": resultName(translator, "1/2-1/2"),
    };
    this.result = select(translator.tr("Result"), results, (value) =>
      send({ action: "setTag", name: "Result", value }),
    );
    const field = (label: string): HTMLInputElement =>
      html("input", { placeholder: label, "aria-label": label, required: "" });
    const [name, value] = [field(translator.tr("Another tag")), field(translator.tr("Its value"))];
    const form = html(
      "form",
      { class: "row" },
      name,
      value,
      html("button", {}, translator.tr("Add")),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      send({ action: "setTag", name: name.value.trim(), value: value.value.trim() });
      name.value = "";
    });
    this.element = html(
      "details",
      { class: "tags" },
      html("summary", {}, translator.tr("Players, event and result")),
      labelled(this.result),
      this.list,
      form,
    );
  }

  show({ tags, result }: EditorState): void {
    this.result.value = result;
    const names = [...new Set([...USUAL_TAGS, ...tags.map(([name]) => name)])];
    // The fields are made again only if they must be, as that takes the focus from them.
    if (names.join() !== [...this.fields.keys()].join()) {
      this.fields.clear();
      fill(this.list, ...names.map((name) => labelled(this.addField(name))));
    }
    for (const [name, field] of this.fields)
      field.value = tags.find(([each]) => each === name)?.[1] ?? "";
  }

  private addField(name: string): HTMLInputElement {
    const field = html("input", { "aria-label": tagName(this.translator, name) });
    if (name === "Date") field.placeholder = "2025.10.31";
    field.addEventListener("input", () =>
      this.send({ action: "setTag", name, value: field.value.trim() }, true),
    );
    this.fields.set(name, field);
    return field;
  }
}
