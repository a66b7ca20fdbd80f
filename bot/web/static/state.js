/** What the page knows. Whatever changes it calls `changed`, and the page is drawn again. */

/** @import { OtherGame, Game, Hint, Mistake, Race, Replay, Review, RoomMessage, Pane, DescribedMove, WelcomeMessage } from "./protocol.js" */
/** @import { Route } from "./routes.js" */
/** @typedef {"plain" | "good" | "bad"} Tone */
/** @typedef {{text: string, tone: Tone, since: number, isNews?: boolean}} Notice */
/**
 * @typedef {object} OpenReplay
 * @property {Replay} replay
 * @property {string} caption
 * @property {number} step How many of its moves are made.
 * @property {Review} [findings]
 * @property {Mistake} [trying] The move that the player is looking for a better one than.
 * @property {{move: number, played: DescribedMove[], text: string}} [fork] Where the replay has left
 *   the moves that were played for better ones, and why.
 */

export const state = {
  welcome: /** @type {WelcomeMessage | undefined} */ (undefined),
  /** Whether the server has told this connection of all its games and its race. */
  isSettled: false,
  route: /** @type {Route} */ ({ address: "", screen: "", parts: [], id: 0 }),
  /** Why the game that the address names cannot be shown. */
  missing: "",
  /** A pane is `undefined` until the server has said what it holds. */
  games: /** @type {Partial<Record<Pane, Game | null>>} */ ({}),
  /** The place's live games, but for the one in the pane "shared". */
  boards: /** @type {OtherGame[]} */ ([]),
  /** The place's latest race. `undefined` until the server has said whether there is one. */
  race: /** @type {Race | null | undefined} */ (undefined),
  /** An earlier race, or another place's, that the address names. */
  pastRace: /** @type {Race | undefined} */ (undefined),
  /** Whether a racer has turned from their copy to everyone's scores. */
  watching: false,
  /** Whether the player's copy is ready, and waits for the page to ask for it. */
  copyWaits: false,
  room: /** @type {RoomMessage} */ ({
    type: "room",
    people: [],
    host: null,
    engaged: null,
    elsewhere: [],
    challenges: [],
  }),
  /** The line beside the board: an answer, or else the latest news. */
  notice: /** @type {Notice} */ ({ text: "", tone: "plain", since: 0 }),
  /** Moves that are sent and not yet judged. */
  sent: /** @type {{game: number, cells: string[]}[]} */ ([]),
  /** A tutorial's hint, which lasts until its game changes. */
  lessonHint: /** @type {Hint | undefined} */ (undefined),
  /** A replay that is shown in place of the game. */
  review: /** @type {OpenReplay | undefined} */ (undefined),
  /** Whether the player has yet to score for the first time. */
  learning: false,
};

let draw = () => {};

/** @param {() => void} listener */
export function onChange(listener) {
  draw = listener;
}

export function changed() {
  draw();
}

/** The game in view. In a race, that is the player's copy. */
export function shownGame() {
  const { route, games } = state;
  if (route.screen === "race") return games.race?.race === route.id ? games.race : undefined;
  return [games.opened, games.shared, games.own].find((game) => game?.id === route.id) ?? undefined;
}

export function shownRace() {
  return [state.race, state.pastRace].find((race) => race?.id === state.route.id) ?? undefined;
}

/** The place's live duel in which the player has a side, unless it is slow. */
export function myDuel() {
  const game = state.games.shared;
  return game?.turn &&
    !game.turn.slow &&
    game.players.some(({ id }) => id === state.welcome?.you.id)
    ? game
    : undefined;
}

/** The puzzle that the player's running rush has reached. */
export function runningRush() {
  const game = state.games.own;
  return game?.state === "live" && game.puzzle?.rush ? game : undefined;
}

/**
 * @param {string} text
 * @param {Tone} tone
 */
export function notify(text, tone = "plain") {
  state.notice = { text, tone, since: Date.now(), isNews: tone === "good" };
  changed();
}
