// Nudge, delete, reorder, undo and redo from the keyboard.

import { $, historyKey } from "../dom.js";
import { abandonGesture, explainIfFixed, isDragging } from "./dragging.js";
import { moved } from "./geometry.js";
import { change, dragTo, saveDrag, select, selection, shownBox, step } from "./state.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ORDERS = { PageUp: "forward", PageDown: "backward", Home: "front", End: "back" };
/** In points: 1/300 inch, and with Shift ten times that. */
const NUDGE = 0.24;
/** A run of nudges is saved, and undone, as one. */
const PAUSE_MS = 400;
let timer = null;

function nudge(element, direction, times) {
  if (explainIfFixed(element)) return;
  dragTo(moved(element, shownBox(element), direction.map((sign) => sign * NUDGE * times)));
  clearTimeout(timer);
  timer = setTimeout(() => isDragging() || saveDrag(), PAUSE_MS);
}

function actionFor(event) {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (ctrlKey || metaKey) return historyKey(event) && (() => step(historyKey(event)));
  const element = selection();
  if (!element || altKey) return null;
  if (key === "Escape") return () => abandonGesture() || select(null);
  if (key === "Delete" || key === "Backspace") return () => change("delete");
  if (key in ORDERS) return () => change(ORDERS[key]);
  return key in ARROWS && (() => nudge(element, ARROWS[key], shiftKey ? 10 : 1));
}

document.addEventListener("keydown", (event) => {
  if ($("#layout").hidden || event.target.closest("input, select, textarea, dialog, [popover]")) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("blur", () => abandonGesture() || saveDrag());
