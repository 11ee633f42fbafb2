// Sends the playground's conversation once for each side, and shows what the console reports of it.

/**
 * One line of the console's report: text to add to a part of a side, or markup to fill the part with.
 * Only the console's own templates make markup, and they escape all that they quote.
 * @typedef {{part: string, text?: string, html?: string}} News
 */

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function find(parent, selector, kind) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * @param {Element} side
 * @param {string} name
 */
const partOf = (side, name) => find(side, `[data-part="${name}"]`, HTMLElement);

const form = find(document, "#playground", HTMLFormElement);
const turns = find(form, "#turns", HTMLElement);
const stopButton = find(form, "#stop", HTMLButtonElement);
let running = new AbortController();

/** @returns {HTMLTextAreaElement} the new turn's text */
function addTurn() {
  const afterUser = turns.lastElementChild?.querySelector("select")?.value === "user";
  turns.append(find(document, "#turn", HTMLTemplateElement).content.cloneNode(true));
  find(turns, ".turn:last-child select", HTMLSelectElement).value = afterUser ? "assistant" : "user";
  return find(turns, ".turn:last-child textarea", HTMLTextAreaElement);
}

/** @param {Element} side */
function requestOf(side) {
  return JSON.stringify({
    set: find(side, "select", HTMLSelectElement).value,
    model: find(form, "#model", HTMLInputElement).value.trim(),
    key: find(form, "#key", HTMLInputElement).value,
    messages: [...turns.children].map((turn) => ({
      role: find(turn, "select", HTMLSelectElement).value,
      content: find(turn, "textarea", HTMLTextAreaElement).value,
    })),
  });
}

/**
 * @param {NonNullable<Response["body"]>} body
 * @returns {AsyncGenerator<News>}
 */
async function* newsIn(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/**
 * @param {Element} side
 * @param {News} news
 */
function show(side, news) {
  const part = partOf(side, news.part);
  if (news.html === undefined) {
    part.append(news.text ?? "");
    return;
  }
  part.innerHTML = news.html;
  // The language picks the right shapes for Chinese and Japanese characters.
  partOf(side, "answer").lang = side.querySelector("[data-language]")?.getAttribute("data-language") ?? "";
}

/**
 * @param {Element} side
 * @param {AbortSignal} signal
 */
async function run(side, signal) {
  for (const part of side.querySelectorAll("[data-part]")) part.replaceChildren();
  partOf(side, "answer").ariaBusy = "true";
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch("/api/playground", { method: "POST", headers, body: requestOf(side), signal });
    if (!response.ok || !response.body) throw new Error((await response.json()).error.message);
    for await (const news of newsIn(response.body)) if (!signal.aborted) show(side, news);
  } catch (error) {
    const refused = error instanceof Error && error.name === "Error";
    if (!signal.aborted) show(side, { part: "problem", text: refused ? error.message : "The connection to Glossa failed." });
  }
  if (signal === running.signal) partOf(side, "answer").ariaBusy = "false";
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  running.abort();
  running = new AbortController();
  const { signal } = running;
  stopButton.hidden = false;
  await Promise.all([...form.querySelectorAll(".side")].map((side) => run(side, signal)));
  if (signal !== running.signal) return;
  if (document.activeElement === stopButton) find(form, "#send", HTMLElement).focus();
  stopButton.hidden = true;
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit();
  }
});

form.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (target === stopButton) {
    running.abort();
  } else if (target.id === "add") {
    addTurn().focus();
  } else if (target.dataset.remove !== undefined) {
    target.parentElement?.remove();
    find(turns, ".turn:last-child textarea", HTMLElement).focus();
  } else if (target.dataset.question) {
    turns.replaceChildren();
    addTurn().value = target.dataset.question;
    form.requestSubmit();
  }
});
