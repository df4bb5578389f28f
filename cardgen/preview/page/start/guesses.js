// Show what was guessed about a spreadsheet, and let the designer choose its tabs.

import { counted, make } from "../dom.js";
import { problemItem } from "../problems.js";

const LISTED_ROWS = 12;

export function guessesOf({ tabs, notes, problems }, onTabs) {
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
    ...tabs.map((tab) => make("div", { className: "tab" }, make("label", { className: "ticked" }, canChoose ? tickBox(tab) : "", headline(tab)), ...details(tab))),
    ...notes.map((note) => make("p", { className: "hint" }, note)),
    make("ul", { className: "problems" }, ...problems.map((each) => problemItem(each))),
  ];
}

function headline({ name, reason, cards, rows }) {
  const outcome = reason ? `left out, as it ${reason}` : `${counted(cards, "card")} from ${counted(rows, "row")}`;
  return make("span", {}, name ? make("b", {}, `${name}: `) : "", outcome);
}

function details({ reason, title, copies, roles, left_off, has_headings, skipped_rows }) {
  if (reason) return [];
  const column = (className) => ([name, meaning]) => make("li", { className }, make("b", {}, name), make("span", {}, meaning));
  const printed = { ...roles, ...(title && { [title]: "title" }), ...(copies && { [copies]: "copies" }) };
  const unprinted = Object.entries(left_off).map(([name, why]) => [name, `not printed: ${why}`]);
  const skipped = skipped_rows.slice(0, LISTED_ROWS).join(", ") + (skipped_rows.length > LISTED_ROWS ? ` and ${skipped_rows.length - LISTED_ROWS} more` : "");
  const remarks = [
    !has_headings && "It has no headings, so its first row is a card.",
    !copies && "No column gives the number of copies, so there is one of each card.",
    skipped && `Rows that are not cards: ${skipped}.`,
  ];
  return [
    make("ul", { className: "columns" }, ...Object.entries(printed).map(column("")), ...unprinted.map(column("unprinted"))),
    ...remarks.filter(Boolean).map((remark) => make("p", { className: "hint" }, remark)),
  ];
}
