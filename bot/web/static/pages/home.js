/** Home: what waits for the player, what to play next, and the ways to everything else. */

import { html } from "../common/dom.js";
import { entry, iconButton } from "../common/entry.js";
import { t } from "../common/texts.js";
import { isFree, mayDuel, mayOpenRace, mayStartShared } from "../game/freedom.js";
import { go } from "../routes.js";
import { start } from "../server/requests.js";
import { openInvitation } from "../sheets/invitation.js";
import { openSettings } from "../sheets/settings.js";
import { newGame, nextBoardName, openDuel, openNewGame, openRace } from "../sheets/setup.js";
import { myDuel, runningRush, state } from "../state.js";
import { invitationsSection } from "./contest.js";
import { eventRow } from "./events.js";
import { gameRow } from "./history.js";
import { placesSection } from "./places.js";

/** @import { Page } from "./pages.js" */
/** @import { CalendarDay, Elsewhere, Game, Home } from "../protocol.js" */

/** @type {Page} */
export const homePage = {
  title: () => t("web-home"),
  request: () => ({ type: "home" }),
  draw: ({ home }) =>
    home
      ? [
          ...waiting(home),
          eventsSection(home),
          ...toPlay(home),
          invitationsSection(home),
          recent(home),
          placesSection(),
          more(),
        ]
      : [],
};

/**
 * The games that are under way. A quick duel, a race and a rush have alerts, and today's daily and
 * an invitation's copy have rows further down.
 * @param {Home} home
 */
function waiting({ today, training }) {
  const { games, boards } = state;
  const duels = state.room.elsewhere.filter(({ slow, linked }) => slow || linked);
  const told = [myDuel()?.id, runningRush()?.id, today?.game, ...duels.map(({ id }) => id)];
  const rows = [games.own, games.shared].flatMap((game) =>
    game && game.state !== "over" && !game.closes && !game.contest && !told.includes(game.id)
      ? [liveRow(game)]
      : [],
  );
  rows.push(...duels.map(duelRow));
  const mode = training.open;
  if (mode && isFree() && !(games.own?.kind === "puzzle" && games.own.state !== "over")) {
    const resume = () => start({ type: "puzzle", mode });
    rows.push(entry("puzzle", t("web-puzzle-resume"), resume, { detail: t(`mode-${mode}`) }));
  }
  for (const { id, kind, label } of boards.filter(({ id }) => !told.includes(id))) {
    const name = kind === "shared" ? t("web-to-shared") : t("web-duel");
    rows.push(
      entry(kind === "shared" ? "board" : "duel", name, () => go(`game/${id}`), { detail: label }),
    );
  }
  return rows.length
    ? [html("section", { class: "waiting" }, html("h3", {}, t("web-under-way")), ...rows)]
    : [];
}

/** @param {Elsewhere} duel */
function duelRow({ id, rival, due }) {
  const detail = due ? t("web-your-turn") : t("web-their-turn", { name: rival });
  return entry("duel", t("web-duel-with", { name: rival }), () => go(`game/${id}`), { detail });
}

/** @param {Game} game */
function liveRow({ id, kind, heading, players }) {
  const open = () => go(`game/${id}`);
  if (kind === "duel") {
    return entry("duel", t("web-duel"), open, {
      detail: players.map(({ name }) => name).join(" – "),
    });
  }
  if (kind !== "shared") return entry("replay", heading.title, open, { detail: heading.details });
  return entry("board", t("web-to-shared"), open, { detail: heading.title, primary: true });
}

/** @param {Home} home */
function toPlay({ today, streak, training }) {
  const { can } = state.welcome ?? {};
  const level = t("web-puzzle-level", { level: training.level, top: training.top });
  const primary = state.games.shared?.state !== "live";
  return [
    mayStartShared() &&
      html(
        "div",
        { class: "pair" },
        entry("new", t("button-menu"), newGame, { detail: nextBoardName(), primary }),
        iconButton("options", t("web-other-board"), openNewGame),
      ),
    today &&
      html(
        "div",
        { class: "pair" },
        daily(today, streak),
        iconButton("daily", t("web-past-days"), () => go("days")),
      ),
    entry("puzzle", t("web-puzzles"), () => go("puzzles"), { detail: level }),
    html(
      "div",
      { class: "tiles" },
      mayDuel() && entry("duel", t("web-duel"), openDuel),
      mayOpenRace() && entry("race", t("web-race"), openRace),
      entry("cup", t("web-events"), () => go("events")),
      can?.invite && entry("invite", t("web-invite"), openInvitation),
    ),
  ];
}

/**
 * @param {CalendarDay} today
 * @param {number} streak
 */
function daily({ mode, game, result }, streak) {
  const stage = result
    ? t("web-points", { count: result.points ?? 0 })
    : game && t("web-under-way");
  const detail = [stage || t(`mode-${mode}`), streak && t("web-streak", { count: streak })];
  const open = () =>
    game && (result || !isFree()) ? go(`game/${game}`) : start({ type: "daily" });
  const row = entry("sun", t("button-daily"), open, {
    detail: detail.filter(Boolean).join(" · "),
    figure: typeof result?.percent === "number" && html("b", {}, `${result.percent}%`),
  });
  row.disabled = !game && !isFree();
  return row;
}

/** @param {Home} home */
function eventsSection({ events }) {
  const heading = html("h3", {}, t("web-events"));
  return (
    events.length > 0 && html("section", { class: "events" }, heading, ...events.map(eventRow))
  );
}

/** @param {Home} home */
function recent({ recent }) {
  if (!recent.length) return undefined;
  return html(
    "section",
    { class: "recent" },
    html("h3", {}, t("web-recent")),
    ...recent.map(gameRow),
    entry("history", t("web-history"), () => go("history")),
  );
}

function more() {
  return html(
    "div",
    { class: "tiles more" },
    entry("leaders", t("button-leaderboard"), () => go("table")),
    entry("rules", t("button-rules"), () => go("rules")),
    entry("settings", t("web-settings"), openSettings),
  );
}
