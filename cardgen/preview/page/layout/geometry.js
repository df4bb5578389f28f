// Work with boxes, as [left, top, right, bottom], and with matrices, as SVG's six numbers.

export const apply = ([a, b, c, d, e, f], [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/** Find the step in an element's own coordinates that moves it this far on the card. */
export function ownStep([a, b, c, d], [x, y]) {
  const area = a * d - b * c;
  return [(d * x - c * y) / area, (a * y - b * x) / area];
}

export const corners = ([left, top, right, bottom]) => [[left, top], [right, top], [right, bottom], [left, bottom]];

export function boundsOn(matrix, box) {
  const points = corners(box).map((corner) => apply(matrix, corner));
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export const shifted = (box, step) => box.map((edge, side) => edge + step[side % 2]);

export const contains = ([left, top, right, bottom], [x, y]) => left <= x && x <= right && top <= y && y <= bottom;

/** Move an element's box by a step on the card, along only those axes that Jinja leaves free. */
export function moved({ matrix, locks }, box, step) {
  const [x, y] = ownStep(matrix, step);
  return shifted(box, [locks.x ? 0 : x, locks.y ? 0 : y]);
}

export const scales = ([a, b, c, d]) => [Math.hypot(a, b), Math.hypot(c, d)];
