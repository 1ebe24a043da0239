// @ts-check
// The second tap of a double tap must act neither on the same control, nor on whatever has come under the finger since the first.

/** In milliseconds: how long a control that was tapped, or is new under the finger, ignores it, and how long after a tap one counts as new. */
const moment = 500, watched = 2000;
const sameSpot = 24; // pixels
/** These take quick taps. A label passes its own on to its input. */
const repeating = ".stepper [aria-label], #zoom button, label";

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest("label, button, a, summary, select, #map") ?? target : null);

/** A control that is drawn again keeps its name. @param {Element | null} a @param {Element | null} b */
const isSame = (a, b) => a === b || (!!a?.getAttribute("name") && a.getAttribute("name") === b?.getAttribute("name"));

export function guardDoubleTaps() {
  /** The last tap that counted, what lies under it now, and since when. @type {{x: number, y: number, time: number, tapped: Element | null, under: Element | null, since: number} | undefined} */
  let last;

  document.addEventListener("click", (event) => {
    if (event.detail === 0) return; // a key was pressed
    const { clientX: x, clientY: y, timeStamp: time } = event, tapped = controlOf(event.target);
    const repeats = tapped?.matches(repeating) && isSame(tapped, last?.tapped ?? null);
    if (last && time - last.since < moment && Math.hypot(x - last.x, y - last.y) < sameSpot && !repeats) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { x, y, time, tapped, under: tapped, since: time };
    }
  }, { capture: true });

  // The judge's answer can move things well after the tap.
  new MutationObserver(() => {
    if (!last || performance.now() - last.time > watched) return;
    const under = controlOf(document.elementFromPoint(last.x, last.y));
    if (!isSame(under, last.under)) Object.assign(last, { under, since: performance.now() });
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ["hidden"] });
}
