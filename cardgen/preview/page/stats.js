// Chart the deck's statistics: how many cards each value of a field has, and the curve of each number.

import { $, counted, make, setVariables } from "./dom.js";
import { Refused, ask } from "./server.js";

const MOST_COLUMNS = 20;
const MOST_GROUPS = 60;
const PAUSE_MS = 300;
let latest = 0;
let timer = null;

export async function showStats() {
  const asked = ++latest;
  const by = $("#stats-by");
  const stats = await ask("stats", { where: $("#stats-where").value, ...(by.length && { by: by.value || "-" }) }).catch((error) => error);
  if (asked !== latest) return;
  if (stats instanceof Error && !(stats instanceof Refused)) throw stats;
  $("#stats-note").textContent = stats.message ?? `${counted(stats.cards, "card")}, counting copies`;
  $("#stats-note").className = stats.message ? "error" : "";
  if (stats.message) return $("#charts").replaceChildren();
  by.replaceChildren(new Option("Nothing", ""), ...stats.choices.map((field) => new Option(field, field, false, field === stats.by[0])));
  $("#charts").replaceChildren(...chartsOf(stats));
}

function chartsOf({ by: [by], groups, whole: [whole] }) {
  const shown = by ? groups.slice(0, MOST_GROUPS) : [];
  const numbers = Object.entries(whole?.fields ?? {}).filter(([field]) => field !== by);
  const charts = numbers.map(([field, figures]) => numberChart(field, figures, by, shown));
  if (by) charts.unshift(countChart(by, shown, whole.cards, groups.length - shown.length));
  return charts.length ? charts : [make("p", { className: "hint" }, "No field holds numbers. Choose a field to count the cards by.")];
}

const rounded = (number) => number.toLocaleString(undefined, { maximumFractionDigits: 2 });
const nameOf = ({ value }, by) => (value === "" ? `no ${by}` : `${value}`);
const row = (tag, ...cells) => make("tr", {}, ...cells.map((cell) => make(tag, { title: cell.nodeType ? "" : cell }, cell)));
const bar = (share) => setVariables(make("i", { className: "bar" }), { share: Math.max(share, 0) || 0 });

function chart(field, title, ...parts) {
  const element = make("article", {}, make("h2", {}, title), ...parts);
  element.dataset.chart = field;
  return element;
}

function countChart(by, groups, total, more) {
  const most = Math.max(...groups.map(({ cards }) => cards));
  const rows = groups.map((group) => row("td", nameOf(group, by), bar(group.cards / most), rounded(group.cards), `${Math.round((100 * group.cards) / total)}%`));
  const table = make("table", {}, row("th", by, "", "Cards", "Share"), ...rows);
  return chart(by, `Cards by ${by}`, table, more ? make("p", {}, `${counted(more, "more value")} not shown. Narrow them with the filter.`) : "");
}

function numberChart(field, figures, by, groups) {
  const { cards, sum, mean, min, max } = figures;
  const facts = `Sum ${rounded(sum)} · mean ${rounded(mean)} · from ${rounded(min)} to ${rounded(max)} · on ${counted(cards, "card")}`;
  const steps = stepsOf(figures);
  const having = groups.filter(({ fields }) => fields[field]);
  const tallest = Math.max(...having.flatMap(({ fields }) => heights(fields[field], steps)));
  const rows = having.map((group) => {
    const own = group.fields[field];
    return row("td", nameOf(group, by), curve(own, steps, tallest), rounded(own.sum), rounded(own.mean));
  });
  const table = rows.length ? make("table", {}, row("th", by, "Curve", "Sum", "Mean"), ...rows) : "";
  return chart(field, field, make("p", {}, facts), curve(figures, steps), table);
}

/** Choose the columns of a curve. Whole numbers that no card has keep their place, and many values are put in ranges. */
function stepsOf({ min, max, histogram }) {
  const values = histogram.map(([value]) => value);
  const single = (value) => ({ from: value, label: rounded(value) });
  if (values.every(Number.isInteger) && max - min < MOST_COLUMNS) return Array.from({ length: max - min + 1 }, (_, index) => single(min + index));
  if (values.length <= MOST_COLUMNS) return values.map(single);
  const power = 10 ** Math.floor(Math.log10((max - min) / 8));
  const width = power * [1, 2, 5, 10].find((times) => times * power >= (max - min) / 8);
  const first = Math.floor(min / width);
  const starts = Array.from({ length: Math.floor(max / width) - first + 1 }, (_, index) => Number(((first + index) * width).toPrecision(12)));
  return starts.map((from) => ({ from, label: `${rounded(from)}+` }));
}

function heights({ histogram }, steps) {
  const copies = steps.map(() => 0);
  for (const [value, cards] of histogram) copies[steps.findLastIndex(({ from }) => from <= value)] += cards;
  return copies;
}

function curve(figures, steps, tallest) {
  const copies = heights(figures, steps);
  const columns = steps.map(({ label }, index) => {
    const parts = [make("b", {}, copies[index] || ""), bar(copies[index] / (tallest ?? Math.max(...copies))), make("small", {}, label)];
    return make("span", { title: `${label}: ${counted(copies[index], "card")}` }, ...parts);
  });
  return make("div", { className: "curve", role: "img", ariaLabel: columns.map(({ title }) => title).join(", ") }, ...columns);
}

$("#stats-by").onchange = showStats;
$("#stats-where").oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(showStats, PAUSE_MS);
};
