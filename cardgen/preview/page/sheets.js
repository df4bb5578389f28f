// Show the pages for printing at home, laid out from the same numbers as the PDF.

import { $, make, setVariables } from "./dom.js";
import { Face, release } from "./faces.js";
import { ask } from "./server.js";

const SVG = "http://www.w3.org/2000/svg";
let shown = "";

export async function showSheets() {
  const papers = await ask("sheets");
  const choice = $("#paper");
  const paper = papers.find(({ name }) => name === choice.value) ?? papers[0];
  choice.replaceChildren(...papers.map(({ name }) => new Option(name[0].toUpperCase() + name.slice(1), name)));
  choice.value = paper?.name;
  if (shown === (shown = JSON.stringify(paper))) return;
  release($("#sheets"));
  $("#sheets").replaceChildren(...(paper?.pages.map((page) => pageOf(paper, page)) ?? []));
}

function pageOf({ size, marks, lowInk }, { sheet, fronts, slots, shift, bleed }) {
  const faces = slots.map(({ card, back, at: [x, y], turn }) =>
    setVariables(new Face(card, back, { lowInk }).element, { x: x + shift[0], y: y + shift[1], turn: `${turn}deg` }),
  );
  const page = make("div", { className: "page" }, ...faces, fronts ? lines(size, marks) : "");
  setVariables(page, { "page-width": size[0], "page-height": size[1], shown: bleed || 0.3 }); // no seams
  return make("figure", {}, page, make("figcaption", {}, `Sheet ${sheet}, ${fronts ? "front" : "back"}`));
}

function lines(size, marks) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  path.setAttribute("d", marks.map((line) => `M${line.join(" ")}`).join(""));
  svg.append(path);
  return svg;
}
