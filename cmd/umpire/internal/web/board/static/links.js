// @ts-check
// The ways out of the board.

export const hasMailbox = "mailbox" in document.body.dataset;

/** @param {string} address */
export const mailboxOf = (address) => `/mailbox?address=${encodeURIComponent(address)}`;

/** Where a player reads what has happened. @param {string | undefined} player */
export const reportFor = (player) => (hasMailbox && player ? mailboxOf(player) : "../");
