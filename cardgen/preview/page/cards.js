// Show the grid of all cards, and the close-up of one.

import { dieOf, shapeAs } from "./dies.js";
import { $, make } from "./dom.js";
import { Face, refresh, release } from "./faces.js";
import { problemItem } from "./problems.js";

const tiles = new Map();
let headings = [];
let problemsByCard = new Map();
let backs = false;
let opened = null;

class Tile {
  constructor(id) {
    this.face = new Face(id, backs);
    this.caption = make("figcaption");
    this.notes = make("ul", { className: "problems" });
    this.button = make("button", { className: "card", onclick: () => openCard(id) }, this.face.element);
    this.element = make("figure", {}, this.button, this.caption, this.notes);
    this.element.dataset.card = id;
  }

  shape() {
    const die = dieOf(this.face.card);
    if (die !== this.die) shapeAs(this.element, (this.die = die));
  }

  /** Return whether the card has changed. */
  describe(card) {
    const text = JSON.stringify(card);
    if (text === this.text) return false;
    Object.assign(this, { card, text, words: [card.id, ...Object.values(card.fields)].join("\n").toLowerCase() });
    this.button.ariaLabel = card.title;
    this.caption.replaceChildren(make("span", {}, card.title), card.count > 1 ? make("b", {}, `×${card.count}`) : "");
    return true;
  }
}

/** Return the ids of the cards whose fields have changed. */
export function showCards({ cards, components, stock }) {
  const ids = new Set(cards.map(({ id }) => id));
  for (const [id, tile] of tiles) {
    if (ids.has(id)) continue;
    release(tile.element);
    tile.element.remove();
    tiles.delete(id);
  }
  const table = $("#cards");
  const edited = new Set();
  for (const { element } of headings) element.remove();
  headings = [];
  const isGame = components.length + stock.length > 1;
  let next = table.firstChild;
  for (const card of cards) {
    if (!tiles.has(card.id)) tiles.set(card.id, new Tile(card.id));
    const tile = tiles.get(card.id);
    tile.shape();
    if (isGame && card.component !== headings.at(-1)?.name) {
      const { name, title, pieces, die } = components.find(({ name }) => name === card.component);
      table.insertBefore(heading(name, title, `${pieces} · ${die.name}`), next);
    }
    if (tile.describe(card)) edited.add(card.id);
    if (tile.element === next) next = next.nextSibling;
    else table.insertBefore(tile.element, next);
  }
  if (stock.length) table.append(heading(null, "Bought parts", stock.join(" · ")));
  search();
  describeOpened();
  return edited;
}

function heading(name, title, facts) {
  const element = make("h2", {}, title, make("span", { className: "hint" }, facts));
  headings.push({ name, element });
  return element;
}

export function showNotes(problems) {
  const before = problemsByCard;
  problemsByCard = new Map();
  for (const problem of problems) {
    for (const id of problem.cards) problemsByCard.set(id, [...(problemsByCard.get(id) ?? []), problem]);
  }
  for (const id of new Set([...before.keys(), ...problemsByCard.keys()])) tiles.get(id)?.notes.replaceChildren(...notesOn(id));
  describeOpened();
}

const notesOn = (id) => (problemsByCard.get(id) ?? []).map((problem) => problemItem(problem));

export function search() {
  const words = $("#search").value.toLowerCase().split(/\s+/);
  const found = new Set();
  for (const tile of tiles.values()) {
    const matches = words.every((word) => tile.words.includes(word));
    if (tile.element.hidden === matches) tile.element.hidden = !matches;
    if (matches) found.add(tile.card.component);
  }
  for (const { name, element } of headings) element.hidden = words.join("") && !found.has(name);
  $("#nothing").hidden = found.size > 0 || !tiles.size || $("#cards").hidden;
}

export function flip(toBacks) {
  backs = toBacks;
  for (const { face } of tiles.values()) face.back = backs;
  refresh();
}

export const openedCard = () => opened;

export function openCard(id) {
  if (!tiles.has(id)) return;
  opened = id;
  shapeAs($("#closeup"), dieOf(id));
  release($("#sides"));
  const sides = tiles.get(id).card.back ? [false, true] : [false];
  $("#sides").replaceChildren(...sides.map((back) => new Face(id, back).element));
  describeOpened();
  if (!$("#closeup").open) $("#closeup").showModal();
}

function describeOpened() {
  const closeup = $("#closeup");
  if (!tiles.has(opened)) return closeup.close();
  const { id, title, count, fields } = tiles.get(opened).card;
  const rows = Object.entries({ id, count, ...fields }).filter(([, value]) => value !== "");
  $("h2", closeup).textContent = title;
  $("ul", closeup).replaceChildren(...notesOn(id));
  $("dl", closeup).replaceChildren(...rows.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]));
}

$("#closeup").onclick = ({ target, currentTarget }) => target === currentTarget && target.close();
$("#closeup").onkeydown = ({ key }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step) return;
  const ids = [...$("#cards").querySelectorAll("figure")].filter(({ hidden }) => !hidden).map(({ dataset }) => dataset.card);
  openCard(ids[ids.indexOf(opened) + step]);
};
