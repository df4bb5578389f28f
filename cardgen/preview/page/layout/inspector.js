// Show the selection's position and style, each with a control, or with the Jinja that locks it.

import { openCard } from "../closeup.js";
import { dieOf } from "../dies.js";
import { $, make } from "../dom.js";
import { button } from "../forms.js";
import { ask } from "../server.js";
import { showRefusal } from "../toast.js";
import { boundsOn, moved, scales } from "./geometry.js";
import { change, elements, on, select, selection, shownBox, state, tagOf } from "./state.js";

const POINTS_PER_UNIT = { mm: 72 / 25.4, in: 72 };
const SIDES = { x: "Left", y: "Top", width: "Width", height: "Height" };
const STYLES = {
  "font-family": ["Font", fontMenu],
  "font-size": ["Size, pt", points],
  "font-weight": ["Weight", choice({ normal: "Regular", bold: "Bold" })],
  "font-style": ["Slant", choice({ normal: "Upright", italic: "Italic" })],
  fill: ["Colour", colour],
  "text-anchor": ["Align", choice({ start: "Left", middle: "Centre", end: "Right" })],
  "vertical-align": ["Vertical", choice({ top: "Top", middle: "Middle", bottom: "Bottom" })],
  stroke: ["Outline", colour],
  "stroke-width": ["Line, pt", points],
  rx: ["Corners, pt", points],
  preserveAspectRatio: ["Fit", choice({ "xMidYMid meet": "Whole", "xMidYMid slice": "Crop", none: "Stretch" })],
  color: ["Colour", colour],
};
const ORDERS = { back: "To back", backward: "Lower", forward: "Raise", front: "To front" };
let families = [];

export async function loadFonts() {
  families = (await ask("fonts").catch(showRefusal)) ?? families;
}

function fontMenu(value, set) {
  const options = [...new Set([...families, value])].map((family) => new Option(family, family, false, family === value));
  return make("select", { onchange: ({ target }) => set(target.value) }, ...options);
}

function points(value, set) {
  const onchange = ({ target }) => target.value && set(target.valueAsNumber);
  return make("input", { type: "number", min: 0, step: "any", value: Number(value.toFixed(1)), onchange });
}

function choice(labels) {
  return (value, set) => {
    const option = ([each, label]) => make("button", { ariaPressed: each === value, onclick: () => set(each) }, label);
    return make("span", { className: "choice", role: "group" }, ...Object.entries(labels).map(option));
  };
}

function colour(value, set) {
  const isPlain = value.startsWith("#");
  const well = make("input", { type: "color", value: isPlain ? value : "#ffffff", onchange: () => set(well.value) });
  const typed = make("input", { type: "text", value: isPlain ? value : "", placeholder: value === "none" ? "none" : "gradient" });
  typed.onchange = () => set(typed.value.trim().replace(/^(?=[\da-f]{6}$)/i, "#") || "none");
  well.ariaLabel = "Pick a colour";
  return make("span", { className: "colour" }, well, typed);
}

function locked({ file, line, code }) {
  const place = file === selection().file ? `line ${line}` : `${file.split("/").at(-1)}, line ${line}`;
  return make("span", { className: "lock", title: `Jinja computes this, in ${file} on line ${line}: ${code}` }, make("code", {}, code), make("small", {}, `Locked · ${place}`));
}

function row(name, label, control) {
  ($("input[type=text]", control) ?? control).ariaLabel ||= label;
  const element = make("div", { className: "row" }, make("span", {}, label), control);
  element.dataset.name = name;
  return element;
}

/** Measure in points: the position from the top left of the cut, and the size along the element's own sides. */
function measures(element) {
  const box = shownBox(element);
  const [left, top] = boundsOn(element.matrix, box);
  const [across, down] = scales(element.matrix);
  const { bleed } = dieOf(state.card);
  return { x: left - bleed, y: top - bleed, width: (box[2] - box[0]) * across, height: (box[3] - box[1]) * down };
}

