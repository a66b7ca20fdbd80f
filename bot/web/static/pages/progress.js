/** The page with the player's share of par over time, and their puzzle level. */

import { html, svg } from "../common/dom.js";
import { t } from "../common/texts.js";

/** @import { Page } from "./pages.js" */
/** @import { Plot } from "../protocol.js" */

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 312, 10, 150];
const RULED = [0, 25, 50, 75, 100];

/** @type {Page} */
export const progressPage = {
  title: () => t("web-my-progress"),
  request: () => ({ type: "progress" }),
  draw: ({ progress }) => [
    progress?.plot && figure(progress.plot),
    ...(progress?.notes ?? []).map((text) => html("p", {}, text)),
  ],
};

/** @param {Plot} plot */
function figure({ title, values, trend, first, last }) {
  const top = Math.max(100, ...values);
  /** @param {number} at */
  const x = (at) => LEFT + ((RIGHT - LEFT) * at) / (values.length - 1);
  /** @param {number} percent */
  const y = (percent) => BOTTOM - ((BOTTOM - TOP) * percent) / top;
  const picture = svg(
    "svg",
    { viewBox: "0 0 320 172", role: "img", "aria-label": `${values.join("%, ")}%` },
    ...RULED.flatMap((percent) => [
      svg("path", { d: `M${LEFT},${y(percent)}H${RIGHT}` }),
      svg("text", { x: LEFT - 8, y: y(percent) + 4, "text-anchor": "end" }, `${percent}%`),
    ]),
    svg("text", { x: LEFT, y: BOTTOM + 18 }, first),
    svg("text", { x: RIGHT, y: BOTTOM + 18, "text-anchor": "end" }, last),
    ...values.map((value, at) => svg("circle", { cx: x(at), cy: y(value), r: 3.5 })),
    svg("polyline", { points: trend.map((value, at) => `${x(at)},${y(value)}`).join(" ") }),
  );
  return html(
    "figure",
    { class: "plot", "data-colour": 0 },
    html("figcaption", {}, title),
    picture,
  );
}
