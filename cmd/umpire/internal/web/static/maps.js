// @ts-check
// The maps on a game's pages, which can be zoomed and then panned.
import { L, panAndZoom, place } from "./panzoom.js";

const closest = 4; // zoom levels past the whole map

/** @type {import("leaflet").Map[]} */
const awake = [];
/** The part of a phase's map that is shown, which stays from phase to phase. @type {{centre: import("leaflet").LatLng, closer: number} | undefined} */
let kept;

/** @param {SVGSVGElement} svg */
function wake(svg) {
  const { width, height } = svg.viewBox.baseVal, bounds = L.latLngBounds(place([0, 0]), place([width, height]));
  const isPhase = !!svg.closest(".board"), box = Object.assign(document.createElement("div"), { className: "window" });
  box.style.aspectRatio = `${width} / ${height}`;
  svg.replaceWith(box);
  // The arrow keys step through the phases. Beside a text, the wheel must scroll the page.
  const map = panAndZoom(box, { maxBounds: bounds, maxBoundsViscosity: 1, keyboard: false, scrollWheelZoom: isPhase });
  const whole = () => Math.log2(Math.min(box.clientWidth / width, box.clientHeight / height));
  const fit = () => {
    const closer = Math.max(map.getZoom() - whole(), 0), isZoomed = box.classList.toggle("zoomed", closer > 0.01);
    isZoomed ? map.dragging.enable() : map.dragging.disable(); // until then, a finger scrolls the page
    if (!isPhase) return;
    kept = { centre: map.getCenter(), closer };
    box.style.aspectRatio = `${width / 2 ** closer} / ${height}`; // as tall as the map now is, if there is room
  };
  const { centre, closer } = (isPhase && kept) || { centre: bounds.getCenter(), closer: 0 };
  map.on("moveend", fit).setView(centre, whole() + closer).addLayer(L.svgOverlay(svg, bounds));
  new ResizeObserver(() => {
    if (!box.isConnected) return;
    const wasWhole = !box.matches(".zoomed");
    Object.assign(map.options, { minZoom: whole(), maxZoom: whole() + closest });
    if (wasWhole) map.setZoom(whole(), { animate: false });
    map.invalidateSize();
  }).observe(box);

  const buttons = Object.assign(document.createElement("div"), { className: "zoom" });
  /** @type {[string, string, () => void][]} */
  const choices = [["+", "Zoom in", () => map.zoomIn()], ["−", "Zoom out", () => map.zoomOut()], ["□", "The whole map", () => map.setZoom(whole())]];
  for (const [textContent, label, onclick] of choices) {
    buttons.append(Object.assign(document.createElement("button"), { textContent, ariaLabel: label, title: label, onclick }));
  }
  box.after(buttons);
  awake.push(map);
}

/** Call it again once the page's maps have been replaced. */
export function wakeMaps() {
  awake.splice(0).forEach((map) => map.remove());
  document.querySelectorAll(".map > svg").forEach((svg) => wake(/** @type {SVGSVGElement} */ (svg)));
}
