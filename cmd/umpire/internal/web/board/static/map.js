// @ts-check
// The map: a picture that is fetched once for each position, and a layer of marks over it.
import { L, panAndZoom, place } from "../panzoom.js";
import { Camera } from "./camera.js";
import { byId, drawn } from "./dom.js";
import { ask } from "./judge.js";
import { marks } from "./marks.js";
import { findNames } from "./names.js";
import { tapped } from "./places.js";

/** @import {Board, Picture, Point} from "./types.js" */

const finger = 20; // a tap's radius, in pixels

export class BoardMap {
  /** @type {Picture | undefined} */ #picture;
  /** @type {Camera | undefined} */ #camera;
  #position = "";
  /** The seat and the phase that the camera has opened on. */
  #turn = "";
  #selected = "";
  /** @type {string | undefined} */ #tapped;
  #marks = drawn("svg", { class: "marks", "aria-hidden": "true" });
  #layers = L.layerGroup();
  #map = panAndZoom(byId("map"), { doubleClickZoom: false }); // a second tap drops the selection

  /** @param {(placeIn: (board: Board) => string | undefined) => void} onTap */
  constructor(onTap) {
    this.#map.addLayer(this.#layers);
    this.#map.on("click", ({ latlng }) => {
      const radius = finger / 2 ** this.#map.getZoom();
      onTap((board) => (this.#tapped = this.#picture && tapped(this.#picture, board, [latlng.lng, -latlng.lat], radius)));
    });
    this.#map.on("dragend", () => this.#map.once("moveend", () => this.#camera?.keepInSight()));
    byId("zoom-in").onclick = () => this.#camera?.zoomBy(1);
    byId("zoom-out").onclick = () => this.#camera?.zoomBy(-1);
  }

  /** @param {Board} board @param {Point | undefined} goal is where the order given last leads */
  async show(board, goal) {
    if (board.position && board.position !== this.#position) {
      this.#lay(await ask("map", { seat: board.seat, ahead: board.ahead, draft: "" }));
      this.#position = board.position;
    }
    if (!this.#picture) return;
    const { selection } = board, turn = `${board.seat} ${board.phase} ${!!board.spots}`;
    this.#marks.replaceChildren(...marks(this.#picture, board));
    if (turn !== this.#turn) this.#camera?.open(board);
    else if (selection && selection.name !== this.#selected) this.#camera?.reveal(selection, selection.name === this.#tapped);
    else if (goal && this.#selected) this.#camera?.uncover(goal);
    this.#turn = turn;
    this.#selected = selection?.name ?? "";
    this.#tapped = undefined;
  }

  /** The middle of what is in sight. @returns {Point} */
  get middle() {
    return this.#camera?.middle ?? [0, 0];
  }

  /** @param {Picture} picture */
  #lay(picture) {
    this.#picture = picture;
    this.#camera ??= new Camera(this.#map, byId("sheet"), picture);
    const bounds = L.latLngBounds(place([0, 0]), place([picture.width, picture.height]));
    // The judge has drawn it, and escaped its words.
    const ground = /** @type {SVGSVGElement} */ (new DOMParser().parseFromString(picture.svg, "text/html").querySelector("svg"));
    this.#marks.setAttribute("viewBox", `0 0 ${picture.width} ${picture.height}`);
    const names = findNames(ground, picture);
    picture.names = names.boxes;
    ground.classList.add("ground");
    this.#layers.clearLayers();
    for (const layer of [ground, this.#marks, names.layer]) this.#layers.addLayer(L.svgOverlay(layer, bounds));
  }
}
