// @ts-check
// Who is playing: the seat, and signing in and out.
import { byId, element, fill } from "./dom.js";
import { forgetAll, keepAddress, recallAddress } from "./drafts.js";
import { ask } from "./judge.js";
import { hasMailbox, mailboxOf } from "./links.js";

/** @import {Board, Request} from "./types.js" */
/** @import {Turn} from "./turn.js" */

/** Whoever has just come from an address's mailbox is signed in as that, if it plays. */
export async function signInFromMailbox() {
  const from = new URL(document.referrer || location.href), address = from.searchParams.get("address");
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!hasMailbox || !address || from.origin !== location.origin || visit.type !== "navigate") return;
  keepAddress(address);
  await ask("link-by-mailbox", { address }).catch(() => {}); // the button Sign in says why
}

/** @param {Turn} turn @param {() => void} closePane */
export function wireAccount(turn, closePane) {
  /** @type {HTMLFormElement} */
  const form = byId("ask"), button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
  const say = (/** @type {string} */ words) => fill(byId("ask-result"), words);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const address = form.address.value;
    button.disabled = true;
    await ask(hasMailbox ? "link-by-mailbox" : "link", { address }).then((answer) => {
      keepAddress(address);
      if (!hasMailbox) return say(answer);
      say("");
      closePane();
      turn.open({});
    }, (error) => say(error.message));
    button.disabled = false;
  };
  byId("restart").onclick = () => {
    closePane();
    turn.change(() => turn.writing(turn.kept.onFile)); // so Undo brings it back
  };
  byId("sign-out").onclick = () => ask("sign-out").then(() => {
    forgetAll();
    location.replace("./");
  }, (error) => fill(byId("player"), error.message));
}

/** @param {Turn} turn @param {Board} board @param {() => void} closePane */
export function showAccount(turn, board, closePane) {
  const own = board.seats.find(({ seat }) => seat === board.seat);
  const open = (/** @type {Request} */ whose) => () => {
    closePane();
    turn.open(whose);
  };
  byId("seat-title").textContent = board.fogged ? "Fog of war" : own?.title ?? board.seat;
  byId("stage").textContent = board.fogged ? board.stage : board.stage.replace(`, ${own?.title}`, "");
  byId("seats").hidden = board.seats.length < 2 || !!board.fogged;
  byId("restart").hidden = !!board.fogged;
  fill(byId("seats"), ...board.seats.map(({ seat, title, acting }) => element("button",
    { name: seat, ariaPressed: String(seat === board.seat), onclick: open({ seat }) }, title, acting && element("small", {}, "to act"))));
  byId("player").textContent = board.player ? `Signed in as ${board.player}.` : "You are not signed in, and see only what is public.";
  byId("ask").address.defaultValue = recallAddress();
  byId("sign-out").hidden = !board.player;
  byId("open-sign-in")?.toggleAttribute("hidden", !!board.player);
  if (board.player) byId("mailbox")?.setAttribute("href", mailboxOf(board.player));
  Object.assign(byId("ahead"), { hidden: !own?.acting || !!board.fogged, ariaPressed: String(!!board.ahead), onclick: open({ seat: board.seat, ahead: !board.ahead }) });
}
