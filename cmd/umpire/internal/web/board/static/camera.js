// @ts-check
// Which part of the map is shown. It moves only when the player could not otherwise see what to tap.
import { L, place } from "../panzoom.js";
import { distance, isAttack, isOffMap, middleOf, stackAt } from "./places.js";

/** @import {Board, Picture, Point, Selection, Spot} from "./types.js" */

// In pixels: a step of the chart at which the smallest print can be read, the least that
// a finger can still tap, the room around what is shown, and the height of the header.
const readableStep = 72, tappableStep = 46, margin = 30, header = 52;
/** The camera draws back for a selection's attacks, and for so many of its nearest places. */
const nearest = 8;

/** @param {Point[]} points */
const boxOf = (points) => L.bounds(points.map(([x, y]) => L.point(x, y)));

/** @param {number} n @param {number} least @param {number} most */
const clamp = (n, least, most) => Math.min(Math.max(n, least), most);

export class Camera {
  #map;
  #sheet;
  #picture;
  /** The zoom that the player has chosen, to which the camera returns. */
  #wanted;
  /** The zoom that the camera set last. */
  #own = NaN;

  /** @param {import("leaflet").Map} map @param {HTMLElement} sheet covers part of it @param {Picture} picture */
  constructor(map, sheet, picture) {
    this.#map = map;
    this.#sheet = sheet;
    this.#picture = picture;
    this.#wanted = this.#zoomFor(readableStep);
    const size = map.getSize(), whole = Math.log2(Math.min(size.x / picture.width, size.y / picture.height) * 0.9);
    Object.assign(map.options, { minZoom: Math.min(whole, this.#zoomFor(tappableStep)), maxZoom: this.#wanted + 1.5 });
  }

  /** @param {number} step */
  #zoomFor(step) {
    return Math.log2(step / this.#picture.step);
  }

  /** The pixels that the header and the sheet leave free. @param {number} inset */
  #window(inset) {
    const sheet = this.#sheet.getBoundingClientRect(), size = this.#map.getSize();
    // A tall pane will soon be closed, and must not leave a window with no room in it.
    const [right, bottom] = sheet.left > 0 ? [sheet.left, size.y] : [size.x, Math.max(sheet.top, size.y * 0.4)];
    return L.bounds([inset, header + inset], [right - inset, bottom - inset]);
  }

  /** The closest zoom that shows all the points. @param {Point[]} points */
  #fitting(points) {
    const room = this.#window(margin).getSize(), size = boxOf(points).getSize();
    return Math.log2(Math.min(room.x / size.x, room.y / size.y));
  }

  /** @param {Point} point */
  #shows(point) {
    return this.#window(margin / 2).contains(this.#map.latLngToContainerPoint(place(point)));
  }

