// Show the grid of all cards, and search it.

import { connectCloseup, openCard, refreshCloseup } from "./closeup.js";
import { dieOf, shapeAs } from "./dies.js";
import { $, make } from "./dom.js";
import { Face, refresh, release } from "./faces.js";
import { problemItem } from "./problems.js";

const tiles = new Map();
let headings = [];
let problemsByCard = new Map();
let backs = false;

/** Ignore case, accents and the shape of quotes and dashes, which a keyboard does not offer. */
function folded(text) {
  const unaccented = text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  return unaccented.replace(/[‘’‚ʼ]/g, "'").replace(/[“”„]/g, '"').replace(/[‐-—−]/g, "-");
}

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
    Object.assign(this, { card, text, words: folded([card.id, ...Object.values(card.fields)].join("\n")) });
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
  refreshCloseup();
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
  refreshCloseup();
}

const notesOn = (id) => (problemsByCard.get(id) ?? []).map((problem) => problemItem(problem));

export function search() {
  const words = folded($("#search").value).split(/\s+/);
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

connectCloseup({
  cards: () => [...tiles.values()].map(({ card }) => card),
  found: () => [...$("#cards").querySelectorAll("figure:not([hidden])")].map(({ dataset }) => dataset.card),
  notesOn,
});
