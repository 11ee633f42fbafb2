// The playground's conversation, as a list of turns that can be edited, pasted and reordered.

import { directionOf } from "./console.js";
import { find } from "./dom.js";

/** @typedef {{role: string, content: string}} Turn */

const list = find(document, "#turns", HTMLElement);

/** @param {Element} turn */
const roleOf = (turn) => find(turn, "select", HTMLSelectElement);
/** @param {Element} turn */
const textOf = (turn) => find(turn, "textarea", HTMLTextAreaElement);

/** @returns {Turn[]} */
export function readTurns() {
  return [...list.children].map((turn) => ({ role: roleOf(turn).value, content: textOf(turn).value }));
}

/** @param {Turn[]} turns */
export function writeTurns(turns) {
  list.replaceChildren(...turns.map(newTurn));
}

/** @param {Turn} turn */
function newTurn({ role, content }) {
  const copy = document.importNode(find(document, "#turn", HTMLTemplateElement).content, true);
  const element = find(copy, ".turn", HTMLElement);
  roleOf(element).value = role;
  textOf(element).value = content;
  textOf(element).dir = directionOf(content);
  return element;
}

/**
 * Reads a `messages` array, or a request that has one. Of each turn it keeps the text.
 * @param {string} text
 * @returns {Turn[] | undefined} nothing if the text is not such JSON
 */
function parseTurns(text) {
  let messages;
  try {
    const parsed = JSON.parse(text.trim().replace(/^"messages"\s*:/, "").replace(/,$/, ""));
    messages = parsed.messages ?? parsed;
  } catch {
    return undefined;
  }
  if (!Array.isArray(messages) || !messages.length || !messages.every((m) => typeof m?.role === "string")) return undefined;
  /** @type {Map<string, string>} */
  const roles = new Map([["system", "system"], ["developer", "system"], ["assistant", "assistant"]]);
  const turns = messages.map(({ role, content }) => ({
    role: roles.get(role.toLowerCase()) ?? "user",
    content: Array.isArray(content) ? content.flatMap((part) => part?.text ?? []).join("\n") : String(content ?? ""),
  }));
  const spoken = turns.filter((turn) => turn.content);
  return spoken.length ? spoken : undefined;
}

const announceChange = () => list.dispatchEvent(new Event("input", { bubbles: true }));

/**
 * Turns JSON that was put into a turn into turns, in its place.
 * @param {Element} turn
 */
function unfold(turn) {
  const turns = parseTurns(textOf(turn).value)?.map(newTurn);
  if (!turns) return;
  turn.replaceWith(...turns);
  textOf(turns[turns.length - 1]).focus();
}

list.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement) || !target.parentElement) return;
  target.dir = directionOf(target.value);
  unfold(target.parentElement);
});

list.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || !target.parentElement) return;
  const turn = target.parentElement;
  // The neighbour is what moves, so that the button keeps the focus.
  if (target.value === "up" && turn.previousElementSibling) {
    turn.after(turn.previousElementSibling);
  } else if (target.value === "down" && turn.nextElementSibling) {
    turn.before(turn.nextElementSibling);
  } else if (target.value === "remove") {
    turn.remove();
    find(list, ".turn:last-child textarea", HTMLElement).focus();
  }
  announceChange();
});

find(document, "#add", HTMLElement).addEventListener("click", () => {
  const turn = newTurn({ role: readTurns().at(-1)?.role === "user" ? "assistant" : "user", content: "" });
  list.append(turn);
  textOf(turn).focus();
  announceChange();
});
