// Describe each target to a designer, with the options that matter to it.

const PRINTING = ["paper", "layout", "backs", "low_ink", "cutter"];
const FINE_PRINTING = ["marks", "flip", "gap", "margin", "back_offset"];

const TARGETS = {
  print: { group: "At home", title: "Print at home", about: "Sheets of cards as a PDF, with marks to cut along.", options: PRINTING, more: FINE_PRINTING },
  box: { group: "At home", title: "Box", about: "A box to print, cut and fold.", options: ["paper", "low_ink"] },
  rulebook: { group: "At home", title: "Rulebook", about: "The rules as a PDF.", options: ["paper"] },
  proof: { group: "At home", title: "Proof", about: "Every card in one PDF, to read through before you order.", options: ["paper"] },
  thegamecrafter: { group: "Order", title: "The Game Crafter", about: "Cards, box and rules, ready to upload." },
  makeplayingcards: { group: "Order", title: "MakePlayingCards", about: "The cards and an order file." },
  drivethrucards: { group: "Order", title: "DriveThruCards", about: "A PDF/X-1a file, in CMYK." },
  tts: { group: "On screen", title: "Tabletop Simulator", about: "The game as a saved object, with sheets that also suit Screentop.", options: ["base_url"] },
  playingcardsio: { group: "On screen", title: "PlayingCards.io", about: "A room to import, to play in a browser." },
  trimmed: { group: "On screen", title: "Pictures, trimmed", about: "A PNG of each face, cut to its shape, for shops and websites." },
  png: { group: "On screen", title: "Pictures, with bleed", about: "A PNG of each face at 300 dpi, for any printer." },
};

export const GROUPS = ["At home", "Order", "On screen"];

/** A name that is not listed is one of the project's own manufacturers. */
export function targetNamed(name) {
  const own = { group: "Order", title: name, about: "Files for a manufacturer that this project describes." };
  return { name, options: [], more: [], ...(TARGETS[name] ?? own) };
}

export function inOrder(names) {
  const listed = Object.keys(TARGETS).filter((name) => names.includes(name));
  return [...new Set([...listed, ...names])].map(targetNamed);
}
