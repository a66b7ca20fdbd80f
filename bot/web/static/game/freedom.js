/** What the player may begin. That depends on more than the game in view. */

import { closeSheet, sheetBody } from "../common/sheet.js";
import { isOn, isPlayable, isRacing } from "../race/race.js";
import { connection } from "../server/requests.js";
import { changed, myDuel, state } from "../state.js";

/** @import { Control, Game } from "../protocol.js" */

/** The next time at which something that is drawn runs out. */
let nextRedraw = Infinity;
/** Whether what the last press led to can still be done. */
let isStillOffered = () => true;

setInterval(() => {
  if (nextRedraw > connection.now()) return;
  nextRedraw = Infinity;
  changed();
}, 250);

addEventListener("click", () => sheetBody() || keepSheetWhile(() => true), { capture: true });

/** @param {number} time When the page is to be drawn again. */
export function redrawAt(time) {
  nextRedraw = Math.min(nextRedraw, time);
}

/**
 * Whether a time is still to come. If so, the page is drawn again when it does.
 * @param {number} time
 */
export function isAhead(time) {
  if (time <= connection.now()) return false;
  redrawAt(time);
  return true;
}

/**
 * Ties the sheet or the question that a press is about to open to the reason for offering it.
 * @param {() => boolean} condition
 */
export function keepSheetWhile(condition) {
  isStillOffered = condition;
}

/** Closes a sheet whose button could now only be refused. */
export function closeStaleSheet() {
  if (sheetBody() && !isStillOffered()) closeSheet();
}

/**
 * @param {Game} game
 * @param {Control} wanted
 */
export function mustWait({ waits }, wanted) {
  if (wanted === "stop" && state.room.host === state.welcome?.you.id) return false;
  return waits.some(({ action, until }) => action === wanted && isAhead(until));
}

/** Whether the player may begin a shared game, which ends the one that is under way. */
export function mayStartShared() {
  const { shared } = state.games;
  const isPlayed = shared?.kind === "shared" && shared.moves.length > 0;
  // Behind the player's duel, the page knows nothing of that game's moves.
  const isUnseen = state.boards.some(({ kind }) => kind === "shared");
  return Boolean(state.welcome?.can.start) && !isUnseen && !(isPlayed && mustWait(shared, "stop"));
}

export function mayDuel() {
  return Boolean(state.welcome?.can.start) && isFree() && !state.room.engaged;
}

export function mayOpenRace() {
  return mayDuel() && !isOn(state.race);
}

/** Whether the player may begin a game of their own, which a quick duel or a race rules out. */
export function isFree() {
  const { elsewhere, engaged } = state.room;
  const isLinked = elsewhere.some(({ id, linked }) => linked && id === engaged);
  return !(myDuel() || isLinked || isRacing() || isPlayable());
}

/**
 * A player who is in another duel or race cannot begin one, nor can anyone where only admins may.
 * @param {{id: number, linked?: true}} over The finished duel or race. The room may not know of its end yet.
 */
export function mayRematch({ id, linked }) {
  return (
    Boolean(linked || state.welcome?.can.start) && (state.room.engaged ?? id) === id && isFree()
  );
}
