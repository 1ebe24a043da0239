// @ts-check
// The sheet while a turn is being tapped in: the task, a selection, or a panel.
import { chip, chips, controls, stepper } from "./controls.js";
import { byId, count, element, fill } from "./dom.js";
import { reportFor } from "./links.js";
import { isAttack, nearestFirst } from "./places.js";
import { question } from "./turn.js";

/** @import {Board, Choice, Control, Group, Panel, Point, Selection, Target} from "./types.js" */
/** @import {Turn} from "./turn.js" */

/** A panel's note that is longer than this is no summary, and stays off its button. */
const longestSummary = 28;

/** @type {HTMLElement} */
const box = byId("pane-turn");
/** What the pane is about. While that stays, so do its size, its folds and how far it is scrolled. */
let subject = "";

/** @param {Turn} turn @param {Board} board @param {() => void} signIn */
export function showTurn(turn, board, signIn) {
  const panel = board.panels?.find((p) => p.id === turn.request.panel), { selection } = board;
  const wasOpen = !!box.querySelector("details[open]"), scrolled = [...box.querySelectorAll(".strip")].map((strip) => strip.scrollLeft);
  box.className = panel ? "panel" : selection ? "selection" : "task";
  fill(box, ...(panel ? panelParts(turn, panel) : selection ? selectionParts(turn, selection) : board.fogged ? foggedParts(turn, board, signIn) : taskParts(turn, board)));

  const before = subject;
  subject = `${box.className} ${panel?.id ?? selection?.name ?? turn.last?.among[0].draft}`;
  if (subject === before) {
    if (wasOpen) box.querySelector("details")?.setAttribute("open", "");
    box.querySelectorAll(".strip").forEach((strip, i) => (strip.scrollLeft = scrolled[i] ?? 0));
    return;
  }
  box.scrollTop = 0;
  box.style.height = "";
  if (panel && !box.hidden) box.style.height = `${box.offsetHeight + 1}px`; // so that no button moves from under a finger
}

/** @param {string | undefined} text */
const note = (text) => text && element("p", { className: "note" }, text);

/** @param {Turn} turn @param {string} text @param {import("./dom.js").Child} [beside] */
function title(turn, text, beside) {
  const close = element("button", { className: "close", name: "close", ariaLabel: "Close", onclick: () => turn.change(() => turn.selecting()) }, "✕");
  return element("div", { className: "title" }, element("h2", {}, text), beside, close);
}

/** @param {Panel} panel */
export const summaryOf = ({ note = "" }) => (note.length <= longestSummary ? note : "");

/** @param {Board} board */
function task(board) {
  if (board.final) return "Your turn is final. Until it is played, you can still send other orders.";
  if (board.ahead) return "These orders are for your next turn, and are tried as if the others passed.";
  return board.task;
}

/** @param {Turn} turn @param {Board} board */
function taskParts(turn, board) {
  const { last } = turn, isNew = !turn.movedOn && !board.lines?.length && board.spots?.some((spot) => spot.ready);
  const other = (/** @type {Choice} */ choice, /** @type {number} */ i) =>
    chip(`instead ${i}`, choice.label, choice.odds, () => turn.change(() => turn.ordering(choice, last?.among ?? [])), choice === last?.made);
  // Until a visitor has signed in, the judge can only guess which of several seats is theirs.
  const acting = board.player || turn.request.seat || board.lines ? [] : board.seats.filter((seat) => seat.acting && !seat.stand_in);
  return [
    acting.length > 1 && chips(acting.map(({ seat, title }) => chip(`as ${seat}`, `I play ${title}`, "", () => turn.open({ seat }))), "strip"),
    turn.movedOn && element("p", { id: "news" }, `The game has moved on, to ${board.stage}. `, element("a", { href: reportFor(board.player) }, "See what happened.")),
    last ? element("p", { className: "order" }, last.made.order?.replaceAll("\n", "; ") || last.made.label) : element("p", {}, task(board)),
    last && last.among.length > 1 && chips(last.among.map(other), "instead"),
    note(last ? last.made.note : isNew ? "Tap a unit with a gold ring, then where it is to go." : ""),
    chips((board.panels ?? []).map((p) => chip(`panel ${p.id}`, p.title, summaryOf(p), () => turn.change(() => ({ ...turn.selecting(), panel: p.id })))), "strip panels"),
  ];
}

