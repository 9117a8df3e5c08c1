// Helpers that make DOM elements. A string child always becomes a text node, so nothing in a game
// record can become markup.

/** A child of an element. `false` and `undefined` are skipped, so `condition && child` works. */
export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number>>;

/** Replaces all the children of an element. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

function withContent<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  fill(element, ...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return withContent(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return withContent(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    children,
  );
}

export function button(
  attributes: Attributes,
  action: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7",
  previous: "M15 5l-8 7 8 7",
  next: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  list: "M4 6h16M4 12h16M4 18h16",
  back: "M20 12H4M10 6l-6 6 6 6",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );
}

export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  action: () => void,
): HTMLButtonElement {
  return button({ class: name, title: label, "aria-label": label }, action, icon(name));
}

/** Makes a drop-down list. `names` maps each value to the text that is shown for it. */
export function select<Value extends string>(
  label: string,
  names: Readonly<Record<Value, string>>,
  action: (value: Value) => void,
): HTMLSelectElement {
  const options = Object.entries<string>(names).map(([value, name]) =>
    html("option", { value }, name),
  );
  const element = html("select", { title: label, "aria-label": label }, ...options);
  element.addEventListener("change", () => action(element.value as Value));
  return element;
}

/**
 * Scrolls `list` so that `item` is visible, and also the items up to `last` as far as they fit.
 * Unlike `scrollIntoView`, this never scrolls the page around the list.
 */
export function scrollWithin(list: HTMLElement, item: Element, last = item): void {
  const listTop = list.getBoundingClientRect().top + list.clientTop;
  const top = item.getBoundingClientRect().top - listTop;
  const bottom = last.getBoundingClientRect().bottom - listTop;
  if (top >= 0 && bottom <= list.clientHeight) return;
  const room = Math.max(0, list.clientHeight - (bottom - top));
  list.scrollTop += top - room / 4;
}
