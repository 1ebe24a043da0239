// @ts-check
// The link's token follows its #, which only a script can read.
const form = document.forms[0];
form.token.value = location.hash.slice(1);
addEventListener("hashchange", () => (form.token.value = location.hash.slice(1)));

const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
addEventListener("pageshow", () => (button.disabled = false));
// A second tap would abandon the answer that has the cookie, and find the link used.
form.onsubmit = () => void (button.disabled = true);
