// Show the family trees. Clicking plays a member or takes it back; the rules, on the server, say who may come next.

import { dieOf, shapeAs } from "./dies.js";
import { $, make, setVariables } from "./dom.js";
import { Face, release } from "./faces.js";
import { ask } from "./server.js";
import { showRefusal, toast } from "./toast.js";

const either = (members) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(members);
let shown = "";

export async function showTrees() {
  const trees = await ask("trees");
  if (shown === (shown = JSON.stringify(trees))) return;
  release($("#trees"));
  $("#trees").replaceChildren(...trees.map(treeOf));
}

function treeOf({ id, name, columns, places, playable: starters }) {
  const played = new Set();
  let allowed = [];
  let clicks = Promise.resolve();
  const next = make("p");
  const members = new Map(places.map((place) => [place.member, memberOf(place)]));

  function mark({ playable, unreachable }) {
    allowed = playable;
    for (const [member, button] of members) {
      button.ariaPressed = played.has(member);
      button.classList.toggle("playable", allowed.includes(member));
    }
    const lead = played.size ? "May be played next" : "Click a card to play it. May start";
    next.textContent = allowed.length ? `${lead}: ${allowed.join(", ")}` : "The family is complete.";
    if (unreachable) next.append(`. ${unreachable}`);
  }

  /** Take clicks one at a time, since each depends on what the last one allows. */
  function inTurn(change) {
    clicks = clicks.then(async () => {
      change();
      mark(await ask("playable", { family: id, played: [...played].join(" ") }));
    });
    clicks = clicks.catch(showRefusal);
  }

  function playOrTakeBack({ member, neighbours }) {
    if (played.delete(member)) return;
    if (allowed.includes(member)) return played.add(member);
    const reason = played.size ? `${either(neighbours)} must be on the table first` : `only ${either(starters)} may start`;
    toast(`${member} cannot be played yet: ${reason}.`);
  }

  for (const place of places) members.get(place.member).onclick = () => inTurn(() => playOrTakeBack(place));
  const clear = make("button", { onclick: () => inTurn(() => played.clear()) }, "Clear");
  mark({ playable: starters });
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
