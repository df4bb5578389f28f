// Give each piece the size and shape of its component, and draw its guides. Lengths are in points.

import { makeSvg, setVariables } from "./dom.js";

const SMALLEST = 84;
const LARGEST = 440;
let dies = new Map();

/** Keep the object of a die that has not changed, so that a save does not reshape every card on the page. */
export function setDies({ components, cards }) {
  const known = new Map([...new Set(dies.values())].map((die) => [JSON.stringify(die), die]));
  const byComponent = new Map(components.map(({ name, die }) => [name, known.get(JSON.stringify(die)) ?? die]));
  dies = new Map(cards.map(({ id, component }) => [id, byComponent.get(component)]));
}

export const dieOf = (card) => dies.get(card);

export const withBleed = ({ width, height, bleed }) => [width + 2 * bleed, height + 2 * bleed];

/** Set the variables that style.css sizes and clips a piece by. `--scale` enlarges a token and shrinks a board. */
export function shapeAs(element, die) {
  const { width, height, bleed, shape } = die;
  const longest = Math.max(width, height);
  const scale = Math.min(Math.max(longest, SMALLEST), LARGEST) / longest;
  element.dataset.shape = shape;
  return setVariables(element, { width, height, bleed, scale, cut: clipPath(die, "trim"), uncut: clipPath(die, "bleed") });
}

function clipPath(die, outline) {
  const [width, height] = withBleed(die);
  const shares = ([x, y]) => `${(100 * x) / width}% ${(100 * y) / height}%`;
  if (die.shape !== "circle") return `polygon(${die.corners[outline].map(shares).join(",")})`;
  const [left, top, right, bottom] = die.bounds[outline];
  return `ellipse(${shares([(right - left) / 2, (bottom - top) / 2])})`;
}

export function guidesOf(die) {
  const lines = ["trim", "safe"].map((name) => makeSvg("path", { class: name, d: die.outlines[name] }));
  return makeSvg("svg", { class: "outlines", viewBox: `0 0 ${withBleed(die).join(" ")}` }, ...lines);
}
