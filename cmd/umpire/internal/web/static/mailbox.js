// @ts-check
// The mailbox keeps drafts, shows that a mail is on its way, and gives the open mail
// its full height. Without this script it still reads and sends.
"use strict";

{
  /** @typedef {{text: string, subject: string, href: string, sentAs?: string}} Draft */

  /** @param {HTMLFormElement} form @param {string} name */
  const field = (form, name) => /** @type {HTMLInputElement} */ (form.querySelector(`[name=${name}]`)).value;

  /** Ignores a second tap, until the page is shown anew. @param {HTMLFormElement} form */
  const sendOnce = (form) => {
    form.addEventListener("submit", (e) => {
      if (form.ariaBusy) e.preventDefault();
      form.ariaBusy = "true";
    });
    addEventListener("pageshow", (e) => {
      if (e.persisted && form.ariaBusy) location.reload(); // its text has been sent
    });
  };

  /** Keeps one draft for each mail that is answered, until it has been sent. @param {HTMLFormElement} form */
  const keepDrafts = (form) => {
    const box = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
    const address = field(form, "address"), prefix = `draft ${address} `, own = prefix + form.dataset.answers;
    const href = `/mailbox?${new URLSearchParams({ address, mail: field(form, "mail") })}#reply`;
    const subject = document.querySelector("h1")?.textContent ?? "";
    const sent = new URLSearchParams(location.search).get("sent");

    /** @param {string} [sentAs] */
    const save = (sentAs) => {
      if (box.value.trim() === "" || box.value === box.defaultValue) localStorage.removeItem(own);
      else localStorage.setItem(own, JSON.stringify({ text: box.value, subject, href, sentAs }));
    };
    box.addEventListener("input", () => save());
    form.addEventListener("submit", () => save(field(form, "token")));

    for (const [key, stored] of Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))) {
      /** @type {Draft} */
      const draft = JSON.parse(stored);
      if (draft.sentAs === sent) {
        localStorage.removeItem(key);
      } else if (key === own) {
        box.value = draft.text;
      } else {
        const note = Object.assign(document.createElement("p"), { className: "hint draft" });
        note.append("Unsent draft: ", Object.assign(document.createElement("a"), { href: draft.href, textContent: draft.subject }));
        form.prepend(note);
      }
    }
  };

  /** So the page scrolls as one. @param {HTMLIFrameElement} frame */
  const fitToMail = (frame) => {
    const watch = () => {
      const mail = frame.contentDocument?.documentElement;
      if (!mail || frame.contentDocument?.URL === "about:blank") return;
      new ResizeObserver(() => frame.style.setProperty("--mail-height", `${mail.offsetHeight + 2}px`)).observe(mail);
    };
    frame.addEventListener("load", watch);
    watch();
  };

  for (const form of document.querySelectorAll("form")) {
    if (form.matches(".reply, .play")) sendOnce(form);
    if (form.matches(".reply")) keepDrafts(form);
  }
  document.querySelectorAll("iframe").forEach(fitToMail);
}
