// dom.ts - makes elements. A string always becomes a text node: nothing in the playground is ever
// read as HTML, so text from the user or from a link stays text.

type Attributes = Record<string, string | number>;
type Child = Node | string;

function fill<E extends Element>(target: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, String(value));
  target.append(...children);
  return target;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function shape<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(
  label: Child,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const result = element("button", { type: "button", ...attributes }, label);
  result.addEventListener("click", onClick);
  return result;
}

/** A part of a panel, under a small heading. */
export function section(name: string, title: string, ...content: Child[]): HTMLElement {
  return element("section", { class: name }, element("h3", {}, title), ...content);
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return element("div", { class: "field" }, element("label", { for: control.id }, label), control);
}

export function remark(text: string): HTMLElement {
  return element("p", { class: "remark" }, text);
}
