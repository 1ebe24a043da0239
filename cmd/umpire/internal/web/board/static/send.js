// @ts-check
// Handing the turn to the mail.
import { refusedOrders, showAdvice } from "./advice.js";
import { byId, element, fill } from "./dom.js";
import { ask } from "./judge.js";
import { hasMailbox, mailboxOf } from "./links.js";

/** @import {Board} from "./types.js" */
/** @import {Turn} from "./turn.js" */

/** Some mail programs cut a longer link short, and with it an order. */
const longestLink = 2000;
/** Milliseconds after sending at which to look for the next phase. */
const looks = [700, 1500, 3000, 6000, 12_000];

/** @type {HTMLInputElement} */ const final = byId("final");
let wantsFinal = true, phase = 0;
/** The text that is shown. */
let mail = "";
/** The mail that was sent last, and what tells it from an earlier one of the same text. */
let posted = "", nonce = "";

// Until the judge has answered the last tap, the mail that is shown may lack an order.
byId("ways").addEventListener("click", (/** @type {Event} */ event) => {
  if (document.body.ariaBusy !== "true") return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });
// Once a refused line has dropped out, the same button must not end the turn unasked.
byId("ways").addEventListener("click", () => (wantsFinal = final.checked));

/** @param {import("./dom.js").Child[]} words */
const say = (...words) => fill(byId("send-result"), ...words);

/** @param {Board} board @param {string} body */
function mailto(board, body) {
  const address = encodeURIComponent(board.mail_to).replace("%40", "@");
  return `mailto:${address}?subject=${encodeURIComponent(board.subject)}&body=${encodeURIComponent(body.replaceAll("\n", "\r\n") + "\r\n")}`;
}

/** @param {string} then */
async function copy(then) {
  try {
    await navigator.clipboard.writeText(mail);
    say(`Copied. ${then}`);
  } catch {
    getSelection()?.selectAllChildren(byId("mail"));
    say(`This browser will not copy for you. The text is selected: copy it yourself. ${then}`);
  }
}

/** @param {Turn} turn @param {Board} board */
async function post(turn, board) {
  posted = board.subject + mail;
  byId("post").disabled = true;
  try {
    await ask("send", { subject: board.subject, text: mail, nonce });
  } catch (error) {
    posted = "";
    byId("post").disabled = false;
    return say(/** @type {Error} */ (error).message);
  }
  turn.markSent();
  say("Sent. ", element("a", { id: "receipt", href: mailboxOf(board.player ?? "") }, "Read the receipt in the mailbox."));
  for (const delay of looks) setTimeout(() => turn.look(), delay);
}

/** @param {Turn} turn @param {Board} board @param {(pane: string) => void} openPane */
export function showSend(turn, board, openPane) {
  if (board.phase !== phase) [wantsFinal, phase] = [true, board.phase];
  const ending = board.sequel ? "this phase" : "my turn";
  final.disabled = !!board.doubt;
  (wantsFinal && !board.doubt ? final : byId("not-final")).checked = true;
  final.onchange = byId("not-final").onchange = () => {
    wantsFinal = final.checked;
    say();
    showSend(turn, board, openPane);
  };
  byId("final-note").textContent = board.doubt ??
    (final.checked ? board.sequel ?? `With ${board.final_mail.split("\n").at(-1)}, the turn can be played at once.` : "You can still change these orders.");
  byId("final-label").textContent = `End ${ending}`;
  showAdvice(turn, board, openPane);

  const text = final.checked ? board.final_mail : board.mail;
  if (text !== mail) [mail, posted, nonce] = [text, "", crypto.getRandomValues(new Uint32Array(4)).join()];
  const refused = refusedOrders(board);
  fill(byId("mail"), ...text.split("\n").map((line) => element("span", { className: refused.includes(line) ? "refused" : "" }, line)));
  const label = final.checked ? `Send and end ${ending}` : "Send, not final", isLong = mailto(board, text).length > longestLink;

  byId("ways").inert = !!turn.warning;
  byId("copy").onclick = () => {
    turn.markSent();
    copy(`Paste it into a reply to your report, or a mail to ${board.mail_to}.`);
  };
  Object.assign(byId("post"), {
    hidden: !hasMailbox, disabled: posted === board.subject + text,
    textContent: board.player ? label : "Sign in to send", onclick: () => (board.player ? post(turn, board) : openPane("sign-in")),
  });
  Object.assign(byId("mailto"), {
    hidden: hasMailbox, href: mailto(board, isLong ? "" : text), textContent: isLong ? "Copy, and open a mail" : label,
    onclick: () => {
      turn.markSent();
      if (isLong) copy("The turn is too long for a link, so paste it into the mail that opens.");
      else say(`Nothing is on file until your receipt comes. If no mail opens, use Copy and write to ${board.mail_to}.`);
    },
  });
}
