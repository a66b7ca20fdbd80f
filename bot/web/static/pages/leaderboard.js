/** The leaderboards, at `#/table/WHICH/WHEN/PAGE`. A season's `WHEN` is its Monday. */

import { html, on } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { t } from "../common/texts.js";
import { go } from "../routes.js";
import { state } from "../state.js";
import { numberIn, pager } from "./parts.js";

/** @import { Page } from "./pages.js" */
/** @import { Day, Leaderboard, Row, Span } from "../protocol.js" */

const ORDERS = /** @type {const} */ (["cells", "points", "wins"]);
const KINDS = /** @type {const} */ (["duels", "races", "rush", "daily"]);
const OF_THE_DAILY = ["daily", "season", "champions"];

/** @type {Page} */
export const tablePage = {
  title: () => t("button-leaderboard"),
  request([which, when = "all", number]) {
    const page = numberIn(number);
    if (which === "champions") return { type: "season", which, page };
    if (which === "season") return { type: "season", monday: when === "all" ? null : when, page };
    const table = KINDS.find((each) => each === which);
    if (table) return { type: "leaderboard", table, page };
    const order = ORDERS.find((each) => each === which);
    const mode = state.welcome?.choices.modes.find((each) => each === which);
    return { type: "leaderboard", order, mode, period: /** @type {Span} */ (when), page };
  },
  draw: ({ leaderboard }, [which = "cells", when = "all"]) =>
    leaderboard ? draw(leaderboard, which, when) : [],
};

/**
 * @param {Leaderboard} leaderboard
 * @param {string} which
 * @param {string} when
 */
function draw({ rows, empty, page, pages, periods, notes, footnotes, season }, which, when) {
  const games = [
    ...ORDERS.map((each) => [each, `${t("web-table-scores")} ${t(`order-${each}`)}`]),
    ...(state.welcome?.choices.modes ?? []).map((each) => [each, t(`mode-${each}`)]),
  ];
  const others = [...KINDS, "season", "champions"]
    .filter((each) => state.welcome?.can.daily || !OF_THE_DAILY.includes(each))
    .map((each) => [each, t(`web-table-${each}`)]);
  /** @param {string} table */
  const hasPeriods = (table) => games.some(([each]) => each === table);
  /** @param {string} table */
  const turn = (table) =>
    go(`table/${table}/${hasPeriods(table) && hasPeriods(which) ? when : "all"}`);
  const spans = periods.map((each) => [each, t(`period-${each}`)]);
  return [
    select(t("web-table"), [...games, ...others], which, turn),
    hasPeriods(which) &&
      select(t("web-period"), spans, when, (span) => go(`table/${which}/${span}`)),
    season &&
      pager(
        [t("web-season-earlier"), !!season.earlier && `table/season/${season.earlier}`],
        [t("web-season-later"), !!season.later && `table/season/${season.later}`],
      ),
    html(
      "div",
      { class: "standings" },
      ...notes.map((note) => html("div", { class: "note" }, note)),
      rows.length ? html("ol", {}, ...rows.map(standingRow)) : html("p", { class: "muted" }, empty),
      ...footnotes.map((note) => html("div", { class: "note muted" }, note)),
    ),
    pager(
      [t("web-page-previous"), page > 0 && `table/${which}/${when}/${page - 1}`],
      [t("web-page-next"), page + 1 < pages && `table/${which}/${when}/${page + 1}`],
    ),
    which === "races" && entry("race", t("web-past-races"), () => go("races")),
  ];
}

/**
 * @param {string} label
 * @param {string[][]} options Each is a value and its name.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function select(label, options, chosen, choose) {
  const nodes = options.map(([value, name]) =>
    html("option", { value, selected: value === chosen }, name),
  );
  const field = on("change", html("select", { "aria-label": label }, ...nodes), ({ value }) =>
    choose(value),
  );
  return html("div", { class: "filter" }, field);
}

/** @param {Day} day */
function dayChip({ name, worth, counts }) {
  const figure = html(counts ? "strong" : "span", {}, worth ? `${worth}` : "–");
  return html("span", { class: counts ? undefined : "muted" }, html("small", {}, name), figure);
}

/** @param {Omit<Row, "figures" | "days"> & {days?: Day[] | null}} entry */
export function standingRow({ place, name, you, text, days }) {
  return html(
    "li",
    { "aria-current": you && "true" },
    html("b", {}, `${place || ""}`),
    html("bdi", { class: "name" }, name),
    html("span", { class: days ? "score" : "muted" }, text),
    days && html("span", { class: "days" }, ...days.map(dayChip)),
  );
}
