// Show one side of a card. Its picture is fetched only while it is in view, and only if it has changed.

import { make } from "./dom.js";

const AT_ONCE = 5;
const BATCH_MS = 150;
const DPIS = [40, 60, 85, 120, 170, 240, 300, 420, 600];
const faces = new WeakMap();
const inView = new Set();
const arrived = [];
let batch = null;
let queue = [];
let fetching = 0;
let save = 0;
let cardWidth = 180;
let edited = new Set();

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](faces.get(target));
  refresh();
});

export class Face {
  constructor(card, back = false, lowInk = false) {
    Object.assign(this, { card, back, lowInk, hash: "", asked: "", busy: false });
    this.image = make("img", { alt: "", draggable: false });
    this.element = make("span", { className: "face" }, this.image);
    faces.set(this.element, this);
    observer.observe(this.element);
  }

  /** Build the query that updates this face, at the sharpness that the screen can show. */
  query() {
    const needed = (this.element.offsetWidth / cardWidth) * 72 * devicePixelRatio;
    const query = new URLSearchParams({ card: this.card, dpi: DPIS.find((dpi) => dpi >= needed) ?? 600, save });
    if (this.back) query.set("back", "yes");
    if (this.lowInk) query.set("low-ink", "yes");
    return `${query}`;
  }

  async fetch(query) {
    const response = await fetch(`picture?${query}&shown=${this.hash}`);
    const outdated = response.headers.has("Cardgen-Outdated");
    if (response.status === 200) await this.show(await response.blob(), response.headers.get("Cardgen-Hash"));
    this.element.classList.toggle("outdated", outdated);
    this.element.classList.toggle("none", response.status === 404);
    this.asked = query;
  }

  async show(png, hash) {
    const image = make("img", { alt: "", draggable: false, decoding: "sync", src: URL.createObjectURL(png) });
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })); // decode() would cost a frame
    this.hash = hash;
    arrived.push([this, image]);
    batch ??= setTimeout(showArrived, BATCH_MS);
  }
}

/** Pictures go in a batch at a time: in a large deck, each new frame takes longer than a card takes to draw. */
function showArrived() {
  clearTimeout(batch);
  batch = null;
  for (const [face, image] of arrived.splice(0)) {
    URL.revokeObjectURL(face.image.src);
    face.image.replaceWith(image);
    face.image = image;
  }
}

/** Stop tracking the faces inside an element that is leaving the page. */
export function release(element) {
  for (const shown of element.querySelectorAll(".face")) {
    observer.unobserve(shown);
    inView.delete(faces.get(shown));
    URL.revokeObjectURL(faces.get(shown).image.src);
  }
}

export function saved(number, width, editedCards) {
  [save, cardWidth, edited] = [number, width, editedCards];
  refresh();
}

export function refresh() {
  const urgency = (face) => 2 * Boolean(face.element.closest("dialog")) + edited.has(face.card);
  queue = [...inView].sort((one, other) => urgency(other) - urgency(one)).map((face) => [face, face.query()]);
  proceed();
}

function proceed() {
  queue = queue.filter(([face, query]) => face.asked !== query);
  for (const [face, query] of queue) {
    if (fetching === AT_ONCE) break;
    if (face.busy) continue;
    face.busy = true;
    fetching++;
    face
      .fetch(query)
      .catch(() => (face.asked = query)) // the preview has stopped; the next save asks again
      .finally(() => {
        face.busy = false;
        fetching--;
        proceed();
        if (!fetching || (edited.size < AT_ONCE && edited.has(face.card))) showArrived();
      });
  }
}
