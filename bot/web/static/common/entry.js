/** The rows that lead somewhere, in lists and menus. */

import { button, html } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { Icon } from "./icons.js" */

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} press
 * @param {object} more
 * @param {string} [more.detail] A second line.
 * @param {Child} [more.figure] What stands at the row's end.
 * @param {boolean} [more.primary]
 */
export function entry(name, label, press, { detail, figure, primary } = {}) {
  const words = html("span", { class: "words" }, label, detail && html("small", {}, " ", detail));
  return button({ class: primary ? "entry primary" : "entry" }, press, icon(name), words, figure);
}

/**
 * A button with no words on it.
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} press
 */
export function iconButton(name, label, press) {
  return button({ class: "square", "aria-label": label, title: label }, press, icon(name));
}
