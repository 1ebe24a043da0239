// @ts-check
// The names of places, which no mark may cover.
import { drawn } from "./dom.js";
import { overlap } from "./places.js";

/** @import {Box, Picture} from "./types.js" */

/**
 * Finds the names in a picture, by their halos. Those that are no part of a stack are also
 * copied to a layer, to lie over the tints, rings and arrows.
 * @param {SVGSVGElement} ground @param {Picture} picture
 */
export function findNames(ground, picture) {
  const scale = picture.width / ground.viewBox.baseVal.width;
  const names = [...ground.querySelectorAll("text[paint-order]:not([transform])")].filter((text) => /\p{L}/u.test(text.textContent ?? "")).map((text) => {
    const [x, y, width, size] = ["x", "y", "textLength", "font-size"].map((name) => Number(text.getAttribute(name)) * scale);
    return { text, box: /** @type {Box} */ ({ x, y: y - size * 0.8, width, height: size }) };
  });
  const free = names.filter(({ box }) => !picture.stacks.some((stack) => overlap(stack, box) > (box.width * box.height) / 2));
  const attributes = { class: "names", "aria-hidden": "true", viewBox: ground.getAttribute("viewBox") ?? "" };
  return { boxes: names.map(({ box }) => box), layer: drawn("svg", attributes, ...free.map(({ text }) => text.cloneNode(true))) };
}
