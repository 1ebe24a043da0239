// @ts-check
// The sheet while a turn is being tapped in: the task, a selection, or a panel.
import { element } from "./dom.js";

/** @import {Board, Choice, Control, Group, Panel, Selection} from "./types.js" */
/** @import {Turn} from "./turn.js" */

/** @param {Turn} turn @param {Board} board */
export function turnPane(turn, board) {
  const panel = board.panels?.find((p) => p.id === turn.request.panel);
  if (panel) return { kind: "panel", parts: panelParts(turn, panel) };
  if (board.selection) return { kind: "selection", parts: selectionParts(turn, board.selection) };
  return { kind: "task", parts: taskParts(turn, board) };
}

/** @param {string} name @param {string} label @param {string | undefined} note @param {() => void} onclick @param {boolean} [pressed] */
function chip(name, label, note, onclick, pressed) {
  return element("button", { name, onclick, ariaPressed: pressed === undefined ? null : String(pressed) }, label, note && element("small", {}, note));
}

/** @param {import("./dom.js").Child[]} buttons */
const chips = (buttons) => buttons.length > 0 && element("div", { className: "chips" }, ...buttons);

/** @param {string | undefined} text */
const note = (text) => text && element("p", { className: "note" }, text);

/** @param {Turn} turn @param {string} text @param {import("./dom.js").Child} [beside] */
function title(turn, text, beside) {
  const close = element("button", { className: "close", name: "close", ariaLabel: "Close", onclick: () => turn.change(() => turn.selecting()) }, "✕");
  return element("div", { className: "title" }, element("h2", {}, text), beside, close);
}

/** @param {Board} board */
function task(board) {
  if (board.final) return "Your turn is final. Until it is played, you can still send other orders.";
  if (board.ahead) return "These orders are for your next turn, and are tried as if the others passed.";
  return board.task;
}

/** @param {Turn} turn @param {Board} board */
function taskParts(turn, board) {
  const { last } = turn, isNew = !board.lines?.length && board.spots?.some((spot) => spot.ready);
  const other = (/** @type {Choice} */ choice, /** @type {number} */ i) =>
    chip(`instead ${i}`, choice.label, choice.odds, () => turn.change(() => turn.ordering(choice, last?.among ?? [])), choice === last?.made);
  return [
    last ? element("p", { className: "order" }, last.made.order || last.made.label) : element("p", {}, task(board)),
    note(last ? last.made.note : isNew ? "Tap a unit with a gold ring, and then where it is to go." : ""),
    last && last.among.length > 1 && chips(last.among.map(other)),
    board.panels && element("div", { className: "chips panels" },
      ...board.panels.map((p) => chip(`panel ${p.id}`, p.title, p.note, () => turn.change(() => ({ ...turn.selecting(), panel: p.id }))))),
  ];
}

/** @param {Turn} turn @param {Panel} panel */
function panelParts(turn, panel) {
  return [
    title(turn, panel.title, note(panel.note)),
    ...controls(turn, panel.controls, (board) => board.panels?.find((p) => p.id === panel.id)?.controls),
    !panel.controls && note("There is nothing to choose here just now."),
  ];
}

/** @param {Turn} turn @param {Selection} selection */
function selectionParts(turn, selection) {
  const groups = selection.groups ?? [], targets = selection.targets ?? [];
  const isWhole = groups.every((group) => group.picked === group.count), isEmpty = groups.every((group) => !group.picked);
  const all = groups.reduce((sum, group) => sum + group.count, 0) > 1 &&
    chip("all", isEmpty ? "All" : "None", "", () => pick(turn, (group) => (isEmpty ? group.count : 0)));
  const listed = targets.map((target) => chip(`to ${target.name}`, target.label, target.choices[0].odds ?? target.choices[0].label, () => turn.change((board) => {
    const choices = board.selection?.targets?.find((t) => t.name === target.name)?.choices;
    return choices && turn.ordering(choices[0], choices);
  })));
  return [
    title(turn, selection.label, all),
    groups.length > 0 && element("div", { className: `chips groups ${isWhole ? "whole" : ""}` }, ...groups.map((group) => groupChip(turn, group))),
    note(selection.note ?? (isEmpty && groups.some((group) => group.count) ? "Pick the units that are to act." : "")),
    ...controls(turn, selection.controls, (board) => board.selection?.controls),
    targets.length > 0 && element("details", {}, element("summary", {}, `Tap the map, or list the ${targets.length > 1 ? targets.length + " places" : "place"}`), chips(listed)),
  ];
}

/** @param {Turn} turn @param {(group: Group) => number} howMany */
function pick(turn, howMany) {
  turn.change(({ selection }) => ({
    picked: Object.fromEntries((selection?.groups ?? []).map((group) => [group.id, Math.min(Math.max(howMany(group), 0), group.count)])),
  }));
}

/** @param {Turn} turn @param {Group} group */
function groupChip(turn, group) {
  const label = (group.ordered ? "✓ " : "") + group.label;
  const change = (/** @type {(group: Group) => number} */ how) => () => pick(turn, (g) => (g.id === group.id ? how(g) : g.picked));
  const toggle = chip(`group ${group.id}`, group.count > 1 ? `${group.picked} of ${group.count}` : label, group.count > 1 ? label : group.note,
    change((g) => (g.picked ? 0 : g.count)), group.picked > 0);
  toggle.disabled = group.count === 0;
  if (group.count <= 1) return toggle;
  toggle.title = group.note ?? "";
  return stepper(label, group.id, toggle, group.picked > 0 && change((g) => g.picked - 1), group.picked < group.count && change((g) => g.picked + 1));
}

/** @typedef {(() => void) | false | undefined} Step */

/** @param {string} label @param {string} name @param {Node} value @param {Step} less @param {Step} more */
function stepper(label, name, value, less, more) {
  // A button that is disabled would lose the focus.
  const button = (/** @type {string} */ sign, /** @type {string} */ word, /** @type {Step} */ step) =>
    element("button", { name: `${word} ${name}`, ariaLabel: `${word}: ${label}`, ariaDisabled: String(!step), onclick: step || null }, sign);
  return element("div", { className: "stepper" }, button("−", "Less", less), value, button("+", "More", more));
}

/**
 * A button finds its choice only when its turn comes, since an earlier tap may have changed the draft.
 * @param {Turn} turn @param {Control[] | undefined} rows @param {(board: Board) => Control[] | undefined} rowsIn
 */
function controls(turn, rows = [], rowsIn) {
  return rows.flatMap((row, i) => {
    const name = `${row.heading ?? ""} ${row.label}`.trim();
    const choose = (/** @type {(row: Control) => Choice | undefined} */ which) => () => turn.change((board) => {
      const now = rowsIn(board)?.find((r) => r.heading === row.heading && r.label === row.label), choice = now && which(now);
      return choice && turn.writing(choice.draft);
    });
    const option = (/** @type {Choice} */ o) =>
      chip(`${name}: ${o.label}`, o.label, o.odds, choose((r) => r.options?.find(({ label }) => label === o.label)), !!o.chosen);
    return [
      row.heading !== rows[i - 1]?.heading && row.heading && element("h3", {}, row.heading),
      element("div", { className: "control" },
        element("div", { className: "label" }, row.label, row.note && element("small", {}, row.note)),
        row.stepper && stepper(row.label, name, element("output", {}, String(row.stepper.value)),
          row.stepper.less && choose((r) => r.stepper?.less), row.stepper.more && choose((r) => r.stepper?.more)),
        chips((row.options ?? []).map(option))),
    ];
  });
}