/** @param {Turn} turn @param {Board} board @param {() => void} signIn */
function foggedParts(turn, board, signIn) {
  const way = board.player ? chip("own", "Open your own board", "", () => turn.open({})) : byId("open-sign-in") && chip("sign in", "Sign in to see your forces", "", signIn);
  way?.classList.add("primary");
  return [element("p", {}, board.task), way ? chips([way]) : note("This judge offers no sign-in, so send your turn by mail.")];
}

/** @param {Turn} turn @param {Panel} panel */
function panelParts(turn, panel) {
  if (panel.id === question && panel.controls) return questionParts(turn, panel.controls[0], panel.note);
  return [
    title(turn, panel.title, note(summaryOf(panel))),
    !summaryOf(panel) && note(panel.note),
    ...controls(turn, panel.controls, (board) => board.panels?.find((p) => p.id === panel.id)?.controls),
    !panel.controls && !panel.note && note("There is nothing to choose here just now."),
  ];
}

/** Each answer says what is likely to come of it. @param {Turn} turn @param {Control} asked @param {string | undefined} situation */
function questionParts(turn, { label, options = [] }, situation) {
  return [
    title(turn, label),
    note(situation),
    chips(options.map((answer) => chip(answer.label, answer.label, answer.note, () => turn.change(() => turn.writing(answer.draft)), !!answer.chosen)), "answers"),
  ];
}

/** @param {Turn} turn @param {Selection} selection */
function selectionParts(turn, selection) {
  const groups = selection.groups ?? [], targets = selection.targets ?? [];
  const asked = targets.find(({ name, question }) => question && name === turn.asking);
  if (asked) return joiningParts(turn, selection, asked);
  const isEmpty = groups.every((group) => !group.picked);
  const all = groups.reduce((sum, group) => sum + group.count, 0) > 1 &&
    chip("all", isEmpty ? "All" : "None", "", () => pick(turn, (group) => (isEmpty ? group.count : 0)));
  const listed = asListed(targets, selection.at).map((target) => chip(`to ${target.name}`, target.label, (!target.question && target.choices[0].odds) || target.choices[0].label, () => turn.change((board) => {
    const now = board.selection?.targets?.find((t) => t.name === target.name);
    return now && turn.aiming(now);
  })));
  const rows = controls(turn, selection.controls, (board) => board.selection?.controls);
  const topics = new Set(selection.controls?.flatMap(({ heading, label, options = [] }) =>
    heading && !heading.startsWith(selection.label) ? heading : label || options.map((option) => option.label)));
  return [
    title(turn, selection.label, all),
    chips(groups.map((group) => groupChip(turn, group)), "groups"),
    note(selection.note ?? (isEmpty && groups.some((group) => group.count) ? "Pick the units that are to act." : "")),
    // While there is something to tap on the map, the map needs the room.
    ...(targets.length === 0 ? rows : [element("details", {},
      element("summary", {}, [`List ${count(targets.length, "place")}`, ...topics].join(" · ")),
      ...rows, rows.length > 0 && element("h3", {}, "Places"), chips(listed, "places"))]),
  ];
}

/** Asks whether units that are not picked shall have the order too. @param {Turn} turn @param {Selection} selection @param {Target} target */
function joiningParts(turn, selection, { question, choices }) {
  const yes = choices.map((choice, i) => chip(`join ${i}`, choice.label, choice.odds, () => turn.change(() => turn.ordering(choice, choices))));
  yes[0].classList.add("primary");
  const no = chip("no", "No", "", () => turn.change(() => void (turn.asking = undefined)));
  return [title(turn, selection.label), element("p", {}, question), chips([no, ...yes], "joining")];
}

/** Attacks come first, and then the nearest. The boxes of a sea area stay together. @param {Target[]} targets @param {Point} from */
function asListed(targets, from) {
  const areaOf = (/** @type {Target} */ target) => target.label.split(",")[0], areas = nearestFirst(targets, from).map(areaOf);
  return [...targets].sort((a, b) => Number(isAttack(b)) - Number(isAttack(a)) || areas.indexOf(areaOf(a)) - areas.indexOf(areaOf(b)));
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
  toggle.title = group.note ?? "";
  if (group.count <= 1) return toggle;
  return stepper(label, group.id, toggle, group.picked > 0 && change((g) => g.picked - 1), group.picked < group.count && change((g) => g.picked + 1));
}
