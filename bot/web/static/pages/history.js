/** The lists of the player's finished games and of the place's past races. */

import { html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { t } from "../common/texts.js";
import { go } from "../routes.js";
import { dateText, numberIn, pager } from "./parts.js";

/** @import { Page } from "./pages.js" */
/** @import { Icon } from "../common/icons.js" */
/** @import { History, HistoryRow, Kind, PastRace, PastRaces } from "../protocol.js" */

/** @type {Record<Kind, Icon>} */
const ICONS = {
  shared: "board",
  duel: "duel",
  tutorial: "tutorial",
  daily: "sun",
  practice: "daily",
  race: "race",
  contest: "invite",
  puzzle: "puzzle",
  rush: "rush",
};

/** @type {Page} */
export const historyPage = {
  title: () => t("web-history"),
  request: ([start]) => ({ type: "history", start: numberIn(start) }),
  draw: ({ history }) => [
    html(
      "div",
      { class: "tiles" },
      entry("progress", t("web-my-progress"), () => go("progress")),
      entry("race", t("web-past-races"), () => go("races")),
    ),
    ...(history ? list("history", history, history.rows.map(gameRow), t("web-history-empty")) : []),
  ],
};

/** @type {Page} */
export const racesPage = {
  title: () => t("web-past-races"),
  request: ([start]) => ({ type: "races", start: numberIn(start) }),
  draw: ({ races }) =>
    races ? list("races", races, races.rows.map(raceRow), t("web-races-empty")) : [],
};

/**
 * @param {string} screen
 * @param {History | PastRaces} page
 * @param {HTMLElement[]} rows
 * @param {string} empty
 */
function list(screen, { newer, older }, rows, empty) {
  return [
    rows.length ? html("section", {}, ...rows) : html("p", { class: "empty" }, empty),
    pager(
      [t("web-newer"), newer !== null && `${screen}/${newer}`],
      [t("web-older"), older !== null && `${screen}/${older}`],
    ),
  ];
}

/** @param {HistoryRow} row */
export function gameRow({ id, race, kind, day, label, outcome, points, percent }) {
  const facts = [dateText(day), outcome, points !== null && t("web-points", { count: points })];
  const share = html("small", {}, " ", t("web-of-par"));
  return entry(ICONS[kind], label, () => go(race ? `race/${race}` : `game/${id}`), {
    detail: facts.filter(Boolean).join(" · "),
    figure: percent !== null && html("b", {}, " ", `${percent}%`, share),
  });
}

/** @param {PastRace} race */
function raceRow({ id, day, title, verdict, count }) {
  const detail = [dateText(day), t("web-race-count", { count }), verdict].join(" · ");
  return entry("race", title, () => go(`race/${id}`), { detail });
}
