// List everything on the card, from the front to the back, so that what is hidden behind can be selected too.

import { $, make, setVariables } from "../dom.js";
import { showHover } from "./overlay.js";
import { elements, isWithin, on, select, selection, state } from "./state.js";

/** A group of shapes alone is usually one drawing, so it stays closed until it is selected. */
const hasContent = (group) => elements().some((each) => ["text", "picture"].includes(each.kind) && isWithin(each, group.id));

function rowsIn(parent, depth) {
  return elements()
    .filter((element) => element.parent === parent)
    .reverse()
    .flatMap((element) => {
      const isOpen = element.kind === "group" && (hasContent(element) || isWithin(selection(), element.id));
      return [rowOf(element, depth), ...(isOpen ? rowsIn(element.id, depth + 1) : [])];
    });
}

function rowOf(element, depth) {
  const swatch = make("i", { className: element.kind });
  if (element.kind === "shape") swatch.style.background = [element.styles.fill, element.styles.stroke].find((paint) => paint?.startsWith("#")) ?? "";
  const row = make("button", { ariaPressed: element.id === state.selected, onclick: () => select(element.id) }, swatch, make("span", {}, element.name));
  row.onpointerenter = () => showHover(element);
  row.onpointerleave = () => showHover(null);
  return setVariables(row, { depth });
}

on("selection", () => {
  const hadFocus = $("#layers").contains(document.activeElement);
  $("#layers").replaceChildren(...rowsIn(null, 0));
  const [list, row] = [$("#layers"), $("#layers [aria-pressed=true]")];
  const below = row ? row.offsetTop - list.offsetTop - list.scrollTop : 0;
  if (below < 0 || below > list.clientHeight - 20) list.scrollTop += below - list.clientHeight / 2;
  if (hadFocus) row?.focus({ preventScroll: true });
});
