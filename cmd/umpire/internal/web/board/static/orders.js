// @ts-check
// The draft as text, with the verdict on each line.
import { byId, element, fill } from "./dom.js";

/** @import {Board, Line, Verdict} from "./types.js" */
/** @import {Turn} from "./turn.js" */

const typingPause = 400; // milliseconds

/** @type {HTMLTextAreaElement} */
const editor = byId("draft");
let pause = 0;

/** @param {Line} line */
export const isRefused = (line) => !!line.verdicts?.some((verdict) => verdict.refused);

/** @param {Turn} turn */
export function wireOrders(turn) {
  const judge = () => {
    clearTimeout(pause);
    pause = 0;
    const draft = editor.value;
    turn.change(() => turn.writing(draft));
  };
  editor.oninput = () => {
    turn.type(editor.value);
    clearTimeout(pause);
    pause = setTimeout(judge, typingPause);
  };
  editor.onblur = () => pause && judge();
}

/** @param {Turn} turn @param {Board} board */
export function showOrders(turn, board) {
  if (editor.value !== turn.kept.draft && !pause) editor.value = turn.kept.draft;
  const remove = (/** @type {Line} */ line) => turn.change(({ lines }) => {
    const now = lines?.find(({ text }) => text === line.text);
    return now && turn.writing(now.without);
  });
  const items = (board.lines ?? []).map((line) => element("li", { className: isRefused(line) ? "refused" : "" },
    element("div", {}, element("p", { className: "order" }, line.text),
      ...(line.verdicts?.map((v) => verdict(line, v)) ?? [element("p", { className: "note" }, "This is no order, and is left out of the mail.")])),
    element("button", { className: "close", ariaLabel: `Take out: ${line.text}`, onclick: () => remove(line) }, "✕")));
  fill(byId("lines"), ...items, !items.length && element("li", { className: "note" }, "There are none yet."));
}

/** @param {Line} line @param {Verdict} v */
function verdict(line, v) {
  const rule = v.rule && element("a", { href: `../rules#${encodeURIComponent(v.rule)}` }, v.rule);
  return element("p", { className: "note" },
    v.order && v.order !== line.text && `${v.order}. `, v.refused && element("b", {}, "Refused: "), v.text || "Accepted.", " ", rule);
}
