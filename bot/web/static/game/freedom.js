/** What the player may begin. That depends on more than the game in view. */

import { isPlayable, isRacing } from "../race/race.js";
import { myDuel, state } from "../state.js";

/** Whether the player may begin a game of their own, which a duel or a race rules out. */
export function isFree() {
  return !(myDuel() || isRacing() || isPlayable());
}

/**
 * A player who is in another duel or race cannot begin one, nor can anyone where only admins may.
 * @param {{id: number}} over The finished duel or race. The room may not know of its end yet.
 */
export function mayRematch({ id }) {
  return Boolean(state.welcome?.can.start) && (state.room.engaged ?? id) === id && isFree();
}
