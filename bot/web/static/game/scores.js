/** The players' scores, a duel's clock, and the list of moves. */

import { badge, colourOf } from "../board/seats.js";
import { html, part, refresh, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { t } from "../common/texts.js";
import { puzzleFigures } from "../puzzles/puzzles.js";
import { onTheClock, secondsUntil, URGENT_SECONDS } from "../race/race.js";
import { nameOf, rivals } from "../race/screen.js";
import { chart, shownGoal } from "../review/review.js";
import { shownGame, state } from "../state.js";

/** @import { Position } from "../board/board.js" */
/** @import { Game, Seat } from "../protocol.js" */

const LISTED_MOVES = 40;

setInterval(tick, 250);

/**
 * @param {Position | undefined} position
 * @param {Game | undefined} live
 */
export function drawScores(position, live) {
  set(part("scores"), { "aria-label": t("web-scores") });
  if (live && state.route.id === state.race?.id && state.race.stage === "running") {
    refresh(part("scores"), ...rivals());
    return;
  }
  const plotted = chart();
  if (plotted) {
    refresh(part("scores"), plotted);
    return;
  }
  const game = shownGame();
  if (position && game?.puzzle) {
    refresh(part("scores"), ...puzzleFigures(game));
    tick();
    return;
  }
  const players = [...(position?.players ?? [])];
  // Duellists keep their sides, so that the clock is always in one of two places.
  if (shownGame()?.kind === "duel") players.sort((a, b) => a.seat - b.seat);
  const present = live?.kind === "shared" ? state.room.people : [];
  const people = live && state.welcome ? [state.welcome.you, ...present] : [];
  const waiting = people.filter(
    ({ id }, at) =>
      !live?.turn && ![...players, ...people.slice(0, at)].some((other) => other.id === id),
  );
  const host = live && present.length > 1 ? state.room.host : null;
  refresh(
    part("scores"),
    ...players.map((player) => score(player, live, host)),
    ...waiting.map(({ id, name }) =>
      html(
        "li",
        { "data-own": id === state.welcome?.you.id, "data-signed": id === host },
        html("span", { class: "badge" }),
        id === host && hostSign(),
        nameOf({ id, name }),
      ),
    ),
  );
  tick();
}

function hostSign() {
  return html("span", { role: "img", "aria-label": t("web-host"), title: t("web-host") }, "★");
}

/**
 * @param {Seat} player
 * @param {Game | undefined} live
 * @param {number | null} host
 */
function score({ id, name, seat, cells, points }, live, host) {
  const moving = live?.turn?.player === id;
  const { result, players = [] } = shownGame() ?? {};
  const won = !state.review && players.length > 1 && result?.winners.includes(id);
  const byCells = shownGoal() === "cells";
  const figures = [t("web-cells", { count: cells }), t("web-points", { count: points })];
  return html(
    "li",
    {
      "data-colour": colourOf(seat),
      "data-own": id === state.welcome?.you.id,
      "data-signed": id === host || won,
      "aria-current": moving && "true",
    },
    badge(seat),
    id === host && hostSign(),
    nameOf({ id, name }),
    won && html("span", { role: "img", "aria-label": t("web-winner") }, icon("cup")),
    moving && html("span", { class: "clock", role: "timer" }),
    html("b", { class: "figure", "aria-hidden": "true" }, `${byCells ? cells : points}`),
    html("span", { class: "figures" }, (byCells ? figures : figures.reverse()).join(" · ")),
  );
}

function tick() {
  const turn = shownGame()?.turn ?? shownGame()?.puzzle?.rush;
  const clock = part("scores").querySelector(".clock");
  if (!turn || !clock) return;
  const left = Math.min(turn.seconds, secondsUntil(turn.deadline));
  refresh(clock, onTheClock(left));
  set(clock, { "data-urgent": left <= URGENT_SECONDS });
  part("scores").style.setProperty("--time-left", `${left / turn.seconds}`);
}

/** @param {Position} [position] */
export function drawMoves(position) {
  const rows = (position?.moves ?? [])
    .slice(-LISTED_MOVES)
    .map(({ player, cells, shape, points }) => {
      const mover = position?.players.find(({ id }) => id === player);
      return html(
        "li",
        {},
        mover && badge(mover.seat),
        mover && html("bdi", { class: "unseen" }, mover.name),
        html("span", { class: "name" }, cells.join(" ")),
        html("span", { class: "muted" }, t(`shape-${shape}`)),
        !position?.given?.length && html("b", {}, `+${points}`),
      );
    });
  set(part("moves"), { "aria-label": t("web-moves"), hidden: !rows.length });
  refresh(part("moves"), ...rows.reverse());
}
