// @ts-check
// The ways out of the board.

export const hasMailbox = "mailbox" in document.body.dataset;

/** It opens on this game's newest mail. @param {string} address */
export const mailboxOf = (address) => `/mailbox?${new URLSearchParams({ address, game: document.body.dataset.game ?? "" })}`;

/** Where a player reads what has happened. @param {string | undefined} player */
export const reportFor = (player) => (hasMailbox && player ? mailboxOf(player) : "../");
