// @ts-check
// What the player should know before sending the turn.
import { chip, chips } from "./controls.js";
import { byId, element, fill } from "./dom.js";
import { hasMailbox } from "./links.js";
import { summaryOf } from "./pane.js";

/** @import {Board} from "./types.js" */
/** @import {Turn} from "./turn.js" */

/** The orders that are in the mail, and that the judge would refuse. @param {Board} board */
export const refusedOrders = ({ lines = [] }) =>
  lines.flatMap(({ unread, verdicts = [] }) => (unread ? [] : verdicts.filter((v) => v.refused).map((v) => v.order ?? "")));

/** @param {import("./dom.js").Child[]} parts */
const caution = (...parts) => element("div", { className: "caution" }, ...parts);

/** @param {Board} board @param {() => void} mend */
function badLines(board, mend) {
  const named = (/** @type {string} */ fate, /** @type {string[]} */ texts) =>
    texts.length > 0 && element("p", {}, element("b", {}, `${fate}: `), texts.map((text) => `“${text}”`).join(", "));
  const leftOut = (board.lines ?? []).filter((line) => line.unread).map((line) => line.text);
  const lists = [named("Left out of the mail", leftOut), named("Refused", refusedOrders(board))];
  return lists.some(Boolean) && caution(...lists, chips([chip("mend", "See why, and mend", "", mend)]));
}

/** @param {Turn} turn @param {Board} board @param {(pane: string) => void} openPane */
export function showAdvice(turn, board, openPane) {
  const warnings = (board.warnings ?? []).map(({ text, remedy, panel }) => {
    const buttons = [
      remedy && chip("remedy", remedy.label, "", () => turn.change(() => turn.writing(remedy.draft))),
      panel && chip("choose", "Choose…", "", () => {
        openPane("turn");
        turn.change(() => ({ ...turn.selecting(), panel }));
      }),
    ];
    return caution(element("p", {}, element("b", {}, text)), chips(buttons.filter(Boolean)));
  });
  fill(byId("cautions"), badLines(board, () => openPane("orders")), ...warnings);
  fill(byId("defaults"), ...[
    ...(board.defaults ?? []),
    ...(board.panels ?? []).filter(summaryOf).map((panel) => `${panel.title}: ${panel.note}.`),
    !board.player && "This replaces any orders that you have on file.",
    !board.has_key && !hasMailbox && "The judge will ask you to CONFIRM it, unless you paste it into a reply to your report.",
  ].map((sentence) => sentence && element("li", {}, sentence)));
}