function setSide(side, length) {
  const element = selection();
  const [box, more] = [shownBox(element), length - measures(element)[side]];
  if (side === "x" || side === "y") return change("place", { box: moved(element, box, side === "x" ? [more, 0] : [0, more]) });
  const grows = [side === "width", side === "height"].map((is, axis) => (is || element.round ? more / scales(element.matrix)[axis] : 0));
  change("place", { box: [box[0], box[1], box[2] + grows[0], box[3] + grows[1]] });
}

function sideRow(element, side) {
  const input = make("input", { type: "number", step: "any" });
  input.disabled = { width: !element.resizable[0], height: !element.resizable[1] }[side] ?? false;
  input.onchange = () => input.value && setSide(side, input.valueAsNumber * POINTS_PER_UNIT[$("#units").value]);
  return row(side, `${SIDES[side]}, ${$("#units").value}`, element.locks[side] ? locked(element.locks[side]) : input);
}

function showMeasures() {
  const element = selection();
  const unit = $("#units").value;
  for (const [side, length] of Object.entries(element ? measures(element) : {})) {
    const input = $(`#inspector [data-name=${side}] input`);
    if (input) input.value = Number((length / POINTS_PER_UNIT[unit]).toFixed(unit === "mm" ? 2 : 3));
  }
}

function styleRow(element, name) {
  const [label, control] = STYLES[name];
  const set = (value) => change("style", { name, value, element: element.id });
  if (element.deckColours[name]) return row(name, label, deckColour(element, name));
  return row(name, label, element.locks[name] ? locked(element.locks[name]) : control(element.styles[name], set));
}

/** A colour that is written in the deck file is changed there, for everything that uses it. */
function deckColour(element, name) {
  const { keys, file, line } = element.deckColours[name];
  const control = colour(element.styles[name], (value) => change("recolour", { name, value, element: element.id }));
  const note = `Changes all that uses “${keys.slice(1).join(" › ")}”, in ${file}, line ${line}`;
  return make("span", {}, control, make("small", { className: "hint" }, note));
}

function wordsRow(element, words, run) {
  const input = make("input", { type: "text", value: words });
  input.onchange = () => change("retype", { run, words: input.value, element: element.id });
  return row("words", "Words", input);
}

function controlsFor(element) {
  const copies = elements().filter((other) => tagOf(other) === tagOf(element)).length;
  const free = button("Move it anyway", () => change("free"), "wide");
  free.title = "Keep the Jinja, and add an offset that you can drag";
  return [
    make("h2", {}, make("span", {}, element.name), element.parent ? button("Its group", () => select(element.parent)) : ""),
    make("p", { className: "hint" }, `${element.file}, line ${element.line}${copies > 1 ? ` · drawn ${copies} times` : ""}`),
    make(
      "fieldset",
      { disabled: Boolean(state.layout.readOnly) },
      ...element.words.map((words, run) => wordsRow(element, words, run)),
      element.showsFields ? button("Edit this card’s fields", () => openCard(state.card), "wide") : "",
      make("div", { className: "sides" }, ...Object.keys(SIDES).map((side) => sideRow(element, side))),
      element.locks.x || element.locks.y ? free : "",
      ...Object.keys(element.styles).map((name) => styleRow(element, name)),
      make("span", { className: "choice" }, ...Object.entries(ORDERS).map(([order, label]) => button(label, () => change(order)))),
      button("Delete", () => change("delete"), "wide delete"),
    ),
  ];
}

export function showInspector() {
  const [inspector, element] = [$("#inspector"), selection()];
  const controls = () => [...inspector.querySelectorAll("button, input, select")];
  const focused = controls().indexOf(document.activeElement);
  const shown = JSON.stringify([element, families, $("#units").value]);
  if (shown !== inspector.dataset.shown) {
    inspector.dataset.shown = shown;
    inspector.replaceChildren(...(element ? controlsFor(element) : [$("#layout-help").content.cloneNode(true)]));
    controls()[focused]?.focus();
  }
  showMeasures();
}

on("selection", showInspector);
on("drag", showMeasures);
$("#units").onchange = showInspector;
