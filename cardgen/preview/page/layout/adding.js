// Add a text box, picture, icon or shape from the toolbar, and take the files that are dropped on the page.

import { dieOf, withBleed } from "../dies.js";
import { $, capitalised, make } from "../dom.js";
import { ask, send } from "../server.js";
import { showRefusal, toast } from "../toast.js";
import { loadFonts, showInspector } from "./inspector.js";
import { overlay, pointOf } from "./overlay.js";
import { change, selection, state } from "./state.js";

const SHAPES = ["rectangle", "ellipse", "line", "triangle", "hexagon", "star"];
const PICTURE_NAME = /\.(svg|png|jpe?g|webp)$|^game-icons:/i;

/** Add an element that is `share` of the piece's width, in its middle or at a point. */
function add(details, share, ratio = 1, at = null) {
  const die = dieOf(state.card);
  const width = Math.min(die.width * share, die.height * 0.7 * ratio);
  const [x, y] = at ?? withBleed(die).map((side) => side / 2);
  $(":popover-open")?.hidePopover();
  $("#stage").focus({ preventScroll: true });
  return change("add", { ...details, box: [x - width / 2, y - width / ratio / 2, x + width / 2, y + width / ratio / 2] });
}

/** List each field of the component's cards, with a sample of what it holds. */
function fields() {
  const current = state.cards.find(({ id }) => id === state.card);
  const samples = new Map();
  for (const card of [current, ...state.cards.filter(({ component }) => component === current.component)]) {
    for (const [name, value] of Object.entries(card.fields)) if (!samples.get(name)) samples.set(name, value);
  }
  return [...samples];
}

const item = (label, note, onclick) => make("button", { className: "item", onclick }, make("b", {}, label), make("span", {}, note));
const heading = (text) => make("p", { className: "hint" }, text);

function textMenu() {
  const words = make("input", { type: "text", placeholder: "Or type your own words", ariaLabel: "Your own words", required: true });
  const form = make("form", {}, words, make("button", {}, "Add"));
  form.onsubmit = (event) => {
    event.preventDefault();
    add({ kind: "text", words: words.value }, 0.7, 4);
  };
  const items = fields().map(([field, sample]) => item(field, sample, () => add({ kind: "text", field }, 0.7, sample.length > 30 ? 2.5 : 4)));
  return [heading(items.length ? "Each card’s own field" : "These cards have no fields yet."), ...items, form];
}

async function pictureMenu() {
  const own = fields().filter(([, sample]) => !sample || PICTURE_NAME.test(sample));
  return [
    ...(own.length ? [heading("Each card’s own picture")] : []),
    ...own.map(([field, sample]) => item(field, sample, () => add({ kind: "picture", field }, 0.5))),
    heading("The same on every card"),
    item("Choose a file…", "or drop one on the card", () => $("#file").click()),
    ...(await ask("pictures")).map((file) => item(file.split("/").at(-1), file, () => add({ kind: "picture", file }, 0.5))),
  ];
}

async function iconMenu() {
  const found = make("div", { className: "icons" });
  const search = make("input", { type: "search", placeholder: "Search icons, in English", ariaLabel: "Search icons" });
  async function show() {
    const words = search.value;
    const icons = await ask("icons", { words });
    if (words !== search.value) return;
    const buttons = icons.map(({ name, href, svg }) => {
      const picture = make("img", { alt: name, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      return make("button", { title: name, onclick: () => add({ kind: "icon", href }, 0.2) }, picture);
    });
    found.replaceChildren(...(buttons.length ? buttons : [heading("No icon matches.")]));
  }
  search.oninput = () => show().catch(showRefusal);
  await show();
  return [search, found];
}

const shapeMenu = () =>
  SHAPES.map((kind) => item(capitalised(kind), "", () => add({ kind }, kind === "line" ? 0.6 : 0.3, { hexagon: 1.155, triangle: 1.155 }[kind])));

for (const [name, build] of Object.entries({ text: textMenu, picture: pictureMenu, icon: iconMenu, shape: shapeMenu })) {
  const [button, menu] = [$(`[popovertarget=add-${name}]`), $(`#add-${name}`)];
  menu.onbeforetoggle = async ({ newState }) => {
    if (newState !== "open") return;
    const { left, bottom } = button.getBoundingClientRect();
    Object.assign(menu.style, { left: `${Math.min(left, innerWidth - 330)}px`, top: `${bottom + 6}px` });
    menu.replaceChildren(...((await Promise.resolve(build()).catch(showRefusal)) ?? []));
    $("[type=search]", menu)?.focus();
  };
}

/** Save files in the project. With `places`, a picture also goes on the card, and a font on the selected text. */
async function addFiles(files, places, at) {
  for (const file of files) {
    const added = await send("upload", file, { name: file.name }).catch(showRefusal);
    if (!added) continue;
    toast(added.family ? `Added the font ${added.family}, as ${added.file}.` : `Added ${added.file}.`, "good");
    if (added.family) {
      await loadFonts().then(showInspector);
      if (places && selection()?.kind === "text") await change("style", { name: "font-family", value: added.family });
    } else if (places) await add({ kind: "picture", file: added.file }, 0.5, added.ratio, at);
  }
}

$("#file").onchange = ({ target }) => addFiles([...target.files], true).then(() => (target.value = ""));
$("#layout").ondragover = (event) => {
  event.preventDefault();
  $("#stage").classList.add("dropping");
};
$("#layout").ondragleave = () => $("#stage").classList.remove("dropping");
$("#layout").ondrop = (event) => {
  event.preventDefault();
  $("#stage").classList.remove("dropping");
  const isOnCard = overlay.contains(event.target);
  addFiles([...event.dataTransfer.files], isOnCard, isOnCard ? pointOf(event) : null);
};
