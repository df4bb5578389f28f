// Pull from Google Sheets, and name the cards that changed.

import { $, capitalised, counted, make } from "../dom.js";
import { button } from "../forms.js";
import { send } from "../server.js";
import { showRefusal } from "../toast.js";
import { heading, problemList } from "./result.js";

const LABEL = "Pull";
const MEANING = "Pull from Google Sheets";
const report = make("div", { id: "pulled", className: "box", popover: "auto", role: "status" });
const pullButton = Object.assign(button(LABEL, pull), { hidden: true, title: MEANING, ariaLabel: MEANING });
$("#status").before(pullButton);
document.body.append(report);

export function offerPull(isLinked) {
  pullButton.hidden = !isLinked;
}

async function pull() {
  Object.assign(pullButton, { disabled: true, textContent: "Pulling…" });
  try {
    showReport(await send("make/pull"));
  } catch (error) {
    showRefusal(error);
  } finally {
    Object.assign(pullButton, { disabled: false, textContent: LABEL });
  }
}

function showReport({ changes, problems }) {
  const outcome = !changes ? "Nothing was pulled" : changes.length ? `${counted(changes.length, "card")} changed` : "No card has changed";
  report.replaceChildren(
    heading(outcome, button("Close", () => report.hidePopover())),
    problemList(problems),
    make("ul", { className: "changes" }, ...(changes ?? []).map(changeItem)),
  );
  report.showPopover();
}

function changeItem({ title, kind, copies, fields }) {
  const differences = Object.entries(kind === "changed" && copies[0] !== copies[1] ? { ...fields, copies } : fields);
  const lines = differences.map(([name, [before, after]]) => make("p", {}, `${name}: `, make("del", {}, before), " ", make("ins", {}, after)));
  return make("li", {}, make("b", {}, title), make("span", { className: "hint" }, ` ${capitalised(kind)}`), ...lines);
}
