// @ts-check
// Finding places in the picture. All lengths are in chart units.

/** @import {Board, Location, Picture, Point, Stack, Target} from "./types.js" */

/** How far along a chart repeats. @param {Picture} picture */
export const laps = (picture) => (picture.lap ? [0, -picture.lap, picture.lap] : [0]);

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @template {Location} T @param {T[]} locations @param {Point} from */
export const nearestFirst = (locations, from) => [...locations].sort((a, b) => distance(a.at, from) - distance(b.at, from));

/** @param {Picture} picture @param {{at: Point}} location */
export const stackAt = (picture, location) => picture.stacks.find((stack) => distance(stack.at, location.at) === 0);

/** @param {Picture} picture @param {Location} location */
export const shapesOf = (picture, location) => picture.shapes.filter((shape) => shape.name === location.name);

/** A box for units off the map has no outline, like a port, but is far larger. @param {Picture} picture @param {Location} location */
export const isOffMap = (picture, location) => !shapesOf(picture, location).length && (stackAt(picture, location)?.width ?? 0) > 2 * picture.step;

/** @param {Target} target */
export const isAttack = ({ choices: [usual] }) => usual.kind === "attack" || !!usual.odds;

/** Where the eye finds a place: at its counters, if it has any. @param {Picture} picture @param {Location} location @returns {Point} */
export function middleOf(picture, location) {
  const stack = stackAt(picture, location);
  return stack ? [stack.x + stack.width / 2, stack.y + stack.height / 2] : location.at;
}

/** @param {Stack | undefined} stack @param {Point} point */
export const covers = (stack, [x, y]) => !!stack && x >= stack.x && x <= stack.x + stack.width && y >= stack.y && y <= stack.y + stack.height;

/** @param {Point[]} ring @param {number} x @param {number} y */
function encloses(ring, x, y) {
  let inside = false;
  ring.forEach(([x1, y1], i) => {
    const [x2, y2] = ring[(i + 1) % ring.length];
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)) inside = !inside;
  });
  return inside;
}

/**
 * Names the place that a tap means. A target's dot and counters come first, since they may be
 * drawn over a neighbour. Then comes a place that has only a point, and last the ground.
 * @param {Picture} picture @param {Board} board @param {Point} point @param {number} finger is a tap's radius
 */
export function tapped(picture, board, point, finger) {
  const targets = board.selection?.targets ?? [];
  /** @type {Location[]} */
  const offered = [...targets, ...(board.spots ?? [])];
  const [x, y] = point;
  const near = nearestFirst(offered.filter((l) => distance(l.at, point) < finger), point);
  const ground = picture.shapes.find((shape) => laps(picture).some((lap) => encloses(shape.ring, x + lap, y)));
  const found =
    targets.find((l) => distance(middleOf(picture, l), point) < picture.step * 0.15) ??
    offered.find((l) => covers(stackAt(picture, l), point)) ??
    near.find((l) => !shapesOf(picture, l).length) ??
    offered.find((l) => l.name === ground?.name) ??
    // A tap beside an island means the island, but one on the next hex must give no order.
    (!ground || ground.under ? near[0] : undefined);
  return (found ?? ground)?.name;
}
