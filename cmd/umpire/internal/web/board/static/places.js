// @ts-check
// Finding places in the picture. All lengths are in chart units.

/** @import {Board, Box, Location, Picture, Point, Target} from "./types.js" */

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

/** The odds of units that are not picked wait for the question that names them. @param {Target} target */
export const oddsOn = ({ question, choices: [usual] }) => (question ? "join?" : usual.odds);

/** Where the eye finds a place: at its counters, if it has any. @param {Picture} picture @param {Location} location @returns {Point} */
export function middleOf(picture, location) {
  const stack = stackAt(picture, location);
  return stack ? centreOf(stack) : location.at;
}

/** @param {Box | undefined} box @param {Point} point */
export const covers = (box, [x, y]) => !!box && x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The area that two boxes share. @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) * Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** @param {Box} box @returns {Point} */
export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/**
 * Puts a box around the first of some points at which it hides least. A name counts for more than a counter.
 * It also keeps its distance from the others, so as not to be taken for theirs.
 * @param {Picture} picture @param {number} width @param {number} height @param {Point[]} points @param {Box[]} others
 */
function clearest(picture, width, height, points, others) {
  const gap = picture.step * 0.1;
  const boxes = points.map(([x, y]) => ({ x: x - width / 2, y: y - height / 2, width, height }));
  const hidden = (/** @type {Box[]} */ all, /** @type {Box} */ box) => all.reduce((sum, other) => sum + overlap(box, other), 0);
  const costs = boxes.map((box) => 10 * hidden(picture.names, box) + 4 * hidden(others, box) +
    hidden(others, { x: box.x - gap, y: box.y - gap, width: width + 2 * gap, height: height + 2 * gap }));
  return boxes[costs.indexOf(Math.min(...costs))];
}

/** The room for a mark at a place with no counters. @param {Picture} picture @param {Location} location @param {number} width */
export function roomBeside(picture, { at: [x, y] }, width, height = width) {
  const ways = [[0, 1], [0, -1], [1, 0], [-1, 0]];
  /** @type {Point[]} */
  const around = [0.12, 0.22, 0.32].flatMap((far) => ways.map(([dx, dy]) => /** @type {Point} */ ([x + dx * far * picture.step, y + dy * far * picture.step])));
  return clearest(picture, width, height, [[x, y], ...around], []);
}

/** The corner of a stack at which a tick hides least. @param {Picture} picture @param {Box} stack @param {number} r is the tick's radius */
export function cornerOf(picture, stack, r) {
  const left = stack.x + r / 2, right = stack.x + stack.width - r / 2, top = stack.y - r, bottom = stack.y + stack.height + r;
  const others = picture.stacks.filter((other) => other !== stack);
  return centreOf(clearest(picture, 2 * r, 2 * r, [[right, top], [left, top], [right, bottom], [left, bottom]], others));
}

/** The room for a target's odds, or else for its dot. Counters with no odds need neither. @param {Picture} picture @param {Target} target */
export function signOf(picture, target) {
  const { step } = picture, odds = oddsOn(target), stack = stackAt(picture, target);
  if (!odds) return stack ? undefined : roomBeside(picture, target, step * 0.18);
  // The room is the same while the odds are still to come.
  const width = step * 0.66, height = step * 0.28;
  if (!stack) return roomBeside(picture, target, width, height);
  const [x, y] = centreOf(stack), dx = (stack.width + width) / 2, dy = (stack.height + height) / 2;
  // A hex has room above its counters and below, and beside them lies the next.
  if (!shapesOf(picture, target).some((shape) => shape.owned || shape.under)) return clearest(picture, width, height, [[x, y - dy], [x, y + dy]], []);
  return clearest(picture, width, height, [[x, y - dy], [x, y + dy], [x + dx, y], [x - dx, y]], picture.stacks.filter((other) => other !== stack));
}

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
 * Names the place that a tap means. A target's sign and counters come first, since they may be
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
    targets.find((l) => distance(l.at, point) < 2 * picture.step && covers(signOf(picture, l), point)) ??
    offered.find((l) => covers(stackAt(picture, l), point)) ??
    near.find((l) => !shapesOf(picture, l).length) ??
    offered.find((l) => l.name === ground?.name) ??
    // A tap beside an island means the island, but one on the next hex must give no order.
    (!ground || ground.under ? near[0] : undefined);
  return (found ?? ground)?.name;
}
