// Show errors and warnings: the list under the header, the badge that counts them, and the notes beside cards.

import { $, counted, make } from "./dom.js";

export function problemItem({ severity, message, file, line, hint, code }, ...more) {
  const place = [file, line].filter(Boolean).join(":");
  return make(
    "li",
    { className: severity },
    make("span", { className: "message" }, message),
    ...more,
    make("span", { className: "hint" }, hint ?? ""),
    make("code", {}, place ? `${place} · ${code}` : code),
  );
}

export function showStatus({ problems, checking, broken }, hasCards, openCard) {
  const errors = problems.filter(({ severity }) => severity === "error");
  const warnings = problems.filter(({ severity }) => severity === "warning");
  const counts = [errors.length && counted(errors.length, "error"), warnings.length && counted(warnings.length, "warning")];
  const status = $("#status");
  status.textContent = counts.filter(Boolean).join(", ") || (checking ? "Checking…" : "No problems");
  status.className = errors.length ? "error" : warnings.length ? "warning" : checking ? "" : "good";
  status.setAttribute("aria-busy", checking);

  const link = ({ card }) => (card ? [make("button", { onclick: () => openCard(card) }, card)] : []);
  const list = $("#problems");
  const hadErrors = Boolean($(".error", list));
  list.replaceChildren(...[...errors, ...warnings].slice(0, 200).map((each) => problemItem(each, ...link(each))));
  const aboutTheDeck = warnings.some(({ card }) => !card);
  // While a card is laid out, the list would move it from under the pointer.
  const mayOpen = document.body.dataset.shows !== "layout";
  if ((mayOpen && Boolean(errors.length) !== hadErrors) || !problems.length) list.hidden = !errors.length && !aboutTheDeck;

  const kept = hasCards ? " These are the last good cards." : "";
  showBanner(broken ? `The deck cannot be read as saved.${kept}` : "");
}

export function showBanner(text) {
  Object.assign($("#banner"), { textContent: text, hidden: !text });
}
