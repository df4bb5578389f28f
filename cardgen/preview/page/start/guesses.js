// Show what was guessed about a spreadsheet, and let the designer choose its tabs and what each column is for.

import { counted, make } from "../dom.js";
import { menu } from "../forms.js";
import { problemItem } from "../problems.js";

const USES = [["title", "Title"], ["copies", "Copies"], ["print", "Printed"], ["leave-off", "Not printed"]];
/** These would change nothing: a title is printed already, and copies are not. */
const NEEDLESS = { title: "print", copies: "leave-off" };

export function guessesOf({ tabs, notes, problems }, onTabs, onUse) {
  const chosen = new Set(tabs.filter(({ reason }) => !reason).map(({ sheet }) => sheet));
  const tick = (sheet, on) => {
    chosen[on ? "add" : "delete"](sheet);
    onTabs([...chosen]);
  };
  const tickBox = ({ sheet, rows }) => {
    const disabled = !rows || (chosen.size === 1 && chosen.has(sheet));
    return make("input", { type: "checkbox", checked: chosen.has(sheet), disabled, onchange: ({ target }) => tick(sheet, target.checked) });
  };
  const canChoose = new Set(tabs.map(({ sheet }) => sheet)).size > 1;
  return [
    make("h3", {}, "What cardgen found"),
    ...tabs.map((tab) => make("div", { className: "tab" }, make("label", { className: "ticked" }, canChoose ? tickBox(tab) : "", headline(tab)), ...details(tab, onUse))),
    ...notes.map((note) => make("p", { className: "hint" }, note)),
    make("ul", { className: "problems" }, ...problems.map((each) => problemItem(each))),
  ];
}

function headline({ name, reason, cards, rows }) {
  const outcome = reason ? `left out, as it ${reason}` : `${counted(cards, "card")} from ${counted(rows, "row")}`;
  return make("span", {}, name ? make("b", {}, `${name}: `) : "", outcome);
}

function useOf(name, { title, counts, roles }) {
  if (counts.includes(name)) return "copies";
  if (name === title) return "title";
  return Object.hasOwn(roles, name) ? "print" : "leave-off";
}

function columnItem(name, tab, onUse) {
  const use = useOf(name, tab);
  const why = Object.hasOwn(tab.left_off, name) ? tab.left_off[name] : "";
  const item = make("li", { className: use === "leave-off" ? "unprinted" : "" }, make("b", {}, name));
  // A column that is beside the table cannot be chosen, and one that gives the backs has no other use.
  const canChoose = tab.columns.includes(name) && (use !== "leave-off" || why);
  if (canChoose) {
    const choice = menu("", USES.filter(([value]) => value !== NEEDLESS[use]));
    item.append(Object.assign(choice, { value: use, ariaLabel: `Use of ${name}`, onchange: () => onUse(tab, name, choice.value) }));
  }
  const meaning = { print: tab.roles[name], "leave-off": why || "gives the backs" }[use] ?? "";
  item.append(make("span", {}, meaning.replace("_", " ")));
  return item;
}

function details(tab, onUse) {
  const { reason, copies, counts, columns, left_off } = tab;
  if (reason) return [];
  const names = new Set([...columns, ...Object.keys(left_off)]);
  const remarks = [
    !copies && "No column gives the number of copies, so there is one of each card.",
    copies && !counts.length && `The copies are from ${copies}.`,
    ...tab.remarks,
  ];
  return [
    make("ul", { className: "columns" }, ...[...names].map((name) => columnItem(name, tab, onUse))),
    ...remarks.filter(Boolean).map((remark) => make("p", { className: "hint" }, remark)),
  ];
}
