// @ts-check
// The map: a picture that is fetched once for each position, and a layer of marks over it.
import { L, panAndZoom, place } from "../panzoom.js";
import { drawn } from "./dom.js";
import { ask } from "./judge.js";
import { marks } from "./marks.js";
import { middleOf, tapped } from "./places.js";

/** @import {Board, Location, Picture, Point} from "./types.js" */

// In pixels: a step of the chart at which the smallest print can be read, and a tap's radius.
const readableStep = 76, finger = 20;

export class BoardMap {
  /** @type {Picture | undefined} */ #picture;
  #position = "";
  #seat = "";
  #selected = "";
  #marks = drawn("svg", { class: "marks", "aria-hidden": "true" });
  #layers = L.layerGroup();
  #map;
  #sheet;

  /**
   * @param {HTMLElement} box @param {HTMLElement} sheet covers part of it
   * @param {(placeIn: (board: Board) => string | undefined) => void} onTap
   */
  constructor(box, sheet, onTap) {
    this.#sheet = sheet;
    this.#map = panAndZoom(box, { doubleClickZoom: false }); // a second tap drops the selection
    this.#map.addLayer(this.#layers).addControl(L.control.zoom({ position: "topright" }));
    this.#map.on("click", ({ latlng }) => {
      const radius = finger / 2 ** this.#map.getZoom();
      onTap((board) => this.#picture && tapped(this.#picture, board, [latlng.lng, -latlng.lat], radius));
    });
  }

  /** @param {Board} board */
  async show(board) {
    if (board.position && board.position !== this.#position) {
      this.#lay(await ask("map", { seat: board.seat, ahead: board.ahead, draft: "" }));
      this.#position = board.position;
    }
    const picture = this.#picture;
    if (!picture) return;
    this.#marks.replaceChildren(...marks(picture, board));
    if (board.seat !== this.#seat) this.#openOn(picture, board);
    else if (board.selection && board.selection.name !== this.#selected) this.#reveal(picture, board.selection, board.selection.targets ?? []);
    this.#seat = board.seat;
    this.#selected = board.selection?.name ?? "";
  }

  /** @param {Picture} picture */
  #lay(picture) {
    this.#picture = picture;
    const bounds = L.latLngBounds(place([0, 0]), place([picture.width, picture.height]));
    // The judge has drawn it, and escaped its words.
    const ground = /** @type {SVGElement & Element} */ (new DOMParser().parseFromString(picture.svg, "text/html").querySelector("svg"));
    this.#marks.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    this.#layers.clearLayers().addLayer(L.svgOverlay(ground, bounds, { className: "ground" })).addLayer(L.svgOverlay(this.#marks, bounds));
    const size = this.#map.getSize();
    Object.assign(this.#map.options, {
      minZoom: Math.min(Math.log2(Math.min(size.x / picture.width, size.y / picture.height) * 0.9), this.#readable(picture)),
      maxZoom: this.#readable(picture) + 1.5,
    });
    this.#map.off("dragend").on("dragend", () => this.#map.once("moveend", () => this.#keepInSight(bounds)));
  }

  /** @param {import("leaflet").LatLngBounds} bounds */
  #keepInSight(bounds) {
    if (!this.#map.getBounds().pad(-0.2).intersects(bounds)) this.#map.panInsideBounds(bounds);
  }

  /** @param {Picture} picture */
  #readable(picture) {
    return Math.log2(readableStep / picture.step);
  }

  /** The pixels at each corner that the header and the sheet cover. */
  #covered() {
    const sheet = this.#sheet.getBoundingClientRect(), size = this.#map.getSize(), isBeside = sheet.left > 0;
    return { topLeft: L.point(0, 52), bottomRight: isBeside ? L.point(size.x - sheet.left, 0) : L.point(0, size.y - sheet.top) };
  }

  /** The size of the rest, in chart units. @param {number} zoom @param {number} margin */
  #room(zoom, margin) {
    const { topLeft, bottomRight } = this.#covered();
    return this.#map.getSize().subtract(topLeft).subtract(bottomRight).subtract([2 * margin, 2 * margin]).divideBy(2 ** zoom);
  }

  /** @param {Point[]} points @param {number} zoom @param {boolean} animate */
  #centreOn(points, zoom, animate) {
    const { topLeft, bottomRight } = this.#covered();
    const middle = this.#map.project(L.latLngBounds(points.map(place)).getCenter(), zoom);
    this.#map.setView(this.#map.unproject(middle.add(bottomRight.subtract(topLeft).divideBy(2)), zoom), zoom, { animate });
  }

  /** Opens where most of the seat's stacks fit on the screen. @param {Picture} picture @param {Board} board */
  #openOn(picture, board) {
    const zoom = this.#readable(picture), room = this.#room(zoom, readableStep / 2);
    const spots = board.spots ?? [], ready = spots.filter((spot) => spot.ready);
    const weighed = (ready.length ? ready : spots).map((spot) => ({ at: middleOf(picture, spot), weight: Math.sqrt(spot.ready || 1) }));
    const views = weighed.map(({ at: [x, y] }) => weighed.filter(({ at }) => Math.abs(at[0] - x) < room.x / 2 && Math.abs(at[1] - y) < room.y / 2));
    const totals = views.map((view) => view.reduce((sum, { weight }) => sum + weight, 0));
    const best = views[totals.indexOf(Math.max(...totals))]?.map(({ at }) => at);
    this.#centreOn(best ?? [[picture.width / 2, picture.height / 2]], zoom, false);
  }

  /**
   * Brings a selection into sight, if it is not, and some of its reach if none is near.
   * @param {Picture} picture @param {Location} selection @param {Location[]} targets
   */
  #reveal(picture, selection, targets) {
    const from = middleOf(picture, selection), margin = readableStep * 0.6, { topLeft, bottomRight } = this.#covered();
    const far = this.#map.getSize().subtract(bottomRight);
    const shows = (/** @type {Point} */ point, /** @type {number} */ inset) =>
      L.bounds(topLeft.add([inset, inset]), far.subtract([inset, inset])).contains(this.#map.latLngToContainerPoint(place(point)));
    const reach = targets.map((target) => middleOf(picture, target));
    if (shows(from, margin) && (!reach.length || reach.some((point) => shows(point, finger)))) return;

    const zoom = this.#map.getZoom(), room = this.#room(zoom, margin);
    const away = (/** @type {Point} */ [x, y]) => Math.max(Math.abs(x - from[0]) / room.x, Math.abs(y - from[1]) / room.y);
    const nearest = reach.sort((a, b) => away(a) - away(b))[0];
    if (!nearest || away(nearest) < 0.5) this.#centreOn([from], zoom, true);
    else this.#centreOn(away(nearest) <= 1 ? [from, nearest] : [nearest], zoom, true);
  }
}
