// The views scroll in <main>, under a fixed header. Give each its own position, and let the keys scroll it.

import { $ } from "./dom.js";

const SCROLL_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];
const main = $("main");
const positions = new Map();

export const rememberScroll = (view) => positions.set(view, [main.scrollLeft, main.scrollTop]);
export const restoreScroll = (view) => main.scrollTo(...(positions.get(view) ?? [0, 0]));

// A key scrolls only what holds the focus, and on a fresh page nothing does.
document.addEventListener("keydown", ({ key, target }) => {
  const scrolls = SCROLL_KEYS.includes(key) || (key === " " && target === document.body);
  if (scrolls && target.matches("body, header button")) main.focus({ preventScroll: true });
});
