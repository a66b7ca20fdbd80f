/** Gets the game, race, replay or review that the address names, and chooses one for a link. */

import { t } from "../common/texts.js";
import { isAhead } from "../game/freedom.js";
import { isOn, isPlayable, ownRow } from "../race/race.js";
import { go, goUp, turnToItsPlace } from "../routes.js";
import { changed, myDuel, notify, shownGame, shownRace, state } from "../state.js";
import { ask, connection, showRefusal } from "./requests.js";
import { takeGame } from "./updates.js";

const LOOKS_BACK = /** @type {const} */ (["review", "replay", "solve", "way"]);
const GONE = ["stale-button", "not-your-board"];
const PASSING = ["site-busy", "sorry-again"];
const RETRY_AFTER = 2000;

/** What was true of the addressed game when it was last thought about. */
let considered = "";
/** The route for which a replay or a review has been asked. */
let lookedBack = /** @type {object | undefined} */ (undefined);

/** Has the addressed game fetched again, as after a new connection. */
export function forgetOpened() {
  considered = "";
  if (!state.review) lookedBack = undefined;
}

/** Where a link leads: the player's live race or duel, and otherwise the place's game. */
export function landing() {
  const { race, games, welcome } = state;
  if (isPlayable()) return `race/${games.race?.race}`;
  if (race && isOn(race) && ownRow()) return `race/${race.id}`;
  const live = [games.shared, games.own].filter((game) => game?.state === "live");
  const game = myDuel() ?? live.at(welcome?.private ? -1 : 0);
  if (race && isOn(race) && game?.kind !== "shared" && !myDuel()) return `race/${race.id}`;
  const last = game ?? games.shared;
  if (race?.stage === "over" && !game && race.id > (last?.id ?? 0)) return `race/${race.id}`;
  return last ? `game/${last.id}` : "";
}

/**
 * Turns to a quick duel by link that has only just begun. An alert tells of any other.
 * @param {number[]} before The ids of the duels that were known.
 */
export function turnToLinkedDuel(before) {
  const begun = state.room.elsewhere.find(({ id, fresh }) => fresh && !before.includes(id));
  if (begun) go(`game/${begun.id}`);
}

/** Asks for what the address names, unless the socket sends it anyway. */
export function openAddressed() {
  const { route, games, race } = state;
  const isSent =
    route.screen === "race"
      ? race?.id === route.id || (games.race?.race === route.id && isPlayable())
      : [games.shared?.id, games.own?.id].includes(route.id);
  const hasLapsed = !isAhead(shownGame()?.closes ?? Infinity); // a daily closes with no message
  const now = [route.screen, route.id, isSent, hasLapsed].join();
  if (now !== considered) {
    considered = now;
    if (route.id && (!isSent || hasLapsed)) open(route.id);
  }
  const type = LOOKS_BACK.find((each) => each === route.parts[1]);
  if (route.id && type && lookedBack !== route) lookBack(type);
}

/** @param {number} id */
async function open(id) {
  const { game, race, code, text } = await connection.request({ type: "open", game: id });
  if (id !== state.route.id) return;
  const proper = game ? "game" : race && "race";
  if (proper && proper !== state.route.screen) go(`${proper}/${id}`, { replace: true });
  if (game) return takeGame({ type: "game", pane: "opened", game });
  const shown = state.route.screen === "game" ? shownGame() : undefined;
  if (race) state.pastRace = race;
  else if (!GONE.includes(code ?? "")) {
    state.missing = text;
    if (PASSING.includes(code ?? ""))
      setTimeout(() => id === state.route.id && open(id), RETRY_AFTER);
  } else if (shown) {
    // A game in which nothing happened is not kept.
    state.games.opened = undefined;
    go(landing(), { replace: true });
    if (shown.kind === "shared" && shownGame()?.state === "live") notify(t("web-replaced"));
  } else if (!shownRace() && !shownGame() && !turnToItsPlace()) state.missing = t("web-missing");
  changed();
}

/** @param {(typeof LOOKS_BACK)[number]} type */
async function lookBack(type) {
  const { route } = state;
  lookedBack = route;
  const reply = await ask({ type, game: route.id }, (refusal) => {
    if (route.address !== state.route.address) return;
    goUp();
    showRefusal(refusal);
  });
  if (!reply?.replay || route.address !== state.route.address) return;
  const { replay, text: caption, review: findings } = reply;
  state.review = { replay, caption, findings, step: findings ? 0 : 1 };
  notify("");
}
