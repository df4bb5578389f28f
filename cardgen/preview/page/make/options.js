// Show a target's options as a form, and read what was chosen.

import { $, capitalised, make } from "../dom.js";
import { labelled, menu, textBox } from "../forms.js";

const MENUS = {
  layout: ["Layout", { tight: "Cards touching", bleed: "With bleed between", fold: "Fold and glue" }],
  backs: ["Sides", { yes: "Fronts and backs", no: "Fronts only" }],
  low_ink: ["Ink", { no: "Full colour", yes: "Save ink" }],
  cutter: ["Cutting machine", { none: "None", silhouette: "Silhouette", cricut: "Cricut" }],
  marks: ["Cutting marks", { crop: "Crop marks", cross: "Crosses", lines: "Lines", none: "None" }],
  flip: ["The printer flips on", { long: "The long edge", short: "The short edge" }],
};
const TEXTS = {
  gap: ["Gap between pieces", "such as 3mm"],
  margin: ["Margin", "such as 0.25in"],
  back_offset: ["Move the backs right, down", "such as 1mm,-0.5mm"],
  base_url: ["Where the sheets will be online", "https://"],
  tag: ["Keep a record of it, named", "such as v3"],
  filter: ["Filter", "such as type=spell,cost>2"],
};
const SINCE = "since:";

/** What the designer has changed. Everything else is left to the deck file. */
const changed = {};
const picked = new Set();

export function optionsForm(target, offered, cards, onchange) {
  const control = (name) => controlFor(name, offered);
  const picker = make("div", { id: "picker" }, ...cards.map(tickBox));
  const common = [...(offered.languages.length ? ["lang"] : []), "which", "filter"];
  const form = make(
    "div",
    { id: "options" },
    make("div", { className: "form-row" }, ...[...target.options, ...common].map(control)),
    picker,
    make("details", {}, make("summary", {}, "More options"), make("div", { className: "form-row" }, ...[...target.more, "tag"].map(control))),
  );
  const showWhatApplies = () => {
    const which = $("[name=which]", form).value;
    picker.hidden = which !== "picked";
    $("[name=filter]", form).parentElement.hidden = which !== "filter";
    $("[name=tag]", form).disabled = which !== "all";
  };
  form.oninput = ({ target: { name, value } }) => name && (changed[name] = value);
  form.onchange = ({ target: { name } }) => {
    if (name === "lang") $("[name=which]", form).parentElement.replaceWith(control("which")); // each language has its own records
    showWhatApplies();
    onchange();
  };
  $("details", form).open = [...target.more, "tag"].some((name) => changed[name]);
  showWhatApplies();
  return form;
}

/** Give the options that the form shows, as the server takes them. */
export function chosenOptions() {
  const shown = [...document.querySelectorAll("#options [name]:enabled")];
  const given = shown.filter(({ name }) => name in changed || name === "lang").map(({ name, value }) => [name, value]);
  const { which = "all", filter, ...options } = Object.fromEntries(given);
  if (which === "picked") options.only = [...document.querySelectorAll("#picker :checked")].map(({ value }) => value);
  if (which === "filter") options.only = filter?.trim() ? [filter] : [];
  if (which.startsWith(SINCE)) options.since = which.slice(SINCE.length);
  return options;
}

/** A record's name can be used only once. */
export function forgetTag() {
  delete changed.tag;
  for (const box of document.querySelectorAll("#options [name=tag]")) box.value = "";
}

function controlFor(name, offered) {
  if (name in TEXTS) return labelled(TEXTS[name][0], Object.assign(textBox(name, TEXTS[name][1]), { value: changed[name] ?? "" }));
  const [label, options] = menuFor(name, offered);
  const wanted = [changed[name], name === "lang" ? offered.lang : offered.defaults[name]];
  const value = wanted.find((each) => options.some(([option]) => option === each)) ?? options[0][0];
  return labelled(label, Object.assign(menu(name, options), { value }));
}

function menuFor(name, { papers, defaults, languages, printings, lang }) {
  if (name === "paper") {
    const inWords = (list) => list.split(",").map(capitalised).join(" and ");
    return ["Paper", [...new Set([defaults.paper, ...papers])].map((paper) => [paper, inWords(paper)])];
  }
  if (name === "lang") return ["Language", [["", "As written"], ...languages.map((code) => [code, languageName(code)])]];
  if (name === "which") {
    const since = (printings[changed.lang ?? lang] ?? []).map((tag) => [SINCE + tag, `Changed since ${tag}`]);
    return ["Cards", [["all", "All of them"], ["picked", "Only those I tick"], ["filter", "Those that fit a filter"], ...since]];
  }
  return [MENUS[name][0], Object.entries(MENUS[name][1])];
}

function languageName(code) {
  try {
    return new Intl.DisplayNames("en", { type: "language" }).of(code.replace("_", "-"));
  } catch {
    return code; // a translation may have any name
  }
}

function tickBox({ id, title }) {
  const onchange = ({ target }) => picked[target.checked ? "add" : "delete"](id);
  return make("label", { className: "ticked", title: id }, make("input", { type: "checkbox", value: id, checked: picked.has(id), onchange }), title || id);
}
