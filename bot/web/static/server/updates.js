/** Takes in a game from the server: which pane to show, and what to tell the player. */

import { announce } from "../common/announcer.js";
import { t } from "../common/texts.js";
import { tellRushStep } from "../puzzles/puzzles.js";
import { changed, notify, state } from "../state.js";

/** @import { Game, GameMessage } from "../protocol.js" */

/** For this many milliseconds, others' moves do not replace the reason for a refusal. */
const READING_TIME = 8000;

/** @param {GameMessage} message */
export function takeGame({ pane, game, waiting }) {
  if (pane === "race") state.copyWaits = Boolean(waiting);
  const old = state.games[pane];
  const same = Boolean(game && old && game.id === old.id);
  if (same && game && old && game.version < old.version) return;
  state.games[pane] = game;
  // What was refused in one turn or game may be allowed in the next, whichever pane is in view.
  const outdated = old !== undefined && stage(old) !== stage(game);
  if (outdated && state.notice.tone === "bad") state.notice = { text: "", tone: "plain", since: 0 };
  if (pane === "own") {
    const begins = game?.state === "live" && !(same && old?.state === "live");
    if (begins) state.pane = "own";
    else if (!game && state.pane === "own") state.pane = "shared";
    if (!same || game?.moves.length !== old?.moves.length) state.lessonHint = undefined;
  } else if (pane === "race") {
    if (game?.state === "live" && !same) Object.assign(state, { pane, watching: false });
    else if (!game && !state.race && state.pane === pane) state.pane = "shared";
  } else if (game && !same && isMyDuel(game) && (old !== undefined || !state.games.own)) {
    state.pane = "shared";
  }
  if (game && pane === state.pane) {
    if (same && old) tellChanges(old, game);
    else begin(game);
    if (!same) tellRushStep(old, game);
  }
  changed();
}

/** @param {Game | null} game */
function stage(game) {
  return [game?.id, game?.state, game?.turn?.player].join();
}

/** @param {Game} game */
function isMyDuel(game) {
  return Boolean(game.turn) && game.players.some(({ id }) => id === state.welcome?.you.id);
}

/** @param {Game} game */
function begin(game) {
  if (game.state === "live") state.review = undefined;
  state.notice = { text: "", tone: "plain", since: 0 };
  const { title, details } = game.heading;
  announce(`${details ? `${title} · ${details}` : title}. ${instructions(game)}`);
}

/**
 * What to look for, after a puzzle's task.
 * @param {Game} game
 */
function instructions({ puzzle, rule }) {
  return puzzle && rule ? `${puzzle.task} ${rule}` : rule;
}

/**
 * @param {Game} old
 * @param {Game} game
 */
function tellChanges(old, game) {
  const you = state.welcome?.you.id;
  if (game.news !== old.news) {
    announce(game.news);
    const { tone, since } = state.notice;
    const mine = game.moves.length > old.moves.length && game.moves.at(-1)?.player === you;
    if (mine || tone !== "bad" || Date.now() - since > READING_TIME) {
      state.notice = {
        text: game.news,
        tone: mine ? "good" : "plain",
        since: Date.now(),
        isNews: true,
      };
    } else {
      const refusal = state.notice;
      setTimeout(() => state.notice === refusal && notify(""), since + READING_TIME - Date.now());
    }
  }
  if (game.hint && game.hint.text !== old.hint?.text) announce(game.hint.text);
  if (game.turn?.player === you && old.turn?.player !== you) announce(t("web-your-turn"));
  if (instructions(game) !== instructions(old)) announce(instructions(game));
  if (game.result && game.result.text !== old.result?.text) announce(game.result.text);
  const par = game.kind !== "duel" && !old.result?.par && game.result?.par;
  const ofPar = game.result?.hinted ? t("web-of-par-hinted") : t("web-of-par");
  if (par) announce(`${par.percent}% ${ofPar}`);
}
