/** An event's table, at `#/scores/CODE/PAGE`, and its games to review, at `#/copies/CODE/PAGE`. */

import { button, html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { choice } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { isFree } from "../game/freedom.js";
import { go } from "../routes.js";
import { start } from "../server/requests.js";
import { eventsPage, isAdmin, momentText } from "./events.js";
import { standingRow } from "./leaderboard.js";
import { askAndReload } from "./pages.js";
import { numberIn, pager } from "./parts.js";

/** @import { Page } from "./pages.js" */
/** @import { Contest, EventAction, Pair, Team } from "../protocol.js" */

const RELOAD_SECONDS = 8;

/** @type {Page} */
export const scoresPage = {
  title: (reply) => (reply?.contest?.organised ? eventsPage.title() : t("web-table")),
  request: ([code = "", page]) => ({ type: "contest", code, page: numberIn(page) }),
  draw: ({ contest }) => (contest ? table(contest) : []),
  lasts: ({ contest }) => contest?.organised && contest.live && RELOAD_SECONDS,
};

/** @type {Page} */
export const copiesPage = {
  title: () => t("button-review"),
  request: ([code = "", page]) => ({ type: "copies", code, page: numberIn(page) }),
  draw({ copies }, [code, number]) {
    const page = numberIn(number);
    const rows = (copies?.rows ?? []).map(({ game, name, text }) =>
      entry("review", name, () => go(`game/${game}/review`), { detail: text }),
    );
    return [
      html("section", {}, ...rows),
      pager(
        [t("web-page-previous"), page > 0 && `copies/${code}/${page - 1}`],
        [t("web-page-next"), !!copies?.more && `copies/${code}/${page + 1}`],
      ),
    ];
  },
};

/** @param {Contest} contest */
function table(contest) {
  const { code, title, status, moment, notes, rows, teams, page, pages, duels } = contest;
  const actions = [
    ...contest.actions,
    ...(contest.admins.length && isAdmin() ? contest.admins : []),
  ];
  const buttons = actions.map((action) => actionButton(action, code));
  const projector = () => go(`projector/${code}`);
  return [
    html(
      "div",
      { class: "standings" },
      html("div", { class: "note" }, title),
      ...[momentText(moment), status].map((said) => said && html("div", { class: "note" }, said)),
    ),
    teamChoice(contest),
    ...buttons.filter((each) => each?.matches(".primary")),
    html(
      "div",
      { class: "standings" },
      teams.length > 0 && html("ol", { class: "teams" }, ...teamRows(contest)),
      rows.length > 0 && html("ol", {}, ...rows.map(standingRow)),
      ...notes.map((note) => html("div", { class: "note muted" }, note)),
    ),
    pager(
      [t("web-page-previous"), page > 0 && `scores/${code}/${page - 1}`],
      [t("web-page-next"), page + 1 < pages && `scores/${code}/${page + 1}`],
    ),
    html(
      "div",
      { class: "answers" },
      ...buttons.filter((each) => !each?.matches(".primary")),
      contest.organised && button({}, projector, t("web-projector")),
    ),
    duels.length > 0 && html("section", {}, html("h3", {}, t("web-duels")), ...duels.map(duelRow)),
  ];
}

/**
 * @param {EventAction} action
 * @param {string} code
 */
function actionButton(action, code) {
  const label = t(`web-event-${action}`);
  if (action === "copies") return button({}, () => go(`copies/${code}`), label);
  if (action === "enter") {
    const enter = () => start({ type: "enter", code });
    return isFree() ? button({ class: "primary" }, enter, label) : undefined;
  }
  const type = action === "sign-up" || action === "check-in" ? "enter" : action;
  const primary = type === "enter" || type === "begin";
  return button({ class: primary && "primary" }, () => askAndReload({ type, code }), label);
}

/** @param {Contest} contest */
function teamChoice({ code, choices, team }) {
  if (!choices.length) return undefined;
  return choice({
    legend: t("web-your-team"),
    values: choices,
    chosen: team ?? "",
    label: String,
    choose: (chosen) => askAndReload({ type: "team", code, team: chosen }),
  });
}

/** @param {Contest} contest */
function teamRows({ teams, team }) {
  return teams.map(({ name, points, players }) => {
    const text = `${t("web-points", { count: points })} · ${t("web-players", { count: players })}`;
    return standingRow({ place: placeAmong(teams, points), name, you: name === team, text });
  });
}

/**
 * Level teams share a place.
 * @param {Team[]} teams
 * @param {number} score
 */
export function placeAmong(teams, score) {
  return teams.findIndex(({ points }) => points === score) + 1;
}

/** @param {Pair} pair */
function duelRow({ game, names, live }) {
  const detail = live ? t("web-race-watch") : t("web-to-result");
  return entry("duel", names, () => go(`game/${game}`), { detail });
}
