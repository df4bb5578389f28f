// Show one side of a card. Its picture is fetched only while it is in view, and only if it has changed.

import { dieOf, guidesOf, shapeAs } from "./dies.js";
import { make } from "./dom.js";

const AT_ONCE = 5;
/** The server draws one face at a time, so a longer line would keep the dragged card waiting. */
const AT_ONCE_IN_A_DRAG = 2;
const BATCH_MS = 150;
const DPIS = [40, 60, 85, 120, 170, 240, 300, 420, 600];
const faces = new WeakMap();
const inView = new Set();
const arrived = [];
let batch = null;
let queue = [];
let fetching = 0;
let save = 0;
let edited = new Set();
/** For the faces being laid out: the drag that they show, and a count of the changes that the page has saved. */
let drag = null;
let revision = 0;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](faces.get(target));
  refresh();
});

export class Face {
  constructor(card, back = false, { lowInk = false, laidOut = false } = {}) {
    Object.assign(this, { card, back, lowInk, laidOut, fetchedAt: 0, hash: "", asked: "", busy: false });
    this.image = make("img", { alt: "", draggable: false });
    this.element = make("span", { className: "face" }, this.image);
    faces.set(this.element, this);
    observer.observe(this.element);
    this.shape();
  }

  /** Take the size and shape of the card's component. */
  shape() {
    const die = dieOf(this.card);
    if (!die || die === this.die) return;
    this.die = die;
    shapeAs(this.element, die).replaceChildren(this.image, guidesOf(die));
  }

  /** Build the query that updates this face, at the sharpness that the screen can show. */
  query() {
    this.shape();
    const needed = (this.element.offsetWidth / this.die.width) * 72 * devicePixelRatio;
    const query = new URLSearchParams({ card: this.card, dpi: DPIS.find((dpi) => dpi >= needed) ?? 600, save });
    if (this.back) query.set("back", "yes");
    if (this.lowInk) query.set("low-ink", "yes");
    if (this.laidOut) query.set("layout", revision);
    if (this.laidOut && drag) query.set("drag", JSON.stringify(drag));
    return `${query}`;
  }

  async fetch(query) {
    const response = await fetch(`picture?${query}&shown=${this.hash}`);
    const outdated = response.headers.has("Cardgen-Outdated") || (response.status === 409 && !query.includes("&drag="));
    if (response.status === 200) await this.show(await response.blob(), response.headers.get("Cardgen-Hash"));
    this.element.classList.toggle("outdated", outdated);
    this.element.classList.toggle("none", response.status === 404);
    if (response.ok) this.markOverflow(response.headers.has("Cardgen-Overflows"));
    Object.assign(this, { asked: query, fetchedAt: performance.now() });
  }

  markOverflow(overflows) {
    if (overflows === this.element.classList.contains("overflows")) return;
    this.element.classList.toggle("overflows", overflows);
    this.element.dispatchEvent(new Event("overflowchange", { bubbles: true }));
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

export function saved(number, editedCards) {
  [save, edited] = [number, editedCards];
  refresh();
}

/** Redraw the faces being laid out, with a drag, or with null as their files now are. */
export function redrawLaidOut(newDrag) {
  drag = newDrag;
  if (!drag) revision++;
  refresh();
}

export function refresh() {
  const urgency = (face) => 2 * Boolean(face.element.closest("dialog, #piece")) + edited.has(face.card);
  const first = (one, other) => urgency(other) - urgency(one) || one.fetchedAt - other.fetchedAt;
  queue = [...inView].filter(({ card }) => dieOf(card)).sort(first).map((face) => [face, face.query()]);
  proceed();
}

function proceed() {
  queue = queue.filter(([face, query]) => face.asked !== query);
  for (const [face, query] of queue) {
    if (fetching >= (drag ? AT_ONCE_IN_A_DRAG : AT_ONCE)) break;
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
        if (!fetching || face.laidOut || (edited.size < AT_ONCE && edited.has(face.card))) showArrived();
      });
  }
}
