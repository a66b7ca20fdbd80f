/** What a review adds to a replay: the points against par, the dear moves, and tries at them. */

import { announce } from "../common/announcer.js";
import { button, html, svg } from "../common/dom.js";
import { haptic } from "../common/telegram.js";
import { t } from "../common/texts.js";
import { ask } from "../server/requests.js";
import { notify, shownGame, state } from "../state.js";

/** @import { Mistake, DescribedMove } from "../protocol.js" */

const CHART = { width: 340, height: 54, margin: 5 };

/**
 * Turns to a step. One before the fork leads back from a better line to the game as it was played.
 * @param {number} step
 * @param {boolean} asPlayed
 */
export function stepTo(step, asPlayed = false) {
  const shown = state.review;
  if (!shown) return;
  if (shown.fork && (asPlayed || step < shown.fork.move)) {
    shown.replay = { ...shown.replay, moves: shown.fork.played };
    shown.fork = undefined;
  }
  shown.trying = undefined;
  shown.step = Math.min(shown.replay.moves.length, Math.max(0, step));
  notify("");
}

/** @param {Mistake} mistake */
function beginTrying(mistake) {
  stepTo(mistake.move - 1, true);
  if (state.review) state.review.trying = mistake;
  notify("");
}

/**
 * Plays other moves in place of the game's, from a mistake on.
 * @param {Mistake} mistake
 * @param {DescribedMove[]} line
 * @param {string} text
 */
function follow({ move }, line, text) {
  const shown = state.review;
  if (!shown) return;
  const played = shown.replay.moves;
  shown.fork = { move, played, text };
  shown.replay = { ...shown.replay, moves: [...played.slice(0, move - 1), ...line] };
  stepTo(move);
}

/**
 * Has the server judge a try, and tells whether it was better than the played move.
 * @param {number} game
 * @param {string[]} cells
 */
export async function tryMove(game, cells) {
  const mistake = state.review?.trying;
  const reply = mistake && (await ask({ type: "try", game, move: mistake.move, cells }));
  if (!reply?.line || mistake !== state.review?.trying) return Boolean(reply);
  haptic("success");
  announce(reply.text);
  follow(/** @type {Mistake} */ (mistake), reply.line, reply.text);
  return true;
}

/** What the scores in view count. A review may count otherwise than its game. */
export function shownGoal() {
  return (
    state.review?.findings?.goal ?? (state.route.screen === "race" ? "points" : shownGame()?.goal)
  );
}

/** What to say of the step in view. */
export function remark() {
  if (!state.review) return "";
  const { replay, step, findings, fork, trying } = state.review;
  const told = replay.moves[step - 1]?.text;
  if (trying) {
    const cells = replay.moves[step].cells.join(" ");
    return state.notice.text || t("web-review-task", { cells, points: trying.gain });
  }
  if (fork) return step === fork.move ? fork.text : told;
  if (step === findings?.best?.move) return findings.best.text;
  return told ?? findings?.summary ?? "";
}

/** What the lesson of the better move in view speaks of. */
export function lessonMarks() {
  const { findings, fork, step } = state.review ?? {};
  if (!fork || step !== fork.move) return undefined;
  const made = findings?.mistakes.find(({ move }) => move === step);
  const shown = state.review?.replay.moves[step - 1].cells;
  if (!made?.line[0].cells.every((cell) => shown?.includes(cell))) return undefined;
  return { ...made, played: fork.played[step - 1].cells };
}

function mistakeInView() {
  const { findings, fork, trying, step } = state.review ?? {};
  return fork ? undefined : (trying ?? findings?.mistakes.find(({ move }) => move === step));
}

/** The ways on from the step in view: to a better move, or to the other moves of note. */
export function reviewGuide() {
  const { findings, trying } = state.review ?? {};
  if (!findings) return [];
  const mistake = mistakeInView();
  if (mistake) {
    const show = () => follow(mistake, mistake.line, mistake.lesson);
    return [
      !trying && html("p", { class: "cost" }, mistake.cost),
      html(
        "div",
        { class: "ways", "data-move": mistake.move },
        !trying && button({ class: "primary" }, () => beginTrying(mistake), t("web-review-try")),
        button({}, show, t("web-review-show")),
      ),
    ];
  }
  /**
   * @param {number} move
   * @param {string} worth
   * @param {"good" | "bad"} tone
   */
  const way = (move, worth, tone) =>
    button(
      { "data-tone": tone },
      () => stepTo(move, true),
      `${t("web-review-move", { move })} `,
      html("b", {}, worth),
    );
  const ways = findings.mistakes.map(({ move, lost }) => way(move, `−${lost}`, "bad"));
  const best = findings.best && way(findings.best.move, t("web-review-best"), "good");
  return [html("div", { class: "ways" }, ...ways, best)];
}

/** A solo game's points move by move, under what was still in reach and under par. */
export function chart() {
  if (!state.review?.findings?.outlook.length) return undefined;
  const { replay, step, fork } = state.review;
  const { outlook, par, mistakes } = state.review.findings;
  const [own, shown] = [totals(fork?.played ?? replay.moves), totals(replay.moves)];
  const final = shown[shown.length - 1];
  const { width, height, margin } = CHART;
  const [top, last] = [
    Math.max(par ?? 0, outlook[0], final),
    Math.max(own.length, shown.length) - 1,
  ];
  /** @param {number} at */
  const x = (at) => margin + ((width - 2 * margin) * at) / last;
  /** @param {number} points */
  const y = (points) => height - margin - ((height - 2 * margin) * points) / top;
  /**
   * @param {string} name
   * @param {number[]} values
   */
  const curve = (name, values) =>
    svg("polyline", { class: name, points: values.map((v, at) => `${x(at)},${y(v)}`).join(" ") });
  /**
   * @param {string} name
   * @param {number} at
   * @param {number} value
   */
  const dot = (name, at, value) =>
    svg("path", { class: `dot ${name}`, d: `M${x(at)},${y(value)}h.01` });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "cursor", d: `M${x(step)},0v${height}` }),
    par !== null && svg("path", { class: "par", d: `M${x(0)},${y(par)}H${x(last)}` }),
    curve("reach", outlook),
    fork && curve("better", shown),
    curve("scored", own),
    ...mistakes.map(({ move }) => dot("mistake", move, outlook[move])),
    dot(fork ? "better" : "scored", step, shown[step]),
  );
  /**
   * @param {string} name
   * @param {string} text
   */
  const key = (name, text) => html("span", { class: name }, text);
  return html(
    "li",
    { class: "chart" },
    html(
      "p",
      {},
      key(fork ? "better" : "scored", t("web-points", { count: shown[step] })),
      key("reach", t("web-review-reach", { points: fork ? final : outlook[step] })),
      par !== null && key("par", t("web-race-par", { par })),
    ),
    picture,
  );
}

/**
 * The points after 0, 1, 2… moves.
 * @param {DescribedMove[]} moves
 */
function totals(moves) {
  let sum = 0;
  return [0, ...moves.map(({ points }) => (sum += points))];
}
