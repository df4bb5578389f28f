// Show one card large, to lay it out, beside the other cards of its component.

import { dieOf, shapeAs } from "../dies.js";
import { $, counted, make } from "../dom.js";
import { Face, release } from "../faces.js";
import "./adding.js";
import "./dragging.js";
import { loadFonts, showInspector } from "./inspector.js";
import "./keys.js";
import "./layers.js";
import { on, reload, showSide, state, step } from "./state.js";

let components = [];
let shownOthers = "";
let shownCard = "";
let overflowing = new Set();

export function setDeck(deck) {
  state.cards = deck.cards;
  components = deck.components.filter(({ name }) => deck.cards.some(({ component }) => component === name));
}

export function showLayout() {
  loadFonts().then(showInspector);
  if (state.cards.length) reload().then(showFaces);
}

export const layOut = (card) => showSide(card, false).then(revealCurrent);

/** Mark the cards in which the full check found text that does not fit, in view or not. */
export function setProblems(problems) {
  overflowing = new Set(problems.filter(({ code }) => code === "text-overflow").flatMap(({ cards }) => cards));
  showOverflows();
}

function showOverflows() {
  const marked = [...document.querySelectorAll("#others button:has(.overflows)")].map(({ dataset }) => dataset.other);
  const count = new Set([...marked, ...overflowing]).size;
  Object.assign($("#overflow"), { hidden: !count, textContent: `Text does not fit on ${counted(count, "card")}` });
}

function showFaces() {
  const { card, back, cards } = state;
  const current = cards.find(({ id }) => id === card);
  if (!current) return;
  const die = dieOf(card);
  shapeAs($("#layout"), die);
  if (shownCard !== (shownCard = JSON.stringify([card, back, die]))) {
    release($("#piece"));
    $("#piece .face")?.remove();
    $("#piece").prepend(new Face(card, back, { laidOut: true }).element);
  }
  const others = cards.filter(({ component }) => component === current.component);
  if (shownOthers !== (shownOthers = JSON.stringify([others.map(({ id, title }) => [id, title]), back, die]))) {
    release($("#others"));
    $("#others").replaceChildren(...others.map(thumbnail));
  }
  const isAnotherCard = $("#others [aria-pressed=true]")?.dataset.other !== card;
  for (const button of $("#others").children) button.ariaPressed = button.dataset.other === card;
  if (isAnotherCard) revealCurrent();
  const options = components.map(({ name, title }) => new Option(title, name, false, name === current.component));
  $("#component").replaceChildren(...options);
  $("#component").hidden = components.length < 2;
}

const revealCurrent = () => $("#others [aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });

function thumbnail({ id, title }) {
  const face = new Face(id, state.back, { laidOut: true });
  const button = make("button", { onclick: () => showSide(id, state.back) }, face.element, make("span", { className: "hint" }, title));
  button.dataset.other = id;
  return button;
}

function showToolbar() {
  const { layout, problem, back } = state;
  $("#front").ariaPressed = !back;
  $("#back").ariaPressed = back;
  $("#adding").disabled = !layout || Boolean(layout.readOnly);
  if (layout) for (const direction of ["undo", "redo"]) $(`#${direction}`).disabled = !layout[direction];
  $("#layout-note").textContent = problem || layout.readOnly || `Changes are saved at once, in ${layout.template} and the files that it uses.`;
  $("#layout-note").className = problem || layout.readOnly ? "warning" : "";
}

on("layout", showFaces);
on("layout", showToolbar);
$("#layout").addEventListener("overflowchange", showOverflows);
$("#front").onclick = () => showSide(state.card, false);
$("#back").onclick = () => showSide(state.card, true);
$("#undo").onclick = () => step("undo");
$("#redo").onclick = () => step("redo");
$("#component").onchange = ({ target }) => showSide(state.cards.find(({ component }) => component === target.value).id, false);
$("#overflow").onclick = () => {
  const ids = [...overflowing].filter((id) => dieOf(id));
  if (ids.length) showSide(ids[(ids.indexOf(state.card) + 1) % ids.length], state.back);
};
