// @ts-check
// Spends a sign-in link. Its token follows the #, which only a script can read.
import { byId } from "./dom.js";
import { ask } from "./judge.js";

/** @type {HTMLButtonElement} */
const button = byId("sign-in");
button.disabled = false;
button.onclick = async () => {
  button.disabled = true; // a second tap would find the link used
  try {
    await ask("sign-in", { token: location.hash.slice(1) });
    location.replace("./"); // so Back does not lead to a spent link
  } catch (error) {
    byId("fault").textContent = /** @type {Error} */ (error).message;
    byId("board").hidden = button.disabled = false;
  }
};
