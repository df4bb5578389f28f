// Connect the controls, and wait for updates from the server.

import { flip, search, showCards, showNotes } from "./cards.js";
import { openCard, openedCard } from "./closeup.js";
import { allNews } from "./connection.js";
import { setDies } from "./dies.js";
import { $, counted, setVariables } from "./dom.js";
import { refresh, saved } from "./faces.js";
import { layOut, setDeck, setProblems } from "./layout/view.js";
import { followNews } from "./make/view.js";
import { showStatus } from "./problems.js";
import { showSheets } from "./sheets.js";
import { refreshView, showView } from "./views.js";

let deck = null;

function showDeck() {
  const { name, components, cards, trees } = deck;
  const counts = components.map(({ pieces }) => pieces);
  const facts = components.length === 1 ? [...counts, `${cards.length} different`, components[0].die.name] : [counted(counts.length, "component"), counted(deck.total, "piece")];
  document.title = `${name} · cardgen preview`;
  $("#name").textContent = name;
  $("#facts").textContent = facts.join(" · ");
  $("[data-view=trees]").hidden = !trees;
  setDies(deck);
  setDeck(deck);
  return showCards(deck);
}

function toggles(button, act) {
  button.onclick = () => act((button.ariaPressed = button.ariaPressed !== "true"));
}

// These start disabled, because a click before this script has loaded would be lost.
for (const button of document.querySelectorAll("[data-view]")) Object.assign(button, { disabled: false, onclick: () => showView(button.dataset.view) });
toggles($("#flip"), flip);
toggles($("#guides"), (on) => document.body.classList.toggle("guides", on));
$("#lay-out").onclick = () => {
  $("#closeup").close();
  layOut(openedCard());
  showView("layout");
};
$("#search").oninput = search;
$("#paper").onchange = showSheets;
$("#status").onclick = () => ($("#problems").hidden = !$("#problems").hidden);
$("#zoom").oninput = ({ target }) => setVariables(document.body, { zoom: target.value });
$("#zoom").onchange = onresize = refresh;
setVariables(document.body, { zoom: $("#zoom").value });

let saves = 0;
for await (const news of allNews()) {
  followNews(news);
  deck = news.deck ?? deck;
  const edited = news.deck ? showDeck() : new Set();
  if (news.save && deck) {
    saved(++saves, edited);
    refreshView();
  }
  if (news.status) {
    showStatus(news.status, Boolean(deck), openCard);
    showNotes(news.status.problems);
    setProblems(news.status.problems);
  }
}
