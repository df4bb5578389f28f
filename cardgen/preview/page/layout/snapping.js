// Snap to the guides, to the middle of the card, and to the edges and middles of other elements.

import { dieOf } from "../dies.js";
import { boundsOn } from "./geometry.js";
import { elements, isWithin, state, tagOf } from "./state.js";

const SMALLEST_NEIGHBOUR = 12;
/** A guide wins over a neighbour that is only a little nearer. */
const GUIDE_PULL = 0.6;

export const edgesAndMiddle = (box, axis) => [box[axis], (box[axis] + box[axis + 2]) / 2, box[axis + 2]];

/** List, for each axis, the lines that an element can snap to. */
export function snapLines(dragged) {
  const isNeighbour = (other) => other.kind !== "group" && !isWithin(other, dragged.id) && tagOf(other) !== tagOf(dragged);
  const neighbours = elements()
    .filter(isNeighbour)
    .map(({ matrix, box }) => boundsOn(matrix, box))
    .filter(([left, top, right, bottom]) => Math.max(right - left, bottom - top) >= SMALLEST_NEIGHBOUR);
  const guides = Object.values(dieOf(state.card).bounds);
  const lines = (boxes, axis, pull) => boxes.flatMap((box) => edgesAndMiddle(box, axis).map((at) => ({ at, pull })));
  return [0, 1].map((axis) => [...lines(guides, axis, GUIDE_PULL), ...lines(neighbours, axis, 1)]);
}

/** Find the shortest step that puts one of the positions on a line within reach, and that line. */
export function snap(positions, lines, reach) {
  let best = { step: 0, at: null, cost: Infinity };
  for (const { at, pull } of lines) {
    for (const position of positions) {
      const step = at - position;
      const cost = Math.abs(step) * pull;
      if (Math.abs(step) <= reach && cost < best.cost) best = { step, at, cost };
    }
  }
  return best;
}
