/** Speaks to screen readers. */

import { html, part } from "./dom.js";

const KEPT = 8;

/** @param {string} text */
export function announce(text) {
  if (!text) return;
  const log = part("announcements");
  log.append(html("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
