/** Each seat's colour and mark, which are those of the chat's pictures. */

import { html, svg } from "../common/dom.js";

const COLOURS = 8;

/** ● ▲ ■ ◆ ★ ✚ ▼ ○, drawn since fonts differ. */
const MARKS = [
  "M5 1a4 4 0 1 0 0 8 4 4 0 0 0 0-8",
  "M5 .5 9.8 9H.2z",
  "M1.3 1.3h7.4v7.4H1.3z",
  "M5 0l5 5-5 5-5-5z",
  "m5 0 1.4 3.4 3.6.3-2.8 2.4.9 3.6L5 7.8 1.9 9.7l.9-3.6L0 3.7l3.6-.3z",
  "M3.5 .5h3v3h3v3h-3v3h-3v-3h-3v-3h3z",
  "M5 9.5 .2 1h9.6z",
  "M5 .5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9m0 2a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5",
];

/**
 * The value of `data-colour` that gives an element a seat's colour.
 * @param {number} seat
 */
export function colourOf(seat) {
  return seat % COLOURS;
}

/**
 * A seat's mark. Marks shift when the colours come round again, so 64 seats all differ.
 * @param {number} seat
 */
export function mark(seat) {
  const d = MARKS[(seat + Math.floor(seat / COLOURS)) % MARKS.length];
  return svg(
    "svg",
    { class: "mark", viewBox: "0 0 10 10", "aria-hidden": "true" },
    svg("path", { d }),
  );
}

/**
 * A seat's mark on its colour.
 * @param {number} seat
 */
export function badge(seat) {
  return html("span", { class: "badge", "data-colour": colourOf(seat) }, mark(seat));
}
