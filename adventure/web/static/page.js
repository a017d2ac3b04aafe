// Shows each view that the game gives, and sends it the player's commands. No rule of the game is here.
"use strict";

const byId = (id) => document.getElementById(id);
const [text, prompt, dialog, loading] = ["text", "prompt", "dialog", "loading"].map(byId);
const settings = JSON.parse(byId("settings").textContent);
const RESUMES = `tinsoul${settings.story}`; // set while there is a game to go back to, so that the opening is not shown
const SAVE_LIMIT = 64 * 2 ** 20;

let worker;
let keys = {};
let ready = false; // the game has opened
let busy = true; // a command is with the game, or its answer is still being shown
let queued = null; // a command that was given while the game was loading
let cancel = null; // what closing the dialog sends
let endPause = null;

function send(command) {
  if (command.name === "upload" && !command.way) return byId("file").click();
  if (!ready) {
    queued = command;
    loading.textContent = "One moment: the game is still loading.";
  } else if (!busy) {
    busy = true;
    document.body.dataset.state = "busy";
    worker.postMessage({ command });
  }
}

async function receive({ view, download, resumes, stored, fault }) {
  if (fault) return fail(fault);
  byId("unsaved").hidden = stored;
  remember(resumes && stored);
  if (download) offer(...download);
  const isFirst = !ready;
  const asShown = isFirst && text.children.length > 0 && same(view.prompt, settings.opening.prompt) && !resumes;
  if (isFirst) {
    loading.textContent = "";
    history.replaceState(null, "", location.pathname); // a reload resumes, and does not start again with the seed
  }
  await show(view, isFirst);
  [ready, busy] = [true, false];
  document.body.dataset.state = "ready";
  if (isFirst && asShown && queued) send(queued);
}

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function fail(cause) {
  const isFile = location.protocol === "file:";
  const advice = isFile
    ? "A browser will not run this story from a folder. Put the folder on a web server."
    : "The game has stopped. Reloading the page goes back to the last decision that was stored.";
  loading.replaceChildren(element("span.warning", advice), isFile ? "" : element("pre", cause));
  document.body.dataset.state = "failed";
}

function remember(resumes) {
  try {
    if (resumes !== undefined) localStorage.setItem(RESUMES, resumes ? "yes" : "");
    return localStorage.getItem(RESUMES);
  } catch {
    return null;
  }
}

function offer(name, contents) {
  const link = element("a");
  Object.assign(link, { download: name, href: URL.createObjectURL(new Blob([contents])) });
  link.click();
}

async function show(view, isFirst) {
  const wasOpen = dialog.open;
  const isAside = ["ListView", "PageView", "EntryView"].includes(view.prompt?.type);
  [keys, cancel] = [view.keys, null];
  if (!isAside) dialog.close();
  if (isFirst || view.blocks.some((block) => block.opens)) text.replaceChildren();
  if (view.moved) prompt.replaceChildren();
  const turn = view.blocks.length > 0 && (await showTurn(view, isFirst));
  if (isAside) return showAside(view.prompt);
  const keepsFocus = wasOpen && !turn && prompt.children.length > 0;
  if (view.prompt && !keepsFocus) showPrompt(view.prompt);
  if (turn && !isFirst) turn.scrollIntoView({ block: "start" });
}

// Adds a turn to the running text. Focus moves to its start, so that a screen reader goes on from there.
async function showTurn(view, isFirst) {
  const turn = withAttributes(element("section.turn"), { tabindex: "-1" });
  text.append(turn);
  if (!isFirst) turn.focus({ preventScroll: true });
  for (const [place, block] of view.blocks.entries()) {
    if (block.type === "Pause") {
      if (!isFirst) await pause(turn, block);
    } else {
      turn.append(drawBlock(block));
      if (view.familiar.includes(place)) turn.lastChild.classList?.add("familiar");
    }
  }
  return turn;
}

async function pause(turn, { seconds, words }) {
  const meanwhile = element("p.aside.roll", `${words} …`);
  if (words) turn.append(meanwhile);
  turn.scrollIntoView({ block: "start" });
  await new Promise((resolve) => setTimeout((endPause = resolve), 1000 * seconds));
  endPause = null;
  meanwhile.remove();
}

function showPrompt(asked) {
  if (asked.type === "QuestionView") {
    const answer = (argument) => send({ name: "answer", argument });
    return prompt.replaceChildren(drawEntry(asked.prompt, asked.default, !asked.takes_words, answer));
  }
  prompt.replaceChildren(...drawMenu(asked, send));
  byId("status").replaceChildren(...gauges([...asked.status, ...asked.foes]));
  byId("journal").replaceChildren(...drawJournal(asked.journal));
  byId("journal").hidden = asked.journal.length === 0;
  const hinted = asked.hints.map(([key]) => keys[key]);
  for (const each of document.querySelectorAll("nav button")) each.hidden = !hinted.includes(each.dataset.command);
}

function showAside(asked) {
  cancel = asked.cancel ?? asked.then ?? { name: "cancel" };
  const parts = (asked.above ?? asked.blocks ?? []).map(drawBlock);
  if (asked.menu) parts.push(...drawMenu(asked.menu, send));
  if (asked.type === "EntryView") {
    parts.push(drawEntry(asked.prompt, asked.default, false, (argument) => send({ name: asked.command, argument })));
  }
  const page = withAttributes(element("div", parts), { tabindex: "-1" });
  dialog.replaceChildren(button("button.close", cancel, send, "Close"), page);
  dialog.ariaLabel = page.querySelector("h2, .question")?.textContent ?? "Page";
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  (page.querySelector("input") ?? page).focus({ preventScroll: true });
}

function pressed(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
  if (endPause) return endPause();
  const place = dialog.open ? dialog : prompt;
  const box = place.querySelector("input");
  if (box && event.key.length === 1 && event.key !== " ") return box.focus(); // the letter then goes into it
  const rows = [...place.querySelectorAll("button.row")];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const at = rows.indexOf(document.activeElement);
  // The arrows scroll the story until its choices are in sight.
  const inSight = rows.length > 0 && rows[0].getBoundingClientRect().bottom < byId("bar").getBoundingClientRect().top;
  if (/^[1-9]$/.test(event.key) && !event.repeat) rows[event.key - 1]?.click();
  else if (step && rows[at + step] && (at >= 0 || inSight)) rows[at + step].focus();
  else if (event.key === "o") for (const each of place.querySelectorAll("details")) each.open = !each.open;
  else if (keys[event.key] && !dialog.open) send({ name: keys[event.key] });
  else return;
  event.preventDefault();
}

function begin() {
  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  try {
    worker = new Worker(`worker.js?${settings.edition}`, { type: "module" });
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => fail(event.message ?? "The game's files could not be loaded.");
    worker.postMessage({ settings, command: { name: "open", argument: seed } });
  } catch (error) {
    fail(String(error));
  }
  const isReturning = remember() && !seed;
  if (!isReturning) show(settings.opening, true);
  if (worker && (isReturning || !settings.opening.prompt)) {
    loading.textContent = isReturning ? `Finding your place in ${document.title}…` : "Loading…";
  }
}

document.addEventListener("keydown", pressed);
document.addEventListener("pointerdown", () => endPause?.());
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  send(cancel);
});
dialog.addEventListener("click", (event) => event.target === dialog && send(cancel));
for (const each of document.querySelectorAll("[data-command]")) {
  each.addEventListener("click", () => send({ name: each.dataset.command }));
}
byId("file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) send({ name: "upload", way: file.name, argument: await file.slice(0, SAVE_LIMIT).text() });
  target.value = "";
});
begin();
