// Show a few faces side by side, trimmed of their bleed.

import { make, setVariables } from "../dom.js";

export const fanned = (faces) =>
  faces.map(({ png, width, height, bleed }) =>
    setVariables(make("span", { className: width > height ? "thumbnail wide" : "thumbnail" }, make("img", { src: png, alt: "" })), { width, height, bleed }),
  );
