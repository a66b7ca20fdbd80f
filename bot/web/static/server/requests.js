/** Asks the server for things, and shows what it answers. */

import { announce } from "../common/announcer.js";
import { closeSheet, confirmed } from "../common/sheet.js";
import { haptic } from "../common/telegram.js";
import { t } from "../common/texts.js";
import { mayRematch } from "../game/rematch.js";
import { changed, notify, shownGame, showPane, state } from "../state.js";
import { takeGame } from "./updates.js";

/** @import { Connection } from "./connection.js" */
/** @import { Control, Game, PageRequest, Reply, Pane } from "../protocol.js" */
/** @typedef {Exclude<Control, "join" | "leave" | "go">} GameAction */

const SOLVER_POLL = 2500;
const PROGRESS_POLL = 400;

/** @type {Connection} */
export let connection;

/** @param {Connection} opened */
export function requestThrough(opened) {
  connection = opened;
}

/**
 * Returns the reply if the thing was done, and otherwise tells the player why it was not.
 * @param {PageRequest} wanted
 * @returns {Promise<Reply | undefined>}
 */
export async function ask(wanted) {
  if (connection.isWaitingFor(wanted)) return undefined;
  const reply = await connection.request(wanted);
  if (reply.status === "done" || reply.status === "repeat") return reply;
  if (reply.status === "confirm") {
    const yes = wanted.type === "new" ? t("button-replace") : t(`web-do-${wanted.type}`);
    return (await confirmed(reply.text, yes)) ? ask({ ...wanted, ...reply.confirm }) : undefined;
  }
  if (reply.status === "wait") {
    const [game, looking] = [shownGame()?.id, state.review];
    const pause = reply.share === undefined ? SOLVER_POLL : PROGRESS_POLL;
    notify(reply.text);
    await new Promise((resolve) => setTimeout(resolve, pause));
    return game === shownGame()?.id && looking === state.review ? ask(wanted) : undefined;
  }
  if (wanted.type !== "move") closeSheet();
  showRefusal(reply);
  return undefined;
}

/** @param {Reply} reply */
export function showRefusal({ text }) {
  haptic("error");
  announce(text);
  notify(text, "bad");
}

/**
 * Starts something, and turns to the pane that it is played in.
 * @param {PageRequest} wanted
 * @param {Pane} pane
 */
export async function start(wanted, pane) {
  closeSheet();
  const reply = await ask(wanted);
  if (!reply) return;
  if (reply.game) takeGame({ type: "game", pane, game: reply.game });
  if (state.games[pane] || pane !== "own") showPane(pane);
  if (reply.text) notify(reply.text);
}

/**
 * Sends a move, which stays drawn until it is judged.
 * @param {number} game
 * @param {string[]} cells
 */
export async function play(game, cells) {
  const sent = { game, cells };
  state.sent.push(sent);
  notify("");
  const reply = await ask({ type: "move", game, cells });
  state.sent = state.sent.filter((each) => each !== sent);
  if (reply?.move) {
    haptic("success");
    state.learning = false;
  }
  // In a rush the next puzzle is in view by now, with word of how this one went.
  if (reply?.text && !shownGame()?.puzzle?.rush) notify(reply.text, reply.move ? "good" : "plain");
  else changed();
  return reply;
}

/**
 * Shows the replay that a reply holds, from its first move. A review starts with its summary.
 * @param {Reply | undefined} reply
 */
export function review(reply) {
  if (!reply?.replay) return;
  const { replay, text: caption, review: findings } = reply;
  state.review = { replay, caption, findings, step: findings ? 0 : 1 };
  notify("");
}

/**
 * Lists what the player may do in a game. Only a race has a lobby.
 * @param {Game} game
 */
export const actionsOf = (game) =>
  /** @type {GameAction[]} */ (
    game.actions.filter((each) => each !== "rematch" || mayRematch(game))
  );

/**
 * Does one of the actions of the game in view. Those that end it are confirmed first.
 * @param {GameAction} type
 */
export async function act(type) {
  const game = shownGame();
  if (!game) return;
  // The server asks about "stop" itself, since only it knows whether this player may.
  const final = type === "resign" || type === "finish";
  const question = () => (game.race ? t("web-race-confirm-finish") : t(`web-confirm-${type}`));
  if (final && !(await confirmed(question(), t(`web-do-${type}`)))) return;
  const reply = await ask(
    type === "pass" || type === "undo"
      ? { type, game: game.id, version: game.version }
      : { type, game: game.id },
  );
  if (!reply || game.id !== shownGame()?.id) return;
  if (reply.replay) review(reply);
  else if (type === "hint") {
    if (game.kind === "tutorial") {
      state.lessonHint = reply.hint;
      announce(reply.hint?.text ?? "");
    }
    notify("");
  } else if (type === "stop" && game.kind === "tutorial") showPane("shared");
  else if (reply.text) notify(reply.text);
}
