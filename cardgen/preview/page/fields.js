// Show a card's fields in its close-up. Each is saved when it is left, in the file where it is written.

import { $, historyKey, make } from "./dom.js";
import { Refused, ask, send } from "./server.js";
import { showRefusal, toast } from "./toast.js";

const list = $("#fields");
let closeup = null;
/** The card whose fields are shown, as the server last described it. */
let shown = null;
/** A card's id may follow its title. A step that was queued under the old id finds the new one here. */
const newIds = new Map();
let queue = Promise.resolve();
let waiting = 0;

export const connectFields = (listener) => void (closeup = listener);
export const showFields = (card) => inTurn(() => load(newIds.get(card) ?? card));

function inTurn(step) {
  list.ariaBusy = Boolean(++waiting);
  queue = queue.then(step).catch(showRefusal).catch(reportError);
  queue = queue.finally(() => {
    list.ariaBusy = Boolean(--waiting);
    if (!waiting) newIds.clear();
  });
}

async function load(card) {
  const isAnother = card !== shown?.card;
  try {
    shown = await ask("fields", { card });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (isAnother) list.replaceChildren();
    return showNotice(error.message);
  }
  const names = shown.fields.map(({ name }) => name);
  const rows = () => [...list.children];
  if (isAnother || `${names}` !== `${rows().map(({ dataset }) => dataset.field)}`) list.replaceChildren(...names.map(rowOf));
  rows().forEach((row, index) => update(row, shown.fields[index]));
  showNotice(shown.readOnly || shown.warning);
  $("#fields-place").textContent = `${shown.card} · ${shown.place}`;
  for (const direction of ["undo", "redo"]) $(`#${direction}-field`).disabled = !shown[direction];
}

const showNotice = (text) => Object.assign($("#fields-notice"), { textContent: text, hidden: !text });

function rowOf(name) {
  const box = make("textarea", { rows: 1 });
  const row = make("label", {}, make("span", {}, name), box, make("small"));
  row.dataset.field = name;
  box.onchange = () => save(row, box.value);
  box.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      save(row, box.value);
    } else if (event.key === "Escape" && box.value !== box.defaultValue) {
      event.preventDefault();
      box.value = box.defaultValue;
      showFields(shown.card);
    }
  };
  return row;
}

/** Text that is typed but not yet saved stays. `defaultValue` holds what the file has. */
function update(row, { text, locked, note }) {
  const box = $("textarea", row);
  const typed = box.value === box.defaultValue ? text : box.value;
  if (typed !== text && text !== box.defaultValue) row.dataset.refused = `Another program has changed this to “${text}”. Press Esc to keep that.`;
  if (box.defaultValue !== text) box.defaultValue = text; // even the same text would move the caret
  if (box.value !== typed) box.value = typed;
  box.readOnly = locked || Boolean(shown.readOnly);
  box.rows = text.split("\n").length;
  if (typed === text) delete row.dataset.refused;
  box.ariaInvalid = Boolean(row.dataset.refused);
  $("small", row).textContent = row.dataset.refused ?? note;
}

function save(row, text) {
  const box = $("textarea", row);
  const meant = shown.card;
  inTurn(async () => {
    const { card, version } = shown;
    if (text === box.defaultValue || card !== (newIds.get(meant) ?? meant)) return;
    try {
      const { card: id } = await send("field", { card, version, name: row.dataset.field, text });
      delete row.dataset.refused;
      box.defaultValue = text;
      if (id !== card) follow(card, id);
      if (!id) return toast("That card is now left out of the deck. Press Ctrl+Z to bring it back.");
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      row.dataset.refused = error.message;
      if (!$("#closeup").open) showRefusal(error);
    }
    await load(shown.card);
  });
}

function follow(from, to) {
  if (to) {
    newIds.delete(to);
    newIds.set(from, to);
    shown.card = to;
  }
  closeup.renamed(from, to);
}

function step(direction) {
  inTurn(async () => {
    await send(direction);
    if (!$("#closeup").open) return toast(`The last change was ${direction === "undo" ? "undone" : "redone"}.`, "good");
    const { card } = await ask("fields", { card: shown.card, position: shown.position });
    if (card !== shown.card) follow(shown.card, card);
    await load(card);
  });
}

$("#undo-field").onclick = () => step("undo");
$("#redo-field").onclick = () => step("redo");
document.addEventListener("keydown", (event) => {
  const direction = historyKey(event);
  const { target } = event;
  const isTyping = target.matches("input") || (target.matches("textarea") && target.value !== target.defaultValue);
  if (!direction || isTyping || ($("#cards").hidden && !$("#closeup").open)) return;
  event.preventDefault();
  step(direction);
});
