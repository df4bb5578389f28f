// Show a short message at the foot of the page.

import { $ } from "./dom.js";
import { Refused } from "./server.js";

const SHOWN_MS = 7000;
let timer = null;

export function toast(text, tone = "warning") {
  Object.assign($("#toast"), { textContent: text, className: tone, hidden: false });
  clearTimeout(timer);
  timer = setTimeout(() => ($("#toast").hidden = true), SHOWN_MS);
}

/** Show why a request was refused. Any other error is a fault in the page. */
export function showRefusal(error) {
  if (!(error instanceof Refused)) throw error;
  toast(error.message, "error");
}
