// @ts-check
// The board: joins the turn, the map and the panes of the sheet. No module knows a rule.
import { showAccount, signInFromMailbox, wireAccount } from "./account.js";
import { onBack, recordInHistory } from "./back.js";
import { byId, element, fill } from "./dom.js";
import { BoardMap } from "./map.js";
import { isRefused, showOrders, wireOrders } from "./orders.js";
import { showTurn } from "./pane.js";
import { nearestFirst } from "./places.js";
import { showSend } from "./send.js";
import { guardDoubleTaps } from "./taps.js";
import { question, Turn } from "./turn.js";

const lookEvery = 30_000; // milliseconds
const panes = ["turn", "orders", "send", "sign-in", "game"];
let pane = "turn";
/** The places that have been selected since Next unit last came round to the first. @type {Set<string>} */
const visited = new Set();

const query = new URLSearchParams(location.search);
const turn = new Turn({ seat: query.get("seat") ?? undefined, ahead: query.has("ahead") }, show, () => pane === "orders");

const map = new BoardMap((placeIn) => {
  if (pane !== "turn" && byId("sheet").offsetLeft === 0) return closePane(); // the pane hid most of the map
  turn.change((board) => {
    const place = placeIn(board), target = board.selection?.targets?.find(({ name }) => name === place);
    if (place === board.selection?.name) return turn.selecting();
    if (target) return turn.aiming(target);
    pane = "turn";
    return turn.selecting(place);
  });
});

async function show() {
  if (turn.movedOn || (turn.board?.fogged && (pane === "orders" || pane === "send"))) pane = "turn";
  showSheet();
  const { board } = turn;
  if (!board) return;
  if (turn.movedOn) visited.clear();
  if (board.selection) visited.add(board.selection.name);
  await map.show(board, turn.last?.made.path?.at(-1));
}

function showSheet() {
  const { board, warning, request: { seat, ahead, place, panel } } = turn;
  const whose = seat ? `?seat=${encodeURIComponent(seat)}${ahead ? "&ahead" : ""}` : "";
  recordInHistory(pane !== "turn" || !!place || (!!panel && panel !== question), "./" + whose);
  byId("warning").hidden = !warning;
  fill(byId("warning"), ...(warning ? [
    element("p", {}, warning.text),
    element("div", { className: "chips" }, ...warning.buttons.map(([label, act]) => element("button", { name: label, onclick: () => {
      pane = "turn";
      act();
    } }, label))),
  ] : []));
  for (const name of panes) {
    byId(`pane-${name}`).hidden = name !== pane || (!board && !!warning);
    byId(`open-${name}`)?.setAttribute("aria-expanded", name === pane);
  }
  if (!board) return;

  showTurn(turn, board, () => openPane("sign-in"));
  byId("bar").hidden = !!board.fogged;
  const lines = board.lines ?? [], bad = lines.filter(isRefused).length;
  fill(byId("open-orders"), "Orders", bad ? element("span", { className: "count refused", title: `${bad} refused` }, `${bad}!`) :
    lines.length && element("span", { className: "count" }, String(lines.length)));
  byId("undo").disabled = !turn.kept.earlier?.length;
  byId("redo").disabled = !turn.kept.later?.length;
  byId("next").disabled = !board.spots?.some((spot) => spot.ready);
  byId("open-orders").disabled = byId("open-send").disabled = false;
  showOrders(turn, board);
  showAccount(turn, board, closePane);
  if (pane === "send") showSend(turn, board, openPane);
}

/** @param {string} name */
function openPane(name) {
  pane = name;
  fill(byId("send-result"));
  showSheet();
  byId(`pane-${name}`).focus({ preventScroll: true });
}

function closePane() {
  openPane("turn");
}

function closeTopmost() {
  if (pane === "turn") turn.change(() => turn.selecting());
  else closePane();
}

/** Selects the nearest stack that can act and has not been looked at. Those with no order come first. */
function nextUnit() {
  pane = "turn";
  turn.change(({ spots = [], selection }) => {
    const ready = nearestFirst(spots.filter((spot) => spot.ready && spot.name !== selection?.name), selection?.at ?? map.middle);
    if (ready.every(({ name }) => visited.has(name))) visited.clear();
    const left = ready.filter(({ name }) => !visited.has(name));
    return turn.selecting((left.find((spot) => !spot.ordered) ?? left[0] ?? selection)?.name);
  });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = event.target instanceof Element && event.target.matches("textarea, select, input[type=email]"), isChord = event.ctrlKey || event.metaKey;
  if (event.key === "Escape") closeTopmost();
  else if (isTyping || event.altKey) return;
  else if (event.key.toLowerCase() === "z" && isChord) event.shiftKey ? turn.redo() : turn.undo();
  else if (event.key === "n" && !isChord) {
    closePane(); // which brings the focus to the units
    nextUnit();
  }
}

for (const name of panes) {
  byId(`open-${name}`)?.addEventListener("click", () => {
    openPane(pane === name ? "turn" : name);
    // With nothing selected, the verdicts come with their odds, and the mail with the defaults. It also gets the key of this moment.
    if (pane === "orders" || pane === "send") turn.change(() => ({ place: undefined, panel: undefined }));
  });
  byId(`pane-${name}`).querySelector(".close")?.addEventListener("click", closePane);
}
byId("undo").onclick = () => turn.undo();
byId("redo").onclick = () => turn.redo();
byId("next").onclick = nextUnit;
document.addEventListener("keydown", onKey);
onBack(closeTopmost);
guardDoubleTaps();
wireOrders(turn);
wireAccount(turn, closePane);

const look = () => document.hidden || turn.look();
document.addEventListener("visibilitychange", look);
setInterval(look, lookEvery);
signInFromMailbox().finally(() => turn.open());
