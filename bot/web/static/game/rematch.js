/** Whether a rematch could begin. That depends on more than the game that is over. */

import { state } from "../state.js";

/**
 * A player who is in another duel or race cannot begin one, nor can anyone where only admins may.
 * @param {{id: number}} over The finished duel or race. The room may not know of its end yet.
 */
export function mayRematch({ id }) {
  return Boolean(state.welcome?.can.start) && (state.room.engaged ?? id) === id;
}
