// The editor's list of moves: the line through the current move, with each move's alternatives.
import { button, fill, html, scrollWithin } from "../viewer/dom";
import type { Translator } from "../viewer/language";
import type { EditorState, ListedMove } from "./editor-protocol";

export class EditorLine {
  readonly element: HTMLElement;

  constructor(
    private readonly translator: Translator,
    private readonly goTo: (node: number) => void,
  ) {
    this.element = html("div", {
      class: "line",
      role: "group",
      "aria-label": translator.tr("Moves"),
    });
  }

  show({ line, current }: EditorState): void {
    const hadFocus = this.element.matches(":focus-within");
    const moveButton = ({ id, text, state, hasComment }: ListedMove, kind = ""): HTMLElement =>
      button(
        {
          class: [kind, state, hasComment && "commented"].filter(Boolean).join(" "),
          ...(id === current && { "aria-current": "true" }),
        },
        () => this.goTo(id),
        text,
      );
    let isInVariation = false;
    const moves = line.flatMap((move, index) => {
      const { number, isRed, others = [], unlisted } = move;
      isInVariation ||= move.beginsVariation === true;
      return [
        html(
          "span",
          {},
          (isRed || index === 0) && html("small", {}, isRed ? `${number}.` : `${number}…`),
          moveButton(move, isInVariation ? "own variation" : "own"),
        ),
        ...others.map((other) => moveButton(other, "other")),
        unlisted !== undefined && html("small", {}, `+${unlisted}`),
      ];
    });
    fill(this.element, moveButton({ id: 0, text: this.translator.tr("Start") }), ...moves);
    const currentButton = this.element.querySelector<HTMLElement>("[aria-current]");
    if (!currentButton) return;
    scrollWithin(this.element, currentButton);
    if (hadFocus) currentButton.focus({ preventScroll: true });
  }
}
