// Show a build: its progress, then its problems and its files to download.

import { $, counted, make } from "../dom.js";
import { button } from "../forms.js";
import { problemItem } from "../problems.js";
import { fetchFile, send } from "../server.js";
import { showRefusal } from "../toast.js";
import { targetNamed } from "./targets.js";

const LISTED_FILES = 6;
const TO_READ = /(\.pdf|README\.txt)$/;
const DOWNLOAD_MS = 60_000;

export function showBuild(element, build, isOutdated) {
  element.hidden = build.stage === "idle";
  if (build.stage === "running") showProgress(element, build);
  if (build.stage === "failed") {
    element.replaceChildren(make("h2", { className: "refusal" }, `${targetNamed(build.target).title}: nothing was built`), problemList(build.problems));
  }
  if (build.stage === "done") element.replaceChildren(...finished(build, isOutdated));
}

export const problemList = (problems) =>
  make("ul", { className: "problems" }, ...problems.map((each) => problemItem(each, ...(each.card ? [make("b", {}, ` (${each.card})`)] : []))));

/** The bar and its button stay in place from one report to the next, so that a click on Stop is not lost. */
function showProgress(element, { target, done, total }) {
  if (!$("progress", element)) {
    const stop = button("Stop", () => send("make/stop").catch(showRefusal));
    element.replaceChildren(heading(`${targetNamed(target).title}: building…`, stop), make("progress"), make("p", { className: "hint" }));
  }
  const isDrawing = done < total;
  if (isDrawing) $("progress", element).value = done / total;
  else $("progress", element).removeAttribute("value");
  $(".hint", element).textContent = isDrawing ? `Drawing ${done} of ${total}` : total ? "Writing the files" : "Checking the cards";
}

function finished(build, isOutdated) {
  const { target, contents, summaries, removed, problems, files, folder } = build;
  if (!contents) return [heading("There is nothing new to print")];
  const zipName = `${folder.split(/[\\/]/).pop()}-${target}.zip`;
  const zip = files.length > 1 ? [downloadButton("Download all as a zip", zipName, { build: build.id })] : [];
  const list = (some) => make("ul", { className: "files" }, ...some.map((file) => fileLine(build, file)));
  const folded = files.length > LISTED_FILES ? files.filter(({ name }) => !TO_READ.test(name)) : [];
  const notes = [`The files are also in ${folder}`, ...(removed.length ? [`Removed from there as out of date: ${removed.join(", ")}.`] : [])];
  return [
    heading(`${targetNamed(target).title}: ${contents}`, ...zip),
    make("p", { className: "outdated", hidden: !isOutdated }, "The game has changed since this build. Build it again to get the changes."),
    make("p", { className: "summary" }, summaries.join("\n")),
    problemList(problems),
    list(files.filter((file) => !folded.includes(file))),
    make("details", { hidden: !folded.length }, make("summary", {}, counted(folded.length, "other file")), list(folded)),
    ...notes.map((note) => make("p", { className: "hint" }, note)),
  ];
}

export const heading = (text, ...buttons) => make("div", { className: "heading" }, make("h2", {}, text), ...buttons);

function fileLine({ id, target }, { name, size }) {
  const amount = size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
  const shown = name.startsWith(`${target}/`) ? name.slice(target.length + 1) : name;
  const get = Object.assign(downloadButton("Download", name.split("/").pop(), { build: id, file: name }), { ariaLabel: `Download ${shown}` });
  return make("li", {}, make("span", {}, shown), make("span", { className: "hint" }, amount), get);
}

/** A plain link could not carry the key, so the file is fetched first. */
function downloadButton(text, name, query) {
  return button(text, async ({ target }) => {
    target.disabled = true;
    try {
      const href = URL.createObjectURL(await fetchFile("make/download", query));
      make("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    } catch (error) {
      showRefusal(error);
    } finally {
      target.disabled = false;
    }
  });
}
