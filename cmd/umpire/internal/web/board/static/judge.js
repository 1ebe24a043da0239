// @ts-check
// Asking the judge.

const patience = 30_000; // milliseconds

/** The judge's own no, which asking again will not change. */
export class Refusal extends Error {}

export class GameOver extends Refusal {}

/**
 * Fails with a sentence for the player.
 * @param {"turn" | "map" | "link" | "link-by-mailbox" | "sign-in" | "send" | "sign-out"} what @param {object} request
 */
export async function ask(what, request = {}) {
  const answer = await fetch(what, { method: "POST", body: JSON.stringify(request), signal: AbortSignal.timeout(patience) }).catch(() => null);
  if (answer?.ok) return answer.json();
  // Any other kind of text is a proxy's.
  const isWords = answer?.headers.get("Content-Type")?.startsWith("text/plain");
  if (!answer || !isWords) throw new Error("The judge cannot be reached. Your draft is kept.");
  throw new (answer.status === 410 ? GameOver : answer.status < 500 ? Refusal : Error)(await answer.text());
}