  /** Wastes no room on what lies past the map's edge. @param {Point[]} points @param {number} zoom @param {boolean} animate */
  #centreOn(points, zoom, animate) {
    const free = this.#window(0), half = free.getSize().divideBy(2 * 2 ** zoom), middle = boxOf(points).getCenter();
    const within = (/** @type {number} */ at, /** @type {number} */ half, /** @type {number} */ length) =>
      length < 2 * half ? length / 2 : clamp(at, half, length - half);
    const offset = this.#map.getSize().divideBy(2).subtract(free.getCenter()).divideBy(2 ** zoom);
    const centre = [within(middle.x, half.x, this.#picture.width) + offset.x, within(middle.y, half.y, this.#picture.height) + offset.y];
    this.#map.setView(place(centre), (this.#own = zoom), { animate });
  }

  /** Opens on a battle that waits for an answer, or else on the seat's units, further out if they are spread thin. @param {Board} board */
  open(board) {
    if (board.battle) return this.#centreOn([board.battle], this.#wanted, false);
    const picture = this.#picture, onMap = (board.spots ?? []).filter((spot) => !isOffMap(picture, spot)), ready = onMap.filter((spot) => spot.ready);
    if (!onMap.length) return this.#centreOn([[picture.width / 2, picture.height / 2]], this.#map.getMinZoom(), false);
    const spots = ready.length ? ready : onMap;
    const zoom = this.#busiest(spots, this.#wanted).length < 3 ? this.#zoomFor(tappableStep) : this.#wanted;
    this.#centreOn(this.#busiest(spots, zoom), zoom, false);
  }

  /** The screenful of spots that has most to do. @param {Spot[]} spots @param {number} zoom */
  #busiest(spots, zoom) {
    const half = this.#window(margin).getSize().divideBy(2 * 2 ** zoom);
    const views = spots.map(({ at: [x, y] }) => spots.filter(({ at }) => Math.abs(at[0] - x) < half.x && Math.abs(at[1] - y) < half.y));
    const totals = views.map((view) => view.reduce((sum, spot) => sum + Math.sqrt(spot.ready || 1), 0));
    return views[totals.indexOf(Math.max(...totals))].map((spot) => middleOf(this.#picture, spot));
  }

  /**
   * Shows a selection with as much of its reach as fits, attacks first. One that was tapped
   * stays under the finger, unless it is tiny, or it, all its reach or every attack close by is out of sight.
   * @param {Selection} selection @param {boolean} wasTapped
   */
  reveal(selection, wasTapped) {
    const from = middleOf(this.#picture, selection);
    const targets = (selection.targets ?? []).map((target) => ({ at: middleOf(this.#picture, target), isAttack: isAttack(target) }));
    const remoteness = (/** @type {typeof targets[0]} */ t) => distance(from, t.at) * (t.isAttack ? 0.6 : 1);
    targets.sort((a, b) => remoteness(a) - remoteness(b));
    const reach = targets.map(({ at }) => at);
    const attacks = targets.filter((t) => t.isAttack && this.#fitting([from, t.at]) >= this.#map.getZoom()).map(({ at }) => at);
    const shows = (/** @type {Point} */ point) => this.#shows(point);
    const isTiny = this.#map.getZoom() < this.#zoomFor(tappableStep * 0.6);
    if (!isTiny && shows(from) && (reach.every(shows) || (wasTapped && (attacks.length ? attacks : reach).some(shows)))) return;

    if (Math.abs(this.#map.getZoom() - this.#own) > 0.01) this.#wanted = Math.max(this.#map.getZoom(), this.#zoomFor(tappableStep));
    const furthest = Math.max(this.#wanted - Math.log2(readableStep / tappableStep), this.#zoomFor(tappableStep));
    const box = isOffMap(this.#picture, selection) && stackAt(this.#picture, selection);
    /** @type {Point[]} */
    const points = box ? [[box.x, box.y], [box.x + box.width, box.y + box.height]] : [from];
    targets.forEach(({ at, isAttack }, i) => {
      // The nearest place is always shown, even from a box for units off the map.
      const least = i === 0 ? this.#map.getMinZoom() : isAttack || i < nearest ? furthest : this.#wanted;
      if (this.#fitting([...points, at]) >= Math.min(least, this.#fitting(points))) points.push(at);
    });
    this.#centreOn(points, Math.min(this.#wanted, this.#fitting(points)), !!this.#map.options.zoomAnimation);
  }

  /** Lifts a point from under a sheet that has grown. @param {Point} point */
  uncover(point) {
    const below = this.#map.getSize().y - this.#window(margin).getBottomLeft().y;
    this.#map.panInside(place(point), { paddingBottomRight: [0, below], animate: this.#map.options.zoomAnimation });
  }

  /** The middle of what the header and the sheet leave free. @returns {Point} */
  get middle() {
    const { lat, lng } = this.#map.containerPointToLatLng(this.#window(0).getCenter());
    return [lng, -lat];
  }

  /** @param {number} steps */
  zoomBy(steps) {
    const { minZoom = 0, maxZoom = 0, zoomAnimation } = this.#map.options, zoom = clamp(this.#map.getZoom() + steps * 0.7, minZoom, maxZoom);
    this.#wanted = Math.max(zoom, this.#zoomFor(tappableStep));
    this.#centreOn([this.middle], zoom, !!zoomAnimation);
  }

  /** Brings back a map that has been dragged away. */
  keepInSight() {
    const [x, y] = this.middle, inside = [clamp(x, 0, this.#picture.width), clamp(y, 0, this.#picture.height)];
    const by = this.#map.latLngToContainerPoint(place(inside)).subtract(this.#window(0).getCenter());
    if (Math.hypot(by.x, by.y) > margin) this.#map.panBy(by);
  }
}
