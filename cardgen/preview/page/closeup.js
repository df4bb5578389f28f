// Show one card large, with its problems and its fields.

import { dieOf, shapeAs } from "./dies.js";
import { $ } from "./dom.js";
import { Face, release } from "./faces.js";
import { connectFields, showFields } from "./fields.js";

const closeup = $("#closeup");
let grid = null;
let opened = null;
let shownSides = "";

/** `cards` gives the deck's cards, `found` the ids that the search has left, and `notesOn` a card's problems. */
export const connectCloseup = (source) => void (grid = source);
export const openedCard = () => opened;

export function openCard(id) {
  if (!grid.cards().some((card) => card.id === id)) return;
  opened = id;
  if (!closeup.open) closeup.showModal();
  refreshCloseup();
  closeup.scrollTop = $("aside", closeup).scrollTop = 0;
}

export function refreshCloseup() {
  if (!closeup.open) return;
  showFields(opened);
  const card = grid.cards().find(({ id }) => id === opened);
  if (!card) return; // its id has just followed its title, or it is gone: its fields will tell which
  shapeAs(closeup, dieOf(opened));
  if (shownSides !== (shownSides = `${opened} ${card.back}`)) {
    release($("#sides"));
    $("#sides").replaceChildren(...(card.back ? [false, true] : [false]).map((back) => new Face(opened, back).element));
  }
  $("h2", closeup).textContent = card.title;
  $("ul", closeup).replaceChildren(...grid.notesOn(opened));
}

function keepFocusInside(event) {
  const stops = [...closeup.querySelectorAll(":is(button, textarea):enabled")].filter((stop) => stop.checkVisibility());
  const at = stops.indexOf(document.activeElement);
  event.preventDefault();
  stops.at(event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length).focus();
}

connectFields({
  renamed(from, to) {
    if (opened !== from) return;
    opened = to;
    if (to) refreshCloseup();
    else closeup.close();
  },
});
// A click beside the dialog closes it, but not a drag that selects text and ends there.
closeup.onpointerdown = ({ target }) => (closeup.onclick = target === closeup ? () => closeup.close() : null);
closeup.onkeydown = (event) => {
  if (event.key === "Tab") return keepFocusInside(event);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.target.matches("textarea")) return;
  const ids = grid.found();
  openCard(ids[ids.indexOf(opened) + step]);
};
