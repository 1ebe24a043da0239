// @ts-check
// Asking the judge.

const patience = 30_000; // milliseconds

/**
 * Fails with a sentence for the player.
 * @param {"turn" | "map" | "phase" | "link" | "send" | "sign-out"} what @param {object} request
 */
export async function ask(what, request = {}) {
  const answer = await fetch(what, { method: "POST", body: JSON.stringify(request), signal: AbortSignal.timeout(patience) }).catch(() => null);
  if (answer?.ok) return answer.json();
  // Any other kind of text is a proxy's.
  const isWords = answer?.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(answer && isWords ? await answer.text() : "The judge cannot be reached. Your draft is kept.");
}
