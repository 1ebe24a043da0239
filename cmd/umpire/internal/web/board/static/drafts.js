// @ts-check
// Keeping drafts in the browser, one for each seat of each game, and the address that was used last.

/**
 * @typedef {object} Kept
 * @property {string} draft
 * @property {number} phase is the one in which it was begun
 * @property {string} stage is the name of that
 * @property {string} onFile is what the judge had then
 * @property {string[]} [earlier] has the drafts that Undo brings back, the oldest first
 * @property {string[]} [later] has those that Redo brings back, the next one last
 * @property {string} [sent] is the draft as it last went to the mail, or the mail if that lacked a line that cannot be read
 * @property {string} [mail] is the text of that mail, until its orders are seen on file
 */

const prefix = `umpire/${document.body.dataset.store}/`, addressKey = "umpire/address";
/** The most characters of a draft's earlier ones that are kept, and of its later ones, since all games share the browser's storage. */
const mostOthers = 100_000;

/** @param {import("./types.js").Board} board */
const keyOf = (board) => prefix + board.seat + (board.ahead && board.seats.some((s) => s.seat === board.seat && s.acting) ? "/next" : "");

/**
 * A browser may refuse storage. The board then works without it.
 * @template T @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * A board that fog hides can judge no draft, so it leaves the kept one alone until its player has signed in.
 * @param {import("./types.js").Board} board @returns {Kept | undefined}
 */
export function recall(board) {
  if (board.fogged) return undefined;
  const kept = withStorage((storage) => JSON.parse(storage.getItem(keyOf(board)) ?? ""));
  return typeof kept?.draft === "string" ? kept : undefined;
}

/** @param {import("./types.js").Board} board @param {Kept} kept */
export function keep(board, kept) {
  if (board.fogged) return;
  withStorage((storage) => storage.setItem(keyOf(board), JSON.stringify({ ...kept, earlier: nearest(kept.earlier), later: nearest(kept.later) })));
}

/** @param {string[]} others */
function nearest(others = []) {
  let size = 0;
  return others.slice(others.findLastIndex((draft) => (size += draft.length) > mostOthers) + 1);
}

export const recallAddress = () => withStorage((storage) => storage.getItem(addressKey)) ?? "";

/** @param {string} address */
export const keepAddress = (address) => withStorage((storage) => storage.setItem(addressKey, address));

/** @param {import("./types.js").Board} board */
export const forget = (board) => board.fogged || withStorage((storage) => storage.removeItem(keyOf(board)));

/** Tells when another tab keeps or forgets the draft of a board. @param {() => import("./types.js").Board | undefined} current @param {() => void} tell */
export function watch(current, tell) {
  addEventListener("storage", ({ key }) => {
    const board = current();
    if (board && key === keyOf(board)) tell();
  });
}

export function forgetAll() {
  withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix) || key === addressKey).forEach((key) => storage.removeItem(key)));
}
