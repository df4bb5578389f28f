// Show the pages for printing at home, laid out from the same numbers as the PDF.

import { $, capitalised, make, makeSvg, setVariables } from "./dom.js";
import { Face, release } from "./faces.js";
import { ask } from "./server.js";

let shown = "";

export async function showSheets() {
  const papers = await ask("sheets");
  const choice = $("#paper");
  const paper = papers.find(({ name }) => name === choice.value) ?? papers[0];
  choice.replaceChildren(...papers.map(({ name }) => new Option(capitalised(name), name)));
  choice.value = paper?.name;
  if (shown === (shown = JSON.stringify(paper))) return;
  release($("#sheets"));
  $("#sheets").replaceChildren(...(paper?.pages.map((page) => pageOf(paper, page)) ?? []));
}

function pageOf({ size, lowInk }, { sheet, fronts, slots, marks }) {
  const page = make("div", { className: "page" }, ...slots.map((slot) => placed(slot, size, lowInk)), lines(size, marks));
  setVariables(page, { "page-width": size[0], "page-height": size[1] });
  return make("figure", {}, page, make("figcaption", {}, `Sheet ${sheet}, ${fronts ? "front" : "back"}`));
}

/** Put a face on a layer as large as the page, and show only the part of the layer that is printed. */
function placed({ card, back, at: [x, y], turn, clip, bleed }, [width, height], lowInk) {
  const layer = make("div", {}, setVariables(new Face(card, back, { lowInk }).element, { x, y, turn: `${turn}deg` }));
  const corners = clip.map(([left, top]) => `${(100 * left) / width}% ${(100 * top) / height}%`);
  Object.assign(layer.style, { position: "absolute", inset: 0, clipPath: `polygon(${corners.join(",")})` });
  return setVariables(layer, { shown: bleed });
}

function lines(size, marks) {
  const svg = makeSvg("svg", { viewBox: `0 0 ${size.join(" ")}` });
  for (const { path, width, dashes, white } of marks) {
    const line = svg.appendChild(makeSvg("path", { d: path }));
    const colour = white ? "white" : "black";
    // Twice the printed width, or a hairline would not show on a screen.
    const stroke = { stroke: colour, strokeWidth: 2 * width, strokeDasharray: dashes.join(" ") };
    Object.assign(line.style, width ? stroke : { fill: colour, stroke: "none" });
  }
  return svg;
}
