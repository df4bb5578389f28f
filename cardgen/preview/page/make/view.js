// Show the Make view: choose a target and its options, and build it.

import { $, make } from "../dom.js";
import { button } from "../forms.js";
import { ask, send } from "../server.js";
import { showRefusal } from "../toast.js";
import { chosenOptions, forgetTag, optionsForm } from "./options.js";
import { showPrice } from "./price.js";
import { offerPull } from "./pull.js";
import { showBuild } from "./result.js";
import { GROUPS, inOrder, targetNamed } from "./targets.js";

const list = make("div", { id: "target-list", role: "group", ariaLabel: "What to make" });
const choices = make("div");
const price = make("div", { id: "price" });
const buildButton = button("Build", startBuild, "primary large");
const result = make("div", { id: "result", className: "box", hidden: true });
$("#make").append(list, make("div", { id: "making" }, make("div", { className: "box" }, choices, price, buildButton), result));

let target = targetNamed("print");
let offered = null;
let cards = [];
let build = { stage: "idle" };
let save = 0;
let shownForm = "";

/** Take in what the server has published. */
export function followNews(news) {
  if (news.deck) cards = news.deck.cards.map(({ id, title }) => ({ id, title }));
  if (news.build?.stage === "done" && build.stage === "running") forgetTag();
  if (news.deck || news.status?.broken || news.build?.stage === "done") loadOptions();
  if (!news.build && !news.save) return;
  [build, save] = [news.build ?? build, news.save ?? save];
  buildButton.disabled = build.stage === "running";
  showBuild(result, build, build.save !== save);
  if (news.build && !build.total) result.scrollIntoView({ block: "nearest" });
}

export async function showMake() {
  await loadOptions();
  updatePrice();
}

async function loadOptions() {
  offered = await ask("make/options").catch(() => offered);
  if (!offered) return;
  offerPull(offered.linked);
  if (!$("#make").hidden) showChoices();
}

/** Remake the form only if it would differ, so that a save does not take the focus from it. */
function showChoices() {
  const form = JSON.stringify([target, offered, cards]);
  if (form === shownForm) return;
  shownForm = form;
  const targets = inOrder(offered.targets);
  list.replaceChildren(...GROUPS.flatMap((group) => [make("p", { className: "hint" }, group), ...targets.filter((each) => each.group === group).map(targetButton)]));
  choices.replaceChildren(make("h2", {}, target.title), make("p", { className: "about" }, target.about), optionsForm(target, offered, cards, updatePrice));
}

function targetButton(each) {
  const choose = () => {
    target = each;
    showChoices();
    updatePrice();
    $("[aria-pressed=true]", list).focus();
  };
  return Object.assign(button(each.title, choose), { ariaPressed: each.name === target.name });
}

function updatePrice() {
  price.hidden = target.name !== "thegamecrafter";
  if (!price.hidden) showPrice(price, chosenOptions());
}

function startBuild() {
  send("make/build", { target: target.name, ...chosenOptions() }).catch(showRefusal);
}
