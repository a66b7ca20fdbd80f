/** Puzzles and the rush: giving up, the figures over their board, and what a move came to. */

import { announce } from "../common/announcer.js";
import { html } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { confirmed } from "../common/sheet.js";
import { haptic } from "../common/telegram.js";
import { t } from "../common/texts.js";
import { ask, endRush } from "../server/requests.js";
import { state } from "../state.js";

/** @import { Game, Rush } from "../protocol.js" */

/** @param {Game} game */
export function giveUpLabel({ puzzle }) {
  return puzzle?.rush ? t("button-endrush") : t("button-giveup");
}

/**
 * Gives a puzzle up or ends a rush. It asks first, unless nothing is lost.
 * @param {Game} game
 */
export async function giveUp(game) {
  const { id, ranked, puzzle } = game;
  if (puzzle?.rush) return endRush();
  if (ranked && !(await confirmed(t("web-puzzle-confirm"), giveUpLabel(game)))) return;
  ask({ type: "stop", game: id });
}

/**
 * A puzzle that was missed or given up, as it stood when it could still be done.
 * @param {Game | undefined} game
 */
export function beforeTheMiss(game) {
  return game?.puzzle?.wanted ? { ...game, moves: game.moves.slice(0, game.puzzle.sound) } : game;
}

/**
 * What stands in place of the players' scores.
 * @param {Game} game
 */
export function puzzleFigures({ puzzle, state: stage, moves }) {
  if (!puzzle || state.review) return [];
  if (puzzle.rush) return rushFigures(puzzle.rush, stage === "live");
  const steps = Array.from({ length: puzzle.moves }, (_, at) =>
    html("span", {
      "data-made": at < puzzle.sound,
      "data-missed": at >= puzzle.sound && at < moves.length,
    }),
  );
  const label = t("web-puzzle-moves", { made: moves.length, moves: puzzle.moves });
  return [html("li", { class: "count" }, label, html("span", { class: "steps" }, ...steps))];
}

/**
 * @param {Rush} rush
 * @param {boolean} running
 */
function rushFigures({ solved, misses, most }, running) {
  const crosses = Array.from({ length: most }, (_, at) =>
    html("span", { "data-missed": at < misses }, icon("close")),
  );
  const label = t("web-rush-misses", { misses, most });
  return [
    html("li", { class: "count" }, t("web-rush-solved"), html("b", {}, `${solved}`)),
    html("li", {}, html("span", { class: "misses", role: "img", "aria-label": label }, ...crosses)),
    running &&
      html(
        "li",
        { class: "count", "aria-current": "true", "data-colour": 0 },
        html("span", { class: "clock", role: "timer" }),
      ),
  ];
}

/**
 * Says how a rush's last puzzle went, since the next one has already taken its place.
 * @param {Game | null | undefined} old
 * @param {Game} game
 */
export function tellRushStep(old, game) {
  const [before, now] = [old?.puzzle?.rush, game.puzzle?.rush];
  if (!now || before?.id !== now.id) return;
  const missed = now.misses > before.misses;
  const text = missed ? t("web-rush-missed") : t("web-rush-hit");
  state.notice = { text, tone: missed ? "bad" : "good", since: Date.now(), isNews: true };
  haptic(missed ? "error" : "success");
  announce(text);
}
