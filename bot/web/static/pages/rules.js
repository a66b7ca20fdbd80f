/** The page with the rules, the five shapes and the ways to move. */

import { cellAt, centre, closed } from "../board/geometry.js";
import { colourOf } from "../board/seats.js";
import { html, svg } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { t } from "../common/texts.js";
import { isFree } from "../game/freedom.js";
import { start } from "../server/requests.js";

/** @import { Page } from "./pages.js" */
/** @import { Rules } from "../protocol.js" */

const SIZE = 5;

/** @type {Page} */
export const rulesPage = {
  title: () => t("button-rules"),
  request: () => ({ type: "rules" }),
  draw: ({ rules }) => [
    isFree() &&
      entry("tutorial", t("web-tutorial"), () => start({ type: "tutorial" }), { primary: true }),
    html("div", { class: "shapes" }, ...(rules?.shapes ?? []).map(figure)),
    ...(rules?.paragraphs ?? []).map((text) => html("p", {}, text)),
    html("h3", {}, t("web-moving")),
    ...[t("web-by-drag"), t("web-by-taps"), t("web-by-keys")].map((text) => html("p", {}, text)),
  ],
};

/**
 * @param {Rules["shapes"][number]} example
 * @param {number} index
 */
function figure({ name, cells }, index) {
  const tiles = Array.from({ length: SIZE * SIZE }, (_, at) => {
    const [x, y] = [at % SIZE, Math.floor(at / SIZE)];
    const used = cells.includes(cellAt({ x, y }));
    return svg("rect", {
      x: x - 0.45,
      y: y - 0.45,
      width: 0.9,
      height: 0.9,
      rx: 0.16,
      "data-used": used,
    });
  });
  const points = closed(cells)
    .map(centre)
    .map(({ x, y }) => `${x},${y}`)
    .join(" ");
  const attributes = { viewBox: `-.5 -.5 ${SIZE} ${SIZE}`, "aria-hidden": "true" };
  const picture = svg("svg", attributes, ...tiles, svg("polyline", { points }));
  return html("figure", { "data-colour": colourOf(index) }, picture, html("figcaption", {}, name));
}
