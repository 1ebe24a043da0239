// @ts-check
// Pan and zoom for the maps, and stepping through phases without leaving the
// page. Without this script, every page still works by its links.
"use strict";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const closest = 16; // times the whole map

/** The part of the board that is shown, which stays from phase to phase. @type {Box | null} */
let boardView = null;

/** @param {SVGSVGElement} svg */
function panAndZoom(svg) {
  const { width, height } = svg.viewBox.baseVal;
  const whole = { x: 0, y: 0, width, height };
  const isBoard = svg.closest(".board") !== null;
  let view = whole;

  /** @param {Box} next */
  function show(next) {
    const x = Math.min(Math.max(next.x, -next.width / 2), width - next.width / 2);
    const y = Math.min(Math.max(next.y, -next.height / 2), height - next.height / 2);
    view = next.width < width ? { ...next, x, y } : whole;
    svg.setAttribute("viewBox", `${view.x} ${view.y} ${view.width} ${view.height}`);
    svg.classList.toggle("zoomed", view !== whole);
    if (!isBoard) return;
    boardView = view === whole ? null : view;
    svg.style.aspectRatio = `${view.width} / ${height}`; // as tall as the map now is, if there is room
  }

  /** @param {number} x @param {number} y @returns {DOMPoint} */
  function onMap(x, y) {
    return new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()?.inverse());
  }

  /** @param {number} factor @param {{x: number, y: number}} around */
  function zoom(factor, around = { x: view.x + view.width / 2, y: view.y + view.height / 2 }) {
    const k = Math.max(1 / factor, width / closest / view.width);
    show({ x: around.x - (around.x - view.x) * k, y: around.y - (around.y - view.y) * k, width: view.width * k, height: view.height * k });
  }

  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  svg.onpointerdown = (e) => {
    fingers.set(e.pointerId, e);
    svg.setPointerCapture(e.pointerId);
  };
  svg.onpointerup = svg.onpointercancel = (e) => fingers.delete(e.pointerId);
  svg.onpointermove = (e) => {
    const was = fingers.get(e.pointerId);
    if (!was) return;
    fingers.set(e.pointerId, e);
    const other = [...fingers.values()].find((f) => f !== e);
    if (other) {
      const gap = (/** @type {PointerEvent} */ f) => Math.hypot(f.clientX - other.clientX, f.clientY - other.clientY) || 1;
      zoom(gap(e) / gap(was), onMap(other.clientX, other.clientY));
    } else {
      const from = onMap(was.clientX, was.clientY), to = onMap(e.clientX, e.clientY);
      show({ ...view, x: view.x + from.x - to.x, y: view.y + from.y - to.y });
    }
  };
  svg.ondblclick = (e) => zoom(2, onMap(e.clientX, e.clientY));
  if (isBoard) { // elsewhere the wheel must scroll the page past the map
    svg.addEventListener("wheel", (e) => {
      e.preventDefault();
      zoom(e.deltaY < 0 ? 1.2 : 1 / 1.2, onMap(e.clientX, e.clientY));
    }, { passive: false });
  }

  const buttons = Object.assign(document.createElement("div"), { className: "zoom" });
  /** @type {[string, string, number][]} */
  const choices = [["+", "Zoom in", 1.6], ["−", "Zoom out", 1 / 1.6], ["□", "The whole map", 1 / closest / 2]];
  for (const [textContent, label, factor] of choices) {
    buttons.append(Object.assign(document.createElement("button"), { textContent, ariaLabel: label, title: label, onclick: () => zoom(factor) }));
  }
  svg.after(buttons);
  if (isBoard && boardView) show(boardView);
}

function wakeMaps() {
  document.querySelectorAll(".map > svg").forEach((svg) => panAndZoom(/** @type {SVGSVGElement} */ (svg)));
}

/** @param {HTMLElement} stepper */
function stepThrough(stepper) {
  const slider = /** @type {HTMLInputElement} */ (stepper.querySelector("input"));
  let loading = new AbortController();

  let shown = slider.valueAsNumber;
  /** The phase that is on its way, or else shown. */
  let wanted = shown;

  /** @param {number} phase It may have been played since the page was loaded. */
  async function go(phase) {
    loading.abort();
    loading = new AbortController();
    slider.valueAsNumber = wanted = phase;
    const address = `${stepper.dataset.base}${phase}`;
    try {
      const answer = await fetch(address, { signal: loading.signal });
      if (answer.status === 404 && phase > Number(slider.max)) { // it has not been played yet
        if (--wanted !== shown) go(wanted);
        return;
      }
      const page = new DOMParser().parseFromString(await answer.text(), "text/html");
      /** @param {string} selector */
      const fresh = (selector) => {
        const part = page.querySelector(selector);
        if (!part) throw new Error("not the page of a phase");
        return part;
      };
      slider.max = /** @type {HTMLInputElement} */ (fresh(".stepper input")).max;
      slider.valueAsNumber = shown = phase;
      for (const part of ["#phase", "#result", ".track ol"]) document.querySelector(part)?.replaceWith(fresh(part));
      for (const arrow of stepper.querySelectorAll("a")) { // they stay, and so keep the keyboard's focus
        const { href, ariaDisabled } = /** @type {HTMLAnchorElement} */ (fresh(`[rel=${arrow.rel}]`));
        Object.assign(arrow, { href, ariaDisabled });
      }
      document.title = page.title;
      history.replaceState(null, "", address);
      wakeMaps();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) location.assign(address);
    }
  }

  /** @param {Event} e @param {number} by */
  function step(e, by) {
    e.preventDefault();
    if (wanted + by >= 1) go(wanted + by);
  }

  slider.oninput = () => go(slider.valueAsNumber);
  stepper.onclick = (e) => {
    if (e.target instanceof HTMLAnchorElement) step(e, e.target.rel === "prev" ? -1 : 1);
  };
  document.addEventListener("keydown", (e) => {
    if (!e.altKey && !e.metaKey && (e.key === "ArrowLeft" || e.key === "ArrowRight")) step(e, e.key === "ArrowLeft" ? -1 : 1);
  });
}

wakeMaps();
const stepper = document.querySelector(".stepper");
if (stepper instanceof HTMLElement) stepThrough(stepper);
