// Sends the playground's conversation once for each side, and shows what the console reports of it.

import { orient, orientAll } from "./console.js";
import { find } from "./dom.js";
import { readTurns, writeTurns } from "./turns.js";

/**
 * One line of the console's report: text to add to a part of a side, or markup to fill the part with.
 * Only the console's own templates make markup, and they escape all that they quote.
 * @typedef {{part: string, text?: string, html?: string}} Update
 */

/** After this many seconds without an update, a side says that it has stalled. */
const stallSeconds = 2;

const form = find(document, "#playground", HTMLFormElement);
const model = find(form, "#model", HTMLInputElement);
const key = find(form, "#key", HTMLInputElement);
const stopButton = find(form, "#stop", HTMLButtonElement);

/** A Side is one policy set, and its answer. */
class Side {
  /** @type {AbortController | undefined} It is set while a request runs. */
  running;
  /** When the last update came. */
  heard = 0;

  /** @param {Element} element */
  constructor(element) {
    this.element = element;
    this.set = find(element, "select", HTMLSelectElement);
    this.set.addEventListener("change", () => this.clear());
  }

  /** @param {string} name */
  part(name) {
    return find(this.element, `[data-part="${name}"]`, HTMLElement);
  }

  /** @param {string} status */
  say(status) {
    if (this.part("status").textContent !== status) this.part("status").textContent = status;
  }

  clear() {
    this.end("");
    for (const part of this.element.querySelectorAll("[data-part]")) part.replaceChildren();
    this.part("answer").ariaBusy = null;
  }

  /** @param {string} status */
  end(status) {
    if (!this.running) return;
    this.running.abort();
    this.running = undefined;
    this.part("answer").ariaBusy = "false";
    this.say(status);
    showStopButton();
  }

  tellProgress() {
    if (!this.running) return;
    const silence = Math.floor((performance.now() - this.heard) / 1000);
    this.say(silence < stallSeconds ? "Still answering…" : `Still waiting: nothing has come for ${silence} s.`);
  }

  /** @param {Update} update */
  show(update) {
    const part = this.part(update.part);
    this.heard = performance.now();
    if (update.html === undefined) {
      part.append(update.text ?? "");
      orientSoon(part);
      return;
    }
    part.innerHTML = update.html;
    orientAll(part);
    // The language picks the right shapes for Chinese and Japanese characters.
    this.part("answer").lang = this.element.querySelector("[data-language]")?.getAttribute("data-language") ?? "";
  }

  async run() {
    this.clear();
    this.running = new AbortController();
    this.heard = performance.now();
    this.part("answer").ariaBusy = "true";
    this.tellProgress();
    showStopButton();
    const { signal } = this.running;
    const problem = await this.receive(signal).catch(() => "The connection to Glossa failed.");
    if (signal.aborted) return;
    this.show({ part: "problem", text: problem });
    this.end("");
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<string>} what went wrong, or ""
   */
  async receive(signal) {
    const body = JSON.stringify({ set: this.set.value, model: model.value.trim(), key: key.value, messages: readTurns() });
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/api/playground", { method: "POST", headers, body, signal });
    if (!response.ok || !response.body) return (await response.json()).error.message;
    for await (const update of updatesIn(response.body)) if (!signal.aborted) this.show(update);
    return "";
  }
}

const sides = [...form.querySelectorAll(".side")].map((element) => new Side(element));

/**
 * @param {NonNullable<Response["body"]>} body
 * @returns {AsyncGenerator<Update>}
 */
async function* updatesIn(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** @type {Set<HTMLElement>} */
const unoriented = new Set();

/**
 * Orients a part once for all the updates that have come together, since that reads all of its text.
 * @param {HTMLElement} part
 */
function orientSoon(part) {
  if (unoriented.has(part)) return;
  unoriented.add(part);
  setTimeout(() => {
    unoriented.delete(part);
    orient(part);
  });
}

function showStopButton() {
  const idle = sides.every((side) => !side.running);
  if (idle && document.activeElement === stopButton) find(form, "#send", HTMLElement).focus();
  stopButton.hidden = idle;
}

// The form is kept in the page's entry of the browser's history, so that Back finds it again. The key is not.
function remember() {
  history.replaceState({ turns: readTurns(), model: model.value, sets: sides.map((side) => side.set.value) }, "");
}

function restore() {
  const saved = history.state;
  writeTurns(saved?.turns ?? readTurns());
  model.value = saved?.model ?? model.value;
  for (const [i, { set }] of sides.entries()) {
    if ([...set.options].some((option) => option.value === saved?.sets[i])) set.value = saved.sets[i];
  }
}

restore();
form.addEventListener("input", remember);
form.addEventListener("change", remember);
addEventListener("pagehide", () => {
  key.value = "";
});

setInterval(() => {
  for (const side of sides) side.tellProgress();
}, 500);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  remember();
  for (const side of sides) side.run();
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit();
  }
});

stopButton.addEventListener("click", () => {
  for (const side of sides) side.end("Stopped before the answer was finished.");
});

for (const scene of form.querySelectorAll("[data-question]")) {
  scene.addEventListener("click", () => {
    writeTurns([{ role: "user", content: scene.getAttribute("data-question") ?? "" }]);
    form.requestSubmit();
  });
}
