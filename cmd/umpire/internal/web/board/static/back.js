// @ts-check
// The browser's Back closes what is open on the board. While anything is, the history has one more entry.

let wanted = { isOpen: false, address: location.href };
/** Set while that entry is being dropped. */
let dropping = false;

function update() {
  if (dropping) return;
  const { isOpen, address } = wanted, hasEntry = history.state === "open";
  if (address !== location.href) history.replaceState(history.state, "", address);
  if (isOpen && !hasEntry) history.pushState("open", "");
  if (!isOpen && hasEntry) {
    dropping = true;
    history.back();
  }
}

/** @param {boolean} isOpen @param {string} path is where a reload is to lead */
export function recordInHistory(isOpen, path) {
  wanted = { isOpen, address: new URL(path, location.href).href };
  update();
}

/** @param {() => void} close */
export function onBack(close) {
  addEventListener("popstate", () => {
    const isPlayers = !dropping && history.state !== "open";
    dropping = false;
    if (isPlayers) close();
    else update();
  });
}
