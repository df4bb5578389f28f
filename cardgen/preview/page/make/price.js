// Show what an order from The Game Crafter would cost.

import { make } from "../dom.js";
import { Refused, send } from "../server.js";

const dollars = (amount) => (amount === null ? "not known" : amount.toLocaleString("en-US", { style: "currency", currency: "USD" }));
const row = (tag, ...cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
let latest = null;

export async function showPrice(element, options) {
  const asked = (latest = {});
  element.ariaBusy = true;
  const parts = await priceFor(options);
  if (asked !== latest) return;
  element.replaceChildren(...parts);
  element.ariaBusy = false;
}

async function priceFor(options) {
  if (options.since) return [make("p", { className: "hint" }, "Build it to see the price of the changed cards.")];
  try {
    const { one, hundred, parts, unpriced, date } = await send("make/price", options);
    const atLeast = unpriced.length ? "More than " : "About ";
    const rows = parts.map((each) => row("td", each.part, each.amount, dollars(each.one), dollars(each.hundred)));
    return [
      make("p", { className: "total" }, atLeast, make("b", {}, dollars(one)), " for one copy, or ", make("b", {}, dollars(hundred)), " each for 100"),
      make("table", {}, row("th", "Part", "Amount", "One copy", "Each of 100"), ...rows),
      make("p", { className: "hint" }, `An estimate from the prices of ${date}, before shipping.`),
    ];
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return [make("p", { className: "refusal" }, `No price: ${error.message}`)];
  }
}
