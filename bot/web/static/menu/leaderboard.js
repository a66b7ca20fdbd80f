/** The sheet with the leaderboards. */

import { button, fill, html, refresh, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { choice, openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { ask } from "../server/requests.js";
import { state } from "../state.js";

/** @import { Day, GetLeaderboard, GetSeason, Leaderboard, Mode, Row } from "../protocol.js" */
/** @typedef {Omit<GetLeaderboard, "table"> & {table?: GetLeaderboard["table"] | "season", which?: GetSeason["which"]}} Chosen */

/** @param {NonNullable<GetLeaderboard["table"]>} shown The table that it opens at. */
export async function openLeaderboard(shown = "scores") {
  /** @type {Chosen} */
  const query = { type: "leaderboard", table: shown, period: "all", order: "cells" };
  const first = (await ask(request(query)))?.leaderboard;
  if (!first || !state.welcome) return;
  const standings = html("div", { class: "standings", "aria-live": "polite" });
  const pager = html("div", { class: "answers" });

  /** @param {Partial<Chosen>} change */
  async function load(change) {
    Object.assign(query, { page: 0 }, change);
    set(filters, { hidden: query.table !== "scores" });
    set(seasons, { hidden: query.table !== "season" });
    const reply = await ask(request(query));
    if (reply?.leaderboard) show(reply.leaderboard);
  }

  /** @param {Leaderboard} leaderboard */
  function show({ rows, empty, page, pages, notes, footnotes }) {
    fill(
      standings,
      ...notes.map((note) => html("div", { class: "note" }, note)),
      rows.length ? html("ol", {}, ...rows.map(row)) : html("p", { class: "muted" }, empty),
      ...footnotes.map((note) => html("div", { class: "note muted" }, note)),
    );
    /** @param {number} by */
    const turn = (by) => () => load({ page: (query.page ?? 0) + by });
    set(pager, { hidden: pages < 2 });
    refresh(
      pager,
      button(
        { "aria-label": t("web-page-previous"), disabled: page === 0 },
        turn(-1),
        icon("previous"),
      ),
      button(
        { "aria-label": t("web-page-next"), disabled: page + 1 >= pages },
        turn(1),
        icon("next"),
      ),
    );
  }

  const filters = html(
    "div",
    { class: "filters", hidden: shown !== "scores" },
    choice({
      legend: t("web-period"),
      values: first.periods,
      chosen: "all",
      label: (period) => t(`period-${period}`),
      choose: (period) => load({ period }),
    }),
    choice({
      legend: t("web-order"),
      values: /** @type {const} */ (["cells", "points", "wins"]),
      chosen: "cells",
      label: (order) => t(`order-${order}`),
      choose: (order) => load({ order }),
    }),
    choice({
      legend: t("web-mode"),
      values: /** @type {(Mode | "")[]} */ (["", ...state.welcome.choices.modes]),
      chosen: "",
      label: (mode) => (mode ? t(`mode-${mode}`) : t("web-any-mode")),
      choose: (mode) => load({ mode: mode || undefined }),
    }),
  );
  const seasons = html(
    "div",
    { class: "filters", hidden: true },
    choice({
      legend: t("web-table-season"),
      values: /** @type {const} */ (["current", "last", "champions"]),
      chosen: "current",
      label: (which) => t(`which-season-${which}`),
      choose: (which) => load({ which }),
    }),
  );
  const ofTheDaily = /** @type {const} */ (["daily", "season"]);
  const tables = choice({
    legend: t("web-table"),
    values: /** @type {const} */ ([
      "scores",
      "duels",
      "races",
      "rush",
      ...(state.welcome.can.daily ? ofTheDaily : []),
    ]),
    chosen: shown,
    label: (table) => t(`web-table-${table}`),
    choose: (table) => load({ table }),
  });
  show(first);
  openSheet(
    t("button-leaderboard"),
    html("div", { class: "leaderboard" }, tables, filters, seasons, standings, pager),
  );
}

/**
 * Leaves out the choices that belong to other tables.
 * @param {Chosen} chosen
 * @returns {GetLeaderboard | GetSeason}
 */
function request({ table, which, page, ...filters }) {
  if (table === "season") return { type: "season", which, page };
  return { ...(table === "scores" && filters), type: "leaderboard", table, page };
}

/** @param {Day} day */
function dayChip({ name, worth, counts }) {
  const figure = html(counts ? "strong" : "span", {}, worth ? `${worth}` : "–");
  return html("span", { class: counts ? undefined : "muted" }, html("small", {}, name), figure);
}

/** @param {Row} entry */
function row({ place, name, you, text, days }) {
  return html(
    "li",
    { "aria-current": you && "true" },
    html("b", {}, `${place}`),
    html("bdi", { class: "name" }, name),
    html("span", { class: days ? "score" : "muted" }, text),
    days && html("span", { class: "days" }, ...days.map(dayChip)),
  );
}
