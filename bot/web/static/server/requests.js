/** Asks the server for things, and shows what it answers. */

import { announce } from "../common/announcer.js";
import { part } from "../common/dom.js";
import { closeSheet, confirmed } from "../common/sheet.js";
import { haptic } from "../common/telegram.js";
import { t } from "../common/texts.js";
import { isFree, mayRematch } from "../game/freedom.js";
import { go } from "../routes.js";
import { openCard } from "../sheets/card.js";
import { changed, notify, runningRush, shownGame, state } from "../state.js";
import { takeGame } from "./updates.js";

/** @import { Connection } from "./connection.js" */
/** @import { Control, Game, PageRequest, Reply } from "../protocol.js" */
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
 * @param {(reply: Reply) => void} refused
 * @returns {Promise<Reply | undefined>}
 */
export async function ask(wanted, refused = showRefusal) {
  if (connection.isWaitingFor(wanted)) return undefined;
  const reply = await connection.request(wanted);
  if (reply.status === "done" || reply.status === "repeat") return reply;
  if (reply.status === "confirm") {
    const yes = wanted.type === "new" ? t("button-replace") : t(`web-do-${wanted.type}`);
    const no = "game" in wanted || wanted.type === "new" ? t("button-keep") : t("web-cancel");
    return (await confirmed(reply.text, yes, no))
      ? ask({ ...wanted, ...reply.confirm })
      : undefined;
  }
  if (reply.status === "wait") {
    const { route } = state;
    const pause = reply.share === undefined ? SOLVER_POLL : PROGRESS_POLL;
    notify(reply.text);
    await new Promise((resolve) => setTimeout(resolve, pause));
    return route.address === state.route.address ? ask(wanted, refused) : undefined;
  }
  if (wanted.type !== "move") closeSheet();
  refused(reply);
  return undefined;
}

/** @param {Reply} reply */
export function showRefusal({ text }) {
  haptic("error");
  announce(text);
  notify(text, "bad");
  part("notice").scrollIntoView({ block: "nearest" }); // alerts may have pushed it out of sight
}

/**
 * Starts something, and turns to it. A duel or a race takes the screen when the socket tells of it.
 * @param {PageRequest} wanted
 */
export async function start(wanted) {
  closeSheet();
  if (runningRush()) return endRush();
  const { own } = state.games;
  const isPractising = own?.kind === "practice" && own.state === "live" && own.moves.length > 0;
  const endsPractice = isPractising && !("day" in wanted && wanted.day === own.day);
  if (endsPractice && !(await confirmed(t("web-confirm-practice"), t("button-replace")))) return;
  const reply = await ask(wanted);
  if (reply) turnToReply(reply);
}

/**
 * Shows the game, the contest's table or the card that a reply has brought.
 * @param {Reply} reply
 * @param {{replace?: boolean}} [manner] Whether the present screen drops out of the history.
 */
export function turnToReply({ game, contest, card, text }, manner) {
  if (contest) go(`scores/${contest.code}`, manner);
  if (card) openCard(card);
  if (game) {
    if (state.games.opened?.id !== game.id) state.games.opened = undefined;
    go(`game/${game.id}`, manner);
    takeGame({ type: "game", pane: "opened", game });
  }
  if (text) notify(text);
}

/** Ends the running rush, if the player says so, and shows its result. */
export async function endRush() {
  if (!(await confirmed(t("web-rush-confirm"), t("button-endrush")))) return;
  const game = runningRush()?.id;
  if (game && (await ask({ type: "stop", game }))) go(`game/${game}`);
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
 * Lists what the player may do in a game. Only a race has a lobby.
 * @param {Game} game
 */
export const actionsOf = (game) =>
  /** @type {GameAction[]} */ (
    game.actions.filter((each) =>
      each === "rematch" ? mayRematch(game) : each !== "return" || isFree(),
    )
  );

/**
 * Does one of the actions of the game in view. Those that cannot be taken back are confirmed first.
 * @param {GameAction} type
 */
export async function act(type) {
  const game = shownGame();
  if (!game) return;
  if (["review", "replay", "solve", "way"].includes(type)) return go(`game/${game.id}/${type}`);
  if (type === "rematch" || type === "return") return start({ type, game: game.id });
  if (type === "invite") {
    const reply = await ask({ type: "invite-friend", game: game.id });
    return reply && turnToReply(reply);
  }
  // The server asks about "stop" itself, since only it knows whether this player may.
  const unranks = type === "undo" && game.kind === "shared" && game.ranked;
  const costs = type === "hint" && game.price > 0;
  const final = ["resign", "finish", "pass"].includes(type) || unranks || costs;
  const question = () => {
    if (costs) return t("web-hint-confirm", { percent: game.price });
    if (game.kind === "contest") return t("web-contest-confirm-finish");
    return game.race ? t("web-race-confirm-finish") : t(`web-confirm-${type}`);
  };
  if (final && !(await confirmed(question(), t(`web-do-${type}`)))) return;
  const reply = await ask(
    type === "pass" || type === "undo"
      ? { type, game: game.id, version: game.version, ...(unranks && { confirmed: true }) }
      : { type, game: game.id },
  );
  if (!reply || game.id !== shownGame()?.id) return;
  if (type === "hint") {
    if (game.kind === "tutorial") {
      state.lessonHint = reply.hint;
      announce(reply.hint?.text ?? "");
    }
    notify("");
  } else if (reply.text) notify(reply.text);
}
