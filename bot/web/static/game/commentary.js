/** What is said beside the board: the working, an answer, the task or the result. */

import { fits, working } from "../board/arithmetic.js";
import { html, part, refresh, set } from "../common/dom.js";
import { t } from "../common/texts.js";
import { remark, reviewGuide } from "../review/review.js";
import { shownGame, state } from "../state.js";

/** @import { Picker } from "../board/picker.js" */
/** @import { Game, Result } from "../protocol.js" */

/**
 * @param {Picker} picker
 * @param {number[]} digits
 */
export function drawTally({ game, manner }, digits) {
  const shown = game && digits.length > 0;
  set(part("tally"), { "data-fits": shown && manner !== "leaving" && fits(game, digits) });
  refresh(
    part("tally"),
    shown && (manner === "leaving" ? t("web-lift-cancels") : working(game, digits)),
  );
}

/** @param {number[]} [example] The digits of the move that is traced for a first visitor. */
export function drawCommentary(example) {
  const game = shownGame();
  const { review, notice } = state;
  const result = review ? undefined : game?.result;
  // A phone has room for the result or for the last move, and the board shows the move.
  const answer = result && notice.isNews ? "" : notice.text;
  const said = review ? remark() : answer;
  set(part("commentary"), { "aria-label": t("web-talk") });
  set(part("notice"), { "data-tone": notice.tone, "aria-live": review && "polite" });
  refresh(part("notice"), said);
  set(part("guide"), {
    "data-kind": game?.kind,
    "data-crowded": Boolean(game?.status) && !game?.moves.length,
  });
  if (result) refresh(part("guide"), ...outcome(result, game?.kind === "duel"));
  else if (review) refresh(part("guide"), ...reviewGuide());
  else refresh(part("guide"), ...(game ? task(game, example) : []));
}

/**
 * @param {Game} game
 * @param {number[]} [example]
 */
function task(game, example) {
  const lesson = game.kind === "tutorial";
  const hint = lesson ? state.lessonHint : game.hint;
  const mover = game.players.find(({ id }) => id === game.turn?.player);
  const yours = mover?.id === state.welcome?.you.id;
  const turn = yours ? t("web-your-turn") : mover && t("web-their-turn", { name: mover.name });
  const twice = (game.turn?.left ?? 1) > 1 ? ` ${t("web-turn-twice")}` : "";
  const aim = game.state === "live" && game.puzzle?.task;
  const rule = game.state === "paused" ? t("web-paused") : game.rule;
  return [
    example && !state.notice.text && html("p", { class: "example" }, working(game, example)),
    turn && html("p", { class: "turn", "data-yours": yours }, turn + twice),
    ...(game.turn?.warnings ?? []).map((text) => html("p", { class: "hint" }, text)),
    game.status && html("p", { class: "status" }, game.status),
    aim && html("p", { class: "task" }, aim),
    hint?.text && html("p", { class: "hint" }, hint.text),
    html("p", { class: lesson ? "" : "muted" }, rule),
    state.learning && game.example && html("p", { class: "muted sample" }, game.example),
    state.learning && !lesson && html("p", { class: "muted" }, t("web-how")),
  ];
}

/**
 * @param {Result} result
 * @param {boolean} rivals They take points from each other, so have no share of par in common.
 */
function outcome({ text, points, par, hinted }, rivals) {
  /**
   * @param {string} figure
   * @param {string} label
   */
  const tile = (figure, label) => html("p", {}, html("b", {}, figure), label);
  const figures =
    par &&
    !rivals &&
    html(
      "div",
      { class: "beside-par" },
      tile(`${points}`, t("web-result-points", { count: points })),
      tile(`${par.points}`, par.proven ? t("web-par-proven") : t("web-par-found")),
      tile(`${par.percent}%`, hinted ? t("web-of-par-hinted") : t("web-of-par")),
    );
  return [figures, html("p", { class: "result" }, text)];
}
