// @ts-check
// Stepping through phases without leaving the page. Without this script, every page still works by its links.
import { wakeMaps } from "./maps.js";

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
    const address = `${stepper.dataset.base}${phase}${location.search}`;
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
