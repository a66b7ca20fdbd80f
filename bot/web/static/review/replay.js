/** Steps through a finished game, or the solver's, on the board. */

import { owners } from "../board/board.js";
import { button, fill, html, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { t } from "../common/texts.js";
import { goUp } from "../routes.js";
import { state } from "../state.js";
import { shownGoal, stepTo } from "./review.js";

/** @import { Position } from "../board/board.js" */

const slider = html("input", { type: "range", min: 0 });
const counter = html("span", { class: "counter", "aria-hidden": "true" });
slider.addEventListener("input", () => stepTo(slider.valueAsNumber));

/**
 * The replay's position at its step, with the scores of that moment.
 * @returns {Position | undefined}
 */
export function reviewedPosition() {
  if (!state.review) return undefined;
  const { replay, step } = state.review;
  const moves = replay.moves.slice(0, step);
  const owned = [...owners(moves).values()];
  const players = replay.players.map((player) => ({
    ...player,
    cells: owned.filter((id) => id === player.id).length,
    points: moves.reduce((sum, move) => sum + (move.player === player.id ? move.points : 0), 0),
  }));
  return { ...replay, moves, players, goal: shownGoal() };
}

/**
 * Puts the replay's controls in a node, once, so that the slider can be held while it moves.
 * @param {HTMLElement} node
 */
export function replayControls(node) {
  if (!state.review) return;
  const { replay, step } = state.review;
  set(slider, { max: replay.moves.length, "aria-label": t("web-replay-step") });
  slider.valueAsNumber = step;
  counter.textContent = `${step} / ${replay.moves.length}`;
  if (node.contains(slider)) return;
  /** @param {number} steps */
  const by = (steps) => () => stepTo(slider.valueAsNumber + steps);
  fill(
    node,
    button(
      { class: "square", "aria-label": t("web-replay-previous"), "data-repeats": true },
      by(-1),
      icon("previous"),
    ),
    html("div", { class: "timeline" }, slider, counter),
    button(
      { class: "square primary", "aria-label": t("web-replay-next"), "data-repeats": true },
      by(1),
      icon("next"),
    ),
    button({ class: "square", "aria-label": t("web-replay-close") }, goUp, icon("close")),
  );
  slider.focus();
}
