// @ts-check
// The marks over the map: who can act, where they can go, and the orders given.
import { drawn } from "./dom.js";
import { centreOf, cornerOf, covers, distance, isAttack, laps, oddsOn, roomBeside, shapesOf, signOf, stackAt } from "./places.js";

/** @import {Arrow, Board, Box, Location, Picture, Point, Spot, Target} from "./types.js" */

/** @param {Picture} picture @param {Board} board */
export function marks(picture, board) {
  const { selection } = board, targets = selection?.targets ?? [];
  return [
    besideCounters(picture), stripes(picture, "move"), stripes(picture, "attack"),
    drawn("g", underCounters, ...targets.map((target) => reach(picture, target))),
    ...(board.spots ?? []).map((spot) => standing(picture, board, spot)),
    ...(board.arrows ?? []).flatMap((order) => arrow(picture, order)),
    ...(selection ? [ring(picture, selection, "selected")] : []),
    ...targets.map((target) => sign(picture, target)),
  ];
}

/** @param {Point[]} points @param {number} lap */
const path = (points, lap = 0) => "M" + points.map(([x, y]) => `${x + lap} ${y}`).join(" ");

/** @param {Target} target */
const kindOf = (target) => (isAttack(target) ? "attack" : "move");

const underCounters = { "clip-path": "url(#beside-counters)" };

/** Keeps a tint off the counters' colours, and a line off their names. @param {Picture} picture */
function besideCounters(picture) {
  const d = [{ ...picture, x: 0, y: 0 }, ...picture.stacks].map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
  return drawn("clipPath", { id: "beside-counters" }, drawn("path", { d, "clip-rule": "evenodd" }));
}

/** @param {Picture} picture @param {string} kind */
function stripes(picture, kind) {
  const side = picture.step * 0.14;
  return drawn("pattern", { id: `${kind}-stripes`, class: kind, width: side, height: side, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
    drawn("rect", { width: side * 0.3, height: side }));
}

/** @param {Picture} picture @param {Target} target */
function reach(picture, target) {
  const shapes = shapesOf(picture, target);
  const d = shapes.flatMap((shape) => laps(picture).map((lap) => path(shape.ring, lap) + "z")).join("");
  return drawn("path", { d, class: `reach ${kindOf(target)} ${shapes[0]?.under ? "under" : shapes[0]?.owned ? "owned" : ""}` });
}

/** Shows where to tap, and an attack's odds. @param {Picture} picture @param {Target} target */
function sign(picture, target) {
  const odds = oddsOn(target), room = signOf(picture, target), [x, y] = room ? centreOf(room) : target.at;
  return drawn("g", { class: `target ${kindOf(target)}`, "data-place": target.name },
    stackAt(picture, target) && ring(picture, target, ""),
    room && drawn("rect", { class: "sign", ...room, rx: room.height / 2 }),
    odds && drawn("text", { x, y, "font-size": picture.step * 0.21 }, odds));
}

/** The room of a place's counters, or of those that the draft brings there. @param {Picture} picture @param {Location} location */
function roomOf(picture, location) {
  const room = stackAt(picture, location) ?? roomBeside(picture, location, picture.step * 0.36), margin = picture.step * 0.035;
  return { x: room.x - margin, y: room.y - margin, width: room.width + 2 * margin, height: room.height + 2 * margin, rx: 2 * margin };
}

/** @param {Picture} picture @param {Location} location @param {string} kind */
function ring(picture, location, kind) {
  const room = roomOf(picture, location);
  return drawn("g", { class: `ring ${kind}` }, drawn("rect", { ...room, class: "edge" }), drawn("rect", room));
}

/** Marks units that can act, and ticks those that have. @param {Picture} picture @param {Board} board @param {Spot} spot */
function standing(picture, board, spot) {
  const { step } = picture, room = roomOf(picture, spot), stack = stackAt(picture, spot);
  const arrivals = !stack && Math.max(spot.ready ?? 0, spot.ordered ?? 0, spot.arriving ?? 0), isTicked = stack && spot.ordered;
  const state = spot.ready ? (isTicked ? "partly" : "ready") : isTicked ? "acted" : "idle";
  const isGoal = board.arrows?.some(({ path }) => distance(path[path.length - 1], spot.at) === 0); // the counters there may be the enemy's
  return drawn("g", { class: `spot ${state} ${arrivals ? "arrivals" : isGoal ? "goal" : ""} ${board.selection ? "faint" : ""}`, "data-place": spot.name },
    ring(picture, spot, ""),
    arrivals && !board.selection?.targets?.some(({ name }) => name === spot.name) && drawn("text", { x: centreOf(room)[0], y: centreOf(room)[1], "font-size": step * 0.26 }, String(arrivals)),
    ...(isTicked ? tick(picture, stack) : []));
}

/** @param {Picture} picture @param {Box} stack */
function tick(picture, stack) {
  const r = picture.step * 0.1, [x, y] = cornerOf(picture, stack, r);
  return [
    drawn("circle", { class: "tick", cx: x, cy: y, r }),
    drawn("path", { class: "tick", d: `M${x - r / 2} ${y}l${r * 0.35} ${r * 0.4} ${r * 0.65} ${-r * 0.8}` }),
  ];
}

/** @param {Picture} picture @param {Arrow} order */
function arrow(picture, order) {
  /** Each leg goes the shorter way round. @type {Point[]} */
  const points = [];
  for (const [x, y] of order.path) {
    const from = points.at(-1);
    const next = /** @type {Point} */ ([from && picture.lap ? x - Math.round((x - from[0]) / picture.lap) * picture.lap : x, y]);
    if (!from || distance(from, next) > 0) points.push(next);
  }
  if (points.length < 2) return [];
  const start = shortOf(picture, points[0], points[1]), tip = shortOf(picture, points[points.length - 1], points[points.length - 2]);
  const neck = toward(tip, points[points.length - 2], picture.step * 0.2), [dx, dy] = [(tip[1] - neck[1]) * 0.65, (neck[0] - tip[0]) * 0.65];
  /** @type {Point[]} */
  const shaft = [start, ...points.slice(1, -1), neck];
  /** @type {Point[]} */
  const barbs = [tip, [neck[0] + dx, neck[1] + dy], [neck[0] - dx, neck[1] - dy]];
  const d = laps(picture).map((lap) => path(shaft, lap)).join(""), width = picture.step * 0.07;
  return [drawn("g", { class: `arrow ${order.kind}`, style: `--dots: ${width * 2}` },
    drawn("path", { ...underCounters, d, class: "edge", "stroke-width": width * 1.6 }),
    drawn("path", { d: laps(picture).map((lap) => path(barbs, lap) + "z").join(""), class: "head", "stroke-width": width * 0.3 }),
    drawn("path", { ...underCounters, d, class: "shaft", "stroke-width": width }))];
}

/** Where an arrow stops, so as to cover no counter at its end. @param {Picture} picture @param {Point} end @param {Point} next */
function shortOf(picture, end, next) {
  const stack = stackAt(picture, { at: end }), leg = distance(end, next), most = Math.max(leg * 0.3, leg / 2 - picture.step * 0.15);
  let gap = picture.step * 0.27;
  while (gap < most && covers(stack, toward(end, next, gap))) gap += picture.step * 0.04;
  return toward(end, next, Math.min(gap, most));
}

/** @param {Point} from @param {Point} to @param {number} length @returns {Point} */
function toward(from, to, length) {
  const part = length / distance(from, to);
  return [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];
}
