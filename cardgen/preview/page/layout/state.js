// Hold the side being laid out and the selection, and save changes one at a time.

import { $ } from "../dom.js";
import { redrawLaidOut } from "../faces.js";
import { Refused, ask, send } from "../server.js";
import { showRefusal } from "../toast.js";

export const state = {
  cards: [],
  card: null,
  back: false,
  /** As the server describes it, or null with the reason in `problem`. */
  layout: null,
  problem: "",
  selected: null,
  /** An edit that moves or resizes the selection, while it is shown but not yet saved. */
  drag: null,
};
const listeners = { layout: [], selection: [], drag: [] };
let queue = Promise.resolve();
let saving = 0;
/** Leaving a box saves its value. The panel must not then be rebuilt in the middle of the click that left it. */
let panelClick = null;
$("#panel").onpointerdown = ({ target }) => {
  if (!target.closest("button")) return;
  panelClick = new Promise((done) => {
    for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, () => setTimeout(done), { once: true });
  });
};

export const on = (event, listener) => listeners[event].push(listener);
const tell = (...events) => events.forEach((event) => listeners[event].forEach((listener) => listener()));

export const elements = () => state.layout?.elements ?? [];
export const elementOf = (id) => elements().find((element) => element.id === id);
export const selection = () => elementOf(state.selected);
export const shownBox = (element) => (state.drag?.element === element.id ? state.drag.box : element.box);
export const isWithin = (element, id) => Boolean(element) && (element.id === id || isWithin(elementOf(element.parent), id));
export const tagOf = ({ id }) => id.split("/")[0];

export function select(id) {
  if (id === state.selected) return;
  saveDrag();
  state.selected = id;
  tell("selection");
}

export function showSide(card, back) {
  saveDrag();
  return inTurn(() => void Object.assign(state, { card, back, selected: back === state.back ? state.selected : null }));
}

/** Read the layout again, since any file may have been saved. */
export const reload = () => inTurn(() => {});

async function load() {
  const before = JSON.stringify([state.layout, state.problem]);
  const earlier = elements();
  if (!state.cards.some(({ id }) => id === state.card)) state.card = state.cards[0]?.id;
  try {
    const layout = await ask("layout", { card: state.card, ...(state.back && { back: "yes" }) });
    Object.assign(state, { layout: { ...layout, card: state.card, back: state.back }, problem: "" });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    Object.assign(state, { layout: null, problem: error.message });
  }
  // Elements are numbered in their file, so after a hand edit or an undo the same id may be another's.
  const [was, is] = [earlier.find(({ id }) => id === state.selected), selection()];
  const isSame = was && is && was.kind === is.kind && (was.name === is.name || was.line === is.line);
  if (!isSame) state.selected = null;
  return before !== JSON.stringify([state.layout, state.problem]);
}

/** Run a step after those before it, and then show the layout that it leaves. It may return an id to select. */
function inTurn(step) {
  saving++;
  document.body.ariaBusy = true;
  queue = queue.then(async () => {
    const select = await Promise.resolve().then(step).catch(showRefusal);
    await panelClick;
    const changed = await load();
    if (select !== undefined) state.selected = select;
    if (changed || select !== undefined || state.problem) tell("layout", "selection");
  });
  queue = queue.catch(reportError).finally(() => (document.body.ariaBusy = --saving > 0));
  return queue;
}

function editOf(action, details) {
  const { card, back, version } = state.layout;
  return { action, card, back, version, element: state.selected, ...details };
}

async function save(path, content) {
  try {
    return (await send(path, content)).select;
  } finally {
    redrawLaidOut(null);
  }
}

/** Change the selection, or add an element. */
export function change(action, details = {}) {
  saveDrag();
  const element = state.selected;
  return inTurn(async () => {
    if (!state.layout) return;
    const select = await save("edit", editOf(action, { element, ...details }));
    return element === state.selected ? select : state.selected;
  });
}

export function step(direction) {
  saveDrag();
  return inTurn(() => save(direction));
}

/** Show the selection in a new box, on every card in view. Nothing is saved before `saveDrag`. */
export function dragTo(box) {
  const started = state.drag && !state.drag.isSaving ? state.drag : editOf("place", { afterSave: Boolean(state.drag) });
  state.drag = { ...started, box, ...(started.afterSave && { version: state.layout.version }) };
  tell("drag");
  redrawLaidOut(state.drag);
}

export function cancelDrag() {
  state.drag = null;
  tell("drag", "selection");
  redrawLaidOut(null);
}

export function saveDrag() {
  if (!state.drag || state.drag.isSaving) return;
  const drag = Object.assign(state.drag, { isSaving: true });
  // A drag keeps the version that it began with, so a save by another program refuses it; but not a save of ours.
  const saved = inTurn(async () => void (await save("edit", drag.afterSave ? { ...drag, version: state.layout?.version } : drag)));
  saved.then(() => {
    if (state.drag === drag) state.drag = null;
    tell("drag", "selection");
  });
}
