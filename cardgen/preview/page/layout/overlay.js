// Draw over the card: what can be clicked, the selection with its handles, and the lines that it snaps to.

import { dieOf, withBleed } from "../dies.js";
import { $, makeSvg } from "../dom.js";
import { apply, contains, corners } from "./geometry.js";
import { elementOf, elements, on, selection, shownBox, state } from "./state.js";

const HANDLE_PIXELS = 9;
const CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];
export const overlay = $("#overlay");

export const pixelsPerPoint = () => overlay.getScreenCTM()?.a || 1;

export function pointOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(overlay.getScreenCTM().inverse());
  return [x, y];
}

/** List the elements under the pointer, from the front to the back. */
export function elementsAt(event) {
  const hit = document.elementsFromPoint(event.clientX, event.clientY).map(({ dataset }) => elementOf(dataset.element));
  return hit.filter((element) => element && (!element.clip || contains(element.clip, pointOf(event))));
}

const frameOf = (element) => `M${corners(shownBox(element)).map((corner) => apply(element.matrix, corner)).join("L")}Z`;

/** A see-through copy of a shape only tints it. Whoever clicks there means the shape that gives the colour. */
function inClickOrder(backToFront) {
  const order = [];
  for (const element of backToFront) {
    const isTint = element.seeThrough && element.outline && element.outline === order.at(-1)?.outline;
    order.splice(order.length - Number(Boolean(isTint)), 0, element);
  }
  return order;
}

function showTargets() {
  if (dieOf(state.card)) overlay.setAttribute("viewBox", `0 0 ${withBleed(dieOf(state.card)).join(" ")}`);
  const targets = inClickOrder(elements().filter(({ kind }) => kind !== "group")).map((element) => {
    const isHollow = element.outline && (element.styles.fill === "none" || element.box[1] === element.box[3]);
    return makeSvg("path", { d: element.outline ?? frameOf(element), class: isHollow ? "hollow" : "", "data-element": element.id });
  });
  $("#targets").replaceChildren(...targets);
}

function showSelection() {
  const element = selection();
  if (!element) return $("#selection").replaceChildren();
  const isLocked = element.locks.x && element.locks.y;
  const frame = makeSvg("path", { d: frameOf(element), class: isLocked ? "frame locked" : "frame" });
  $("#selection").replaceChildren(frame, ...(state.layout.readOnly ? [] : handlesOf(element)));
}

/** A handle is named by the edge that it moves on each axis: -1 for the first, 1 for the last, 0 for neither. */
function handlesOf(element) {
  const { resizable, locks, matrix, round } = element;
  const box = shownBox(element);
  const edges = [["x", "width"], ["y", "height"]].map(([position, size], axis) =>
    !resizable[axis] || locks[size] ? [0] : locks[position] ? [0, 1] : [-1, 0, 1],
  );
  const pairs = edges[0].flatMap((across) => edges[1].map((down) => [across, down]));
  const at = (pair) => apply(matrix, pair.map((edge, axis) => (box[axis] * (1 - edge) + box[axis + 2] * (1 + edge)) / 2));
  const size = HANDLE_PIXELS / pixelsPerPoint();
  return pairs.filter(([across, down]) => (round ? across && down : across || down)).map((pair) => {
    const [x, y] = at(pair);
    const handle = makeSvg("rect", { x: x - size / 2, y: y - size / 2, width: size, height: size, rx: size / 5, "data-handle": pair });
    const [right, lower] = apply([...matrix.slice(0, 4), 0, 0], pair);
    handle.style.cursor = CURSORS.at(Math.round(Math.atan2(lower, right) / (Math.PI / 4)) % 4);
    return handle;
  });
}

export function showHover(element) {
  $("#hover").setAttribute("d", element && element !== selection() ? frameOf(element) : "");
}

export function showSnaps([x, y] = [null, null]) {
  const [width, height] = withBleed(dieOf(state.card));
  $("#snaps").setAttribute("d", `${x === null ? "" : `M${x} 0V${height}`}${y === null ? "" : `M0 ${y}H${width}`}`);
}

on("layout", showTargets);
on("selection", showSelection);
on("selection", () => showHover(null));
on("drag", showSelection);
new ResizeObserver(showSelection).observe($("#stage"));
