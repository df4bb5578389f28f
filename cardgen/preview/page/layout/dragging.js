// Select, move and resize with the pointer.

import { $ } from "../dom.js";
import { toast } from "../toast.js";
import { apply, boundsOn, contains, moved, ownStep, scales, shifted } from "./geometry.js";
import { elementsAt, overlay, pixelsPerPoint, pointOf, showHover, showSnaps } from "./overlay.js";
import { edgesAndMiddle, snap, snapLines } from "./snapping.js";
import { cancelDrag, dragTo, saveDrag, select, selection, shownBox, state } from "./state.js";

const SNAP_PIXELS = 6;
const STILL_PIXELS = 3;
const SMALLEST_POINTS = 2;
const BACKGROUND_SHARE = 0.75;
let gesture = null;

/** Say why an element cannot be moved at all, if it cannot. */
export function explainIfFixed({ locks }) {
  const locked = locks.x && locks.y && `Jinja computes its position, on line ${locks.x.line} of ${locks.x.file}.`;
  const reason = state.layout.readOnly || locked;
  if (reason) toast(reason);
  return Boolean(reason);
}

export const isDragging = () => Boolean(gesture);

export function abandonGesture() {
  if (!gesture) return false;
  gesture = null;
  showSnaps();
  cancelDrag();
  return true;
}

/** What was chosen from the list of layers can be dragged from under other elements, unless it covers the card. */
function holdsDrag({ matrix, box }, point) {
  const bounds = boundsOn(matrix, box);
  const { width, height } = overlay.viewBox.baseVal;
  const isBackground = [width, height].every((side, axis) => bounds[axis + 2] - bounds[axis] > BACKGROUND_SHARE * side);
  return contains(bounds, point) && !isBackground;
}

overlay.onpointerdown = (event) => {
  if (event.button) return;
  $("#stage").focus({ preventScroll: true });
  const handle = event.target.dataset.handle?.split(",").map(Number);
  const [under, current, start] = [elementsAt(event), selection(), pointOf(event)];
  const clicked = under[event.altKey ? (under.indexOf(current) + 1) % under.length : 0];
  const keeps = handle || (current && !event.altKey && holdsDrag(current, start));
  if (!keeps) select(clicked?.id ?? null);
  const element = selection();
  if (!element) return;
  saveDrag();
  gesture = { element, handle, start, box: shownBox(element), lines: snapLines(element), clicked: handle ? element : clicked };
  overlay.setPointerCapture(event.pointerId);
};

overlay.onpointermove = (event) => {
  if (!gesture) return showHover(elementsAt(event)[0]);
  const step = pointOf(event).map((position, axis) => position - gesture.start[axis]);
  if (!gesture.hasMoved && Math.hypot(...step) * pixelsPerPoint() < STILL_PIXELS) return;
  if (!gesture.hasMoved && !gesture.handle && explainIfFixed(gesture.element)) return void (gesture = null);
  gesture.hasMoved = true;
  const reach = event.ctrlKey || event.metaKey ? -1 : SNAP_PIXELS / pixelsPerPoint();
  dragTo((gesture.handle ? resized : dragged)(step, reach, event.shiftKey));
};

overlay.onpointerup = () => {
  if (gesture?.hasMoved) saveDrag();
  else if (gesture?.clicked) select(gesture.clicked.id);
  gesture = null;
  showSnaps();
};
overlay.onpointercancel = abandonGesture;
overlay.onpointerleave = () => showHover(null);
$("#stage").onpointerdown = ({ target, currentTarget }) => target === currentTarget && select(null);

function dragged(step, reach, keepsStraight) {
  const { element, box, lines } = gesture;
  const heldAxis = keepsStraight ? Number(Math.abs(step[0]) > Math.abs(step[1])) : null;
  const bounds = shifted(boundsOn(element.matrix, box), step);
  const snaps = [0, 1].map((axis) => snap(edgesAndMiddle(bounds, axis), lines[axis], reach));
  const result = moved(element, box, step.map((length, axis) => (axis === heldAxis ? 0 : length + snaps[axis].step)));
  showReached(snaps, boundsOn(element.matrix, result));
  return result;
}

function resized(step, reach, keepsShape) {
  const { element, handle, box, lines } = gesture;
  const sizes = [box[2] - box[0], box[3] - box[1]];
  const grip = apply(element.matrix, handle.map((edge, axis) => box[axis] + (sizes[axis] * (edge + 1)) / 2));
  const snaps = [0, 1].map((axis) => snap([grip[axis] + step[axis]], lines[axis], reach));
  const own = ownStep(element.matrix, step.map((length, axis) => length + snaps[axis].step));
  let wanted = sizes.map((size, axis) =>
    handle[axis] ? Math.max(size + handle[axis] * own[axis], SMALLEST_POINTS / scales(element.matrix)[axis]) : size,
  );
  if ((keepsShape || element.round) && handle.every(Boolean)) {
    const factor = Math.max(wanted[0] / sizes[0], wanted[1] / sizes[1]);
    wanted = sizes.map((size) => size * factor);
  }
  const starts = handle.map((edge, axis) => (edge < 0 ? box[axis + 2] - wanted[axis] : box[axis]));
  const result = [...starts, starts[0] + wanted[0], starts[1] + wanted[1]];
  showReached(snaps, boundsOn(element.matrix, result));
  return result;
}

/** Show only the lines that the box did reach: a lock or a held key may have kept it from one. */
function showReached(snaps, bounds) {
  const isReached = (at, axis) => at !== null && edgesAndMiddle(bounds, axis).some((edge) => Math.abs(edge - at) < 0.01);
  showSnaps(snaps.map(({ at }, axis) => (isReached(at, axis) ? at : null)));
}
