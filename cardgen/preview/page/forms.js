// Make buttons and labelled controls.

import { make } from "./dom.js";

export const labelled = (text, control) => make("label", { className: "labelled" }, make("span", {}, text), control);

/** `options` are pairs of a value and its words. */
export const menu = (name, options) => make("select", { name }, ...options.map(([value, words]) => make("option", { value }, words)));

export const textBox = (name, placeholder) => make("input", { type: "text", name, placeholder, autocomplete: "off", spellcheck: false });

export const button = (text, onclick, className = "") => make("button", { type: "button", onclick, className }, text);
