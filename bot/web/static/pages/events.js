/** The list of contests and tournaments, at `#/events`, with what an admin can do here. */

import { html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { loaded, t } from "../common/texts.js";
import { isOn } from "../race/race.js";
import { go } from "../routes.js";
import { ask, connection } from "../server/requests.js";
import { openEnterGroup, openNewContest, openNewTournament } from "../sheets/events.js";
import { changed, state } from "../state.js";

/** @import { Page } from "./pages.js" */
/** @import { EventRow, Moment } from "../protocol.js" */

let wasAdmin = false;
/** The route for which that was asked. */
let askedFor = /** @type {object | undefined} */ (undefined);

/** @type {Page} */
export const eventsPage = {
  title: () => t("web-events"),
  request: () => ({ type: "events" }),
  draw: ({ events = [] }) => [
    events.length
      ? html("section", {}, ...events.map(eventRow))
      : html("p", { class: "muted" }, t("web-events-none")),
    ...organising(events),
    ...(isAdmin() ? underWay() : []),
  ],
};

/** Whether the player is an admin here. It is asked once a screen, since a platform answers it. */
export function isAdmin() {
  if (askedFor !== state.route) {
    askedFor = state.route;
    connection.request({ type: "role" }).then(({ admin = false }) => {
      wasAdmin = admin;
      changed();
    });
  }
  return wasAdmin;
}

/** @param {EventRow} event */
export function eventRow({ code, title, moment }) {
  return entry("cup", title, () => go(`scores/${code}`), { detail: momentText(moment) });
}

/** @param {Moment | null} moment */
export function momentText(moment) {
  if (!moment) return "";
  /** @type {Intl.DateTimeFormatOptions} */
  const shown = { weekday: "short", day: "numeric", month: "short", hour: "numeric" };
  const when = new Date(moment.at * 1000).toLocaleString(loaded.language, {
    ...shown,
    minute: "2-digit",
  });
  return moment.what === "pairs" ? "" : `${t(`web-moment-${moment.what}`)} ${when}`;
}

/** @param {EventRow[]} events */
function organising(events) {
  const { can, private: isOwnChat, secret } = state.welcome ?? {};
  const hasTournament = events.some(({ blocks }) => blocks);
  const mayOpen = !isOwnChat && !hasTournament && (can?.start || isAdmin());
  return [
    isAdmin() && entry("new", t("web-new-contest"), openNewContest),
    mayOpen && entry("duel", t("web-new-tournament"), openNewTournament),
    isAdmin() && !isOwnChat && entry("next", t("web-enter-group"), openEnterGroup),
    isAdmin() && !!secret && entry("invite", t("web-guests"), () => go("guests")),
  ];
}

/** An admin's ways to start and stop what others have begun. */
function underWay() {
  const { race, games, boards } = state;
  const { shared } = games;
  const live = [...boards, ...(shared?.state === "live" && !shared.contest ? [shared] : [])];
  /**
   * @param {number} game
   * @param {string} detail
   */
  const stop = (game, detail) =>
    entry("stop", t("web-do-stop"), () => ask({ type: "stop", game }), { detail });
  const rows = live.map((game) => stop(game.id, "label" in game ? game.label : game.heading.title));
  if (race && isOn(race)) rows.unshift(stop(race.id, race.title));
  if (race?.stage === "lobby" && !race.starts) {
    const begin = () => ask({ type: "go", game: race.id });
    rows.unshift(entry("race", t("button-go"), begin, { detail: race.title }));
  }
  return rows.length ? [html("section", {}, html("h3", {}, t("web-under-way")), ...rows)] : [];
}
