// Show the start page: the games to open, and the ways to begin a new one.

import { $, counted, make } from "../dom.js";
import { button } from "../forms.js";
import { showBanner } from "../problems.js";
import { addressOf, onNewKey, send, shareKey } from "../server.js";
import { showRefusal } from "../toast.js";
import { chosenFiles, droppedFiles, sendFiles } from "./dropping.js";
import { fanned } from "./fan.js";
import { showSetup } from "./setup.js";

let offered = null;
const startFrom = (source) => showSetup([source], offered);

function gameTile({ id, name, file }) {
  const link = make("a", { href: addressOf(`/games/${id}/`) }, make("span", { className: "fan", ariaBusy: true }), make("b", {}, name));
  const copy = file ? [] : [button("Make a copy", () => startFrom({ kind: "copy", name }))];
  return make("div", { className: "tile" }, link, make("span", { className: "hint" }, file ?? "Read-only"), ...copy);
}

/** A game that cannot be read keeps its file's name. Opening it shows why. */
async function showCover(tile, { id }) {
  const cover = await send("/start/cover", {}, { game: id }).catch(() => null);
  $(".fan", tile).ariaBusy = false;
  if (!cover) return;
  $(".fan", tile).replaceChildren(...fanned(cover.faces));
  $("b", tile).textContent = cover.name;
  $(".hint", tile).prepend(`${counted(cover.total, "piece")} · `);
}

async function takeFiles(files) {
  const title = $("#drop h3");
  const invitation = title.textContent;
  try {
    showSetup(await sendFiles(await files, offered, (done, total) => (title.textContent = `Copying ${done + 1} of ${total}…`)), offered);
  } catch (error) {
    showRefusal(error);
  }
  title.textContent = invitation;
  $("#files").value = "";
}

async function showHome() {
  offered = await send("/start/choices").catch((error) => showBanner(error.message));
  if (!offered) return;
  shareKey();
  const { folder, games, bundled, starters, sheets, droppable } = offered;
  const tiles = new Map([...games, ...bundled].map((game) => [game, gameTile(game)]));
  $("#facts").textContent = folder;
  $("#files").accept = droppable.join();
  $("#own").hidden = !games.length;
  $("#own .shelf").replaceChildren(...games.map((game) => tiles.get(game)));
  $("#bundled .shelf").replaceChildren(...bundled.map((game) => tiles.get(game)));
  $("#nearby").replaceChildren(sheets.length ? "In this folder: " : "", ...sheets.map((name) => button(name, () => startFrom({ kind: "nearby", name }))));
  $("#starters").replaceChildren(
    button("A sample card game", () => startFrom({ kind: "sample" })),
    ...starters.map((name) => button(`A sample ${name.replace("-", " ")}`, () => startFrom({ kind: "copy", name }))),
  );
  $("#home").hidden = false;
  const copy = new URLSearchParams(location.search).get("copy");
  history.replaceState(null, "", addressOf(location.pathname));
  if (copy) startFrom({ kind: "copy", name: copy });
  for (const [game, tile] of tiles) await showCover(tile, game);
}

$("#choose").onclick = () => $("#files").click();
$("#files").onchange = ({ target }) => takeFiles(chosenFiles(target));
$("#link").onsubmit = (event) => {
  event.preventDefault();
  startFrom({ kind: "link", drop: crypto.randomUUID(), name: event.target.elements.address.value.trim() });
};
document.ondragover = document.ondragleave = document.ondrop = (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  $("#drop").classList.toggle("over", event.type === "dragover");
  if (event.type === "drop" && offered) takeFiles(droppedFiles(event.dataTransfer));
};
onNewKey(() => location.reload());
showHome();
