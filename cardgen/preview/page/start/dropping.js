// Send the files that are dropped or chosen, with everything inside a dropped folder.

import { Refused, send } from "../server.js";

const MOST_FILES = 5000;
const SKIPPED = /^(\.|~\$|output$)/;

export const chosenFiles = (input) => [...input.files].map((file) => ({ path: file.name, file }));

export async function droppedFiles({ items, files }) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.length) return chosenFiles({ files });
  const found = [];
  for (let entry; (entry = entries.shift()); ) {
    if (SKIPPED.test(entry.name)) continue;
    if (entry.isDirectory) entries.push(...(await entriesOf(entry)));
    else found.push({ path: entry.fullPath.slice(1), file: await new Promise((...settle) => entry.file(...settle)) });
    if (found.length > MOST_FILES) throw new Refused(`That folder has more than ${MOST_FILES} files. Drop only the game's own.`);
  }
  return found;
}

/** A browser lists a folder in batches. */
async function entriesOf(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length; ) entries.push(...batch);
  return entries;
}

/** Send the files that a game can use, and give each spreadsheet among them as a source. */
export async function sendFiles(files, { sheetSuffixes, droppable }, onProgress) {
  const endingIn = (suffixes) => files.filter(({ path }) => suffixes.some((suffix) => path.toLowerCase().endsWith(suffix)));
  const [sheets, usable, drop] = [endingIn(sheetSuffixes), endingIn(droppable), crypto.randomUUID()];
  if (!sheets.length) throw new Refused("There is no spreadsheet in that. Save yours as .xlsx, .ods or .csv, and drop it again.");
  for (const [done, { path, file }] of usable.entries()) {
    onProgress(done, usable.length);
    await send("/start/drop", file, { drop, name: path });
  }
  return sheets.map(({ path }) => ({ kind: "dropped", drop, name: path }));
}
