// Switch between the views. Each has a section and a button in the header.

import { search } from "./cards.js";
import { $ } from "./dom.js";
import { showLayout } from "./layout/view.js";
import { showMake } from "./make/view.js";
import { rememberScroll, restoreScroll } from "./scrolling.js";
import { showSheets } from "./sheets.js";
import { showStats } from "./stats.js";
import { showTrees } from "./trees.js";

/** What fills each view, when it is opened and after each save. */
const VIEWS = { cards: () => {}, layout: showLayout, sheets: showSheets, stats: showStats, trees: showTrees, make: showMake };
let view = "cards";

export function showView(name) {
  rememberScroll(view);
  view = name;
  for (const each of Object.keys(VIEWS)) {
    $(`#${each}`).hidden = each !== view;
    $(`[data-view=${each}]`).ariaPressed = each === view;
  }
  $("#search").hidden = $("#flip").hidden = view !== "cards";
  $("#paper").hidden = view !== "sheets";
  $("#guides").hidden = $("#zoom").parentElement.hidden = !["cards", "sheets", "trees"].includes(view);
  document.body.dataset.shows = view;
  search();
  restoreScroll(view);
  refreshView();
}

export const refreshView = () => VIEWS[view]();
