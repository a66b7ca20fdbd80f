/** Takes in a game from the server: whether to turn to it, and what to tell the player. */

import { announce } from "../common/announcer.js";
import { t } from "../common/texts.js";
import { tellRushStep } from "../puzzles/puzzles.js";
import { go } from "../routes.js";
import { changed, myDuel, notify, shownGame, state } from "../state.js";

/** @import { Game, GameMessage } from "../protocol.js" */

/** For this many milliseconds, others' moves do not replace the reason for a refusal. */
const READING_TIME = 8000;

/** The games that this connection has brought. Any other may be from before a restored backup. */
let current = new WeakSet();

export function distrustGames() {
  current = new WeakSet();
}

/** @param {GameMessage} message */
export function takeGame({ pane, game: sent, waiting }) {
  const { games, route } = state;
  if (pane === "race") state.copyWaits = Boolean(waiting);
  const [game, old, shown] = [sent && latest(sent), games[pane], shownGame()];
  if (route.screen === "game" && shown) games.opened = shown; // it may be about to leave its pane
  if (pane !== "opened" || game?.id === route.id || game?.id === old?.id) games[pane] = game;
  if (game && games.opened?.id === game.id) games.opened = game;
  if (game && shown?.id === game.id) tellChanges(shown, game);
  // On arrival the address decides, and an alert tells of the rest.
  if (game?.state === "live" && game.id !== old?.id && old !== undefined) {
    if (pane === "race") go(`race/${game.race}`);
    else if (game === myDuel()) go(`game/${game.id}`);
  }
  if (pane === "own" && game && shown && follows(game, shown)) {
    go(`game/${game.id}`, { replace: true });
    tellRushStep(shown, game);
  }
  changed();
}

/**
 * A reply and the socket can overtake each other, so the later version of a game is kept.
 * @param {Game} game
 */
function latest(game) {
  const isLater = (/** @type {Game | null} */ held) =>
    held?.id === game.id && current.has(held) && held.version > game.version;
  current.add(game);
  return Object.values(state.games).find(isLater) ?? game;
}

/**
 * Whether a game is the next lesson of the tutorial, or a later puzzle of the same rush.
 * @param {Game} game
 * @param {Game} before
 */
function follows(game, before) {
  if (game.id <= before.id || game.kind !== before.kind) return false;
  const rush = game.puzzle?.rush?.id;
  return game.kind === "tutorial" || (rush !== undefined && rush === before.puzzle?.rush?.id);
}

/** @param {Game} game The one that has come into view. */
export function announceGame(game) {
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
  if (game.moves.length !== old.moves.length) state.lessonHint = undefined;
  // What was refused in one turn may be allowed in the next. A shared game's end settles it too.
  const isNewTurn = game.turn?.player !== old.turn?.player;
  const hasEnded = game.kind === "shared" && game.state !== old.state;
  if ((isNewTurn || hasEnded) && state.notice.tone === "bad")
    state.notice = { text: "", tone: "plain", since: 0 };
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
