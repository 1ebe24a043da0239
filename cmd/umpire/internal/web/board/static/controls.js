// @ts-check
// Buttons, numbers and lists of options.
import { element, fill } from "./dom.js";

/** @import {Board, Choice, Control} from "./types.js" */
/** @import {Turn} from "./turn.js" */

/** More options than this make a menu, and not a row of buttons. */
const mostButtons = 4;
/** A longer note than this needs the whole width. */
const longestBeside = 48;

/** @param {string} name @param {string} label @param {string | undefined} note @param {() => void} onclick @param {boolean} [pressed] */
export function chip(name, label, note, onclick, pressed) {
  return element("button", { name, onclick, ariaPressed: pressed === undefined ? null : String(pressed) }, label, note && element("small", {}, note));
}

/** @param {import("./dom.js").Child[]} buttons @param {string} kind */
export const chips = (buttons, kind = "") => buttons.length > 0 && element("div", { className: `chips ${kind}` }, ...buttons);

/** @typedef {(() => void) | false | undefined} Step */

/** @param {string} label @param {string} name @param {Node} value @param {Step} less @param {Step} more */
export function stepper(label, name, value, less, more) {
  // A button that is disabled would lose the focus.
  const button = (/** @type {string} */ sign, /** @type {string} */ word, /** @type {Step} */ step) =>
    element("button", { name: `${word} ${name}`, ariaLabel: `${word}: ${label}`, ariaDisabled: String(!step), onclick: step || null }, sign);
  return element("div", { className: "stepper" }, button("−", "Less", less), value, button("+", "More", more));
}

/** @param {string} name @param {Choice[]} options @param {(label: string) => void} choose */
function oneOf(name, options, choose) {
  if (options.length <= mostButtons) return chips(options.map((o) => chip(`${name}: ${o.label}`, o.label, o.odds, () => choose(o.label), !!o.chosen)));
  const menu = Object.assign(document.createElement("select"), { name, ariaLabel: name, onchange: () => choose(menu.value) });
  fill(menu,
    !options.some((o) => o.chosen) && element("option", { selected: true, disabled: true }, "Choose…"),
    ...options.map((o) => element("option", { value: o.label, selected: !!o.chosen }, o.odds ? `${o.label} (${o.odds})` : o.label)));
  return menu;
}

/**
 * A button finds its choice only when its turn comes, since an earlier tap may have changed the draft.
 * @param {Turn} turn @param {Control[] | undefined} rows @param {(board: Board) => Control[] | undefined} rowsIn
 */
export function controls(turn, rows = [], rowsIn) {
  return rows.flatMap((row, i) => {
    const name = `${row.heading ?? ""} ${row.label}`.trim();
    const verdict = row.options?.find((o) => o.chosen)?.note;
    const choose = (/** @type {(row: Control) => Choice | undefined} */ which) => () => turn.change((board) => {
      const choice = rowsIn(board)?.filter((r) => r.heading === row.heading && r.label === row.label).map(which).find(Boolean);
      return choice && turn.writing(choice.draft);
    });
    return [
      row.heading !== rows[i - 1]?.heading && row.heading && element("h3", {}, row.heading),
      element("div", { className: "control" },
        row.label && element("div", { className: (row.note?.length ?? 0) > longestBeside ? "label wide" : "label" }, row.label, row.note && element("small", {}, row.note)),
        row.stepper && stepper(row.label, name, element("output", {}, String(row.stepper.value)),
          row.stepper.less && choose((r) => r.stepper?.less), row.stepper.more && choose((r) => r.stepper?.more)),
        oneOf(name, row.options ?? [], (label) => choose((r) => r.options?.find((o) => o.label === label))()),
        verdict && element("small", { className: "wide" }, verdict)),
    ];
  });
}
