// What every page of the console does: keep out of the back/forward cache's sight, take keys, and orient text.

// A page that the browser has kept may have been left by signing out, so it is blank until the server has been asked.
addEventListener("pagehide", () => {
  document.documentElement.hidden = true;
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});

// A link or a button is pressed by any plain key that its aria-keyshortcuts lists.
addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  for (const control of document.querySelectorAll("[aria-keyshortcuts]")) {
    const keys = control.ariaKeyShortcuts?.toLowerCase().split(" ") ?? [];
    if (control instanceof HTMLElement && keys.includes(event.key.toLowerCase())) {
      control.click();
      return;
    }
  }
});

const words = /\p{L}[\p{L}\p{M}]*/gu;
const rightToLeft = /^[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/**
 * Goes by most of the words. A browser goes by the first letter, which turns "iPhone لا يعمل" around.
 * @param {string} text
 */
export function directionOf(text) {
  const all = text.match(words) ?? [];
  const leftward = all.filter((word) => rightToLeft.test(word)).length;
  if (2 * leftward === all.length) return "auto";
  return 2 * leftward > all.length ? "rtl" : "ltr";
}

/**
 * Gives an element of text its direction, and one to each of its lines if those differ.
 * @param {HTMLElement} element
 */
export function orient(element) {
  const text = element.textContent ?? "";
  element.dir = directionOf(text);
  const lines = text.split(/(?<=\n)/);
  const marked = element.querySelector(":not(.line)");
  if (marked || lines.every((line) => [element.dir, "auto"].includes(directionOf(line)))) return;
  element.replaceChildren(
    ...lines.map((line) =>
      Object.assign(document.createElement("span"), { className: "line", dir: directionOf(line), textContent: line }),
    ),
  );
}

/** @param {ParentNode} parent */
export function orientAll(parent) {
  for (const element of parent.querySelectorAll(":is(.text, .text > *, blockquote)[dir]")) {
    if (element instanceof HTMLElement) orient(element);
  }
}

orientAll(document);
