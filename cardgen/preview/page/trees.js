// Show the family trees. Clicking plays a member or takes it back; the rules, on the server, say who may come next.

import { dieOf, shapeAs } from "./dies.js";
import { $, make, setVariables } from "./dom.js";
import { Face, release } from "./faces.js";
import { ask } from "./server.js";

let shown = "";

export async function showTrees() {
  const trees = await ask("trees");
  if (shown === (shown = JSON.stringify(trees))) return;
  release($("#trees"));
  $("#trees").replaceChildren(...trees.map(treeOf));
}

function treeOf({ id, name, columns, places, playable }) {
  const played = new Set();
  const next = make("p");
  const members = new Map(places.map((place) => [place.member, memberOf(place)]));

  function mark(allowed) {
    for (const [member, button] of members) {
      button.ariaPressed = played.has(member);
      button.classList.toggle("playable", allowed.includes(member));
    }
    const lead = played.size ? "May be played next" : "Click a card to play it. May start";
    next.textContent = allowed.length ? `${lead}: ${allowed.join(", ")}` : "The family is complete.";
  }

  async function update() {
    const asked = [...played].join(" ");
    const allowed = await ask("playable", { family: id, played: asked });
    if (asked === [...played].join(" ")) mark(allowed);
  }

  for (const [member, button] of members) {
    button.onclick = () => {
      if (!played.delete(member)) played.add(member);
      update();
    };
  }
  const clear = make("button", {}, "Clear");
  clear.onclick = () => {
    played.clear();
    update();
  };
  mark(playable);
  const grid = setVariables(make("div", { className: "tree" }, ...members.values()), { columns });
  const drawn = places.find(({ card }) => dieOf(card));
  if (drawn) shapeAs(grid, dieOf(drawn.card));
  const article = make("article", {}, make("h2", {}, name, clear), next, grid);
  article.dataset.family = id;
  return article;
}

function memberOf({ member, row, column, card }) {
  const face = card ? new Face(card).element : make("span", { className: "gap" }, member);
  const button = make("button", { className: "card", ariaLabel: member, title: member }, face);
  button.style.gridArea = `${row + 1} / ${column + 1}`;
  return button;
}
