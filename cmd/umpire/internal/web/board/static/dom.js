// @ts-check
// Building the page. Text is only ever added as text, never as markup.

/** @typedef {Node | string | false | 0 | undefined | null} Child */

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/** @param {Child[]} children */
const present = (children) => children.flatMap((child) => child || []);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {Child[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
export function drawn(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...present(children));
  return made;
}

/**
 * Replaces a box's children. The focus stays on the control of the same name, or else goes to the box.
 * @param {HTMLElement} box @param {Child[]} children
 */
export function fill(box, ...children) {
  const focused = box.contains(document.activeElement) && document.activeElement?.getAttribute("name");
  box.replaceChildren(...present(children));
  if (focused) /** @type {HTMLElement} */ (box.querySelector(`[name="${CSS.escape(focused)}"]`) ?? box).focus({ preventScroll: true });
}

/** @param {number} n @param {string} noun */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
