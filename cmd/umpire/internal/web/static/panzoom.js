// @ts-check
// Pan and zoom, by Leaflet 1.9.4. The folder leaflet has it as npm publishes it.
import "./leaflet/leaflet.js";

/** @type {typeof import("leaflet")} */
export const L = /** @type {any} */ (globalThis).L;

/** Leaflet's y runs up. @param {readonly number[]} point */
export const place = ([x, y]) => L.latLng(-y, x);

/**
 * Makes a box a window on a picture. At zoom 0, one of the picture's units is a pixel.
 * @param {HTMLElement} box
 * @param {import("leaflet").MapOptions} options
 */
export function panAndZoom(box, options) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return L.map(box, {
    crs: L.CRS.Simple, minZoom: -20, zoomSnap: 0, zoomDelta: 0.7, zoomAnimation: !calm, bounceAtZoomLimits: false,
    attributionControl: false, zoomControl: false, boxZoom: false, ...options,
  });
}
