/** Follows the place's race: when to turn to it, taking the player's copy, and its clocks. */

import { announce } from "../common/announcer.js";
import { html, part, refresh, set } from "../common/dom.js";
import { closeSheet, confirmed } from "../common/sheet.js";
import { haptic } from "../common/telegram.js";
import { t } from "../common/texts.js";
import { go } from "../routes.js";
import { ask, connection } from "../server/requests.js";
import { takeGame } from "../server/updates.js";
import { changed, notify, shownGame, shownRace, state } from "../state.js";

/** @import { Race, Racer } from "../protocol.js" */

const COUNTED_ALOUD = 5;
export const URGENT_SECONDS = 10;

/** The race whose copy this page has asked for by itself. It does so once, since chat may want it back. */
let fetched = 0;
let fetching = false;
/** What the time had made of the race when it was last looked at. */
let moment = "";

setInterval(tick, 100);
document.addEventListener("visibilitychange", () => fetchCopy());

/** @param {Race | null | undefined} race */
export function isOn(race) {
  return race?.stage === "lobby" || race?.stage === "running";
}

/** The player's row in a race. */
export function ownRow(race = state.race) {
  return race?.racers.find(({ id }) => id === state.welcome?.you.id);
}

/** Whether the player has a copy to play on, here or elsewhere. */
export function isRacing() {
  const row = ownRow();
  return state.race?.stage === "running" && row !== undefined && !row.finished && !hasRun();
}

/** Whether the player's copy in the running race has ended, which the scores learn a little later. */
function hasRun() {
  const copy = state.games.race;
  return Boolean(copy && copy.race === state.race?.id && !isPlayable());
}

/** Whether the player's copy is here, with time left. */
export function isPlayable() {
  const copy = state.games.race;
  return copy?.state === "live" && (copy.deadline ?? 0) > connection.now();
}

/** Whether the race takes the place of a board. A private chat's page has only the copy of a group's race. */
export function isRaceScreen() {
  return (
    Boolean(shownRace()) && !state.review && (state.watching || !(shownGame() && isPlayable()))
  );
}

/** The seconds of the countdown, with 0 until the board is here. Undefined at any other time. */
export function countdown() {
  if (fetching && !ownRow()?.points) return 0;
  if (state.race?.stage !== "lobby" || !state.race.starts) return undefined;
  const left = Math.max(0, Math.ceil(state.race.starts - connection.now()));
  return left <= COUNTED_ALOUD ? left : undefined;
}

/** @param {Race | null} race */
export function takeRace(race) {
  const old = state.race;
  state.race = race;
  const moved = race?.id !== old?.id || race?.stage !== old?.stage;
  if (old?.id === state.route.id) {
    state.pastRace = old; // it stays in view when another follows it
    if (moved) state.notice = { text: "", tone: "plain", since: 0 };
  }
  if (race && old !== undefined && claimsTheScreen(race, old)) go(`race/${race.id}`);
  if (moved && race && old !== undefined)
    announce(race.verdict || (race.stage === "lobby" ? race.title : ""));
  fetchCopy();
  changed();
}

/**
 * A race takes the screen of a racer when they enter, and when its countdown begins.
 * @param {Race} race
 * @param {Race | null} old
 */
function claimsTheScreen(race, old) {
  if (!isOn(race) || !ownRow(race) || race.id === state.route.id) return false;
  return race.id !== old?.id || !ownRow(old) || race.starts !== old.starts;
}

/** Asks for the player's copy once it exists. That starts their time, so a hidden page waits. */
export function fetchCopy() {
  const due = state.copyWaits || (isRacing() && !isPlayable() && fetched !== state.race?.id);
  if (due && !document.hidden) openCopy();
}

/** Turns to the player's copy, and brings it here if it is not. */
export async function openCopy() {
  if (fetching) return;
  [fetched, state.copyWaits] = [state.race?.id ?? 0, false];
  state.watching = false;
  if (isPlayable() || isRacing()) go(`race/${isPlayable() ? state.games.race?.race : fetched}`);
  connection.look(0); // ends `seeEveryone`
  if (!isPlayable()) {
    fetching = true;
    closeSheet(); // it would hide the board while the racer's time runs
    const game = (await ask({ type: "copy" }))?.game;
    fetching = false;
    if (game) {
      takeGame({ type: "game", pane: "race", game });
      if (state.route.id !== game.race) go(`race/${game.race}`);
    }
  }
  changed();
}

export function watchScores() {
  state.watching = true;
  notify("");
}

/** Asks for every racer's row, from now on. */
export function seeEveryone() {
  connection.look(state.race?.id ?? 0);
}

/** Starts the countdown, for one who may. */
export async function startRace() {
  const game = state.race?.id;
  if (game && (await confirmed(t("web-race-confirm-go"), t("button-go"), t("web-cancel")))) {
    ask({ type: "go", game });
  }
}

/** Closes the lobby, for one who may. */
export async function callOff() {
  const game = state.race?.id;
  if (
    game &&
    (await confirmed(t("web-race-confirm-call-off"), t("web-race-call-off"), t("web-cancel")))
  ) {
    ask({ type: "stop", game, confirmed: true });
  }
}

/**
 * The racers that the page has, best first. The player's own points come from their copy, which is a second ahead.
 * @returns {Racer[]}
 */
export function field() {
  const [racers, row] = [shownRace()?.racers ?? [], ownRow(shownRace())];
  const points = isPlayable() ? shownGame()?.moves.reduce((sum, m) => sum + m.points, 0) : 0;
  if (!row || !points || points <= row.points) return racers;
  const [ahead, own] = [racers.findIndex((each) => each.points < points), racers.indexOf(row)];
  const passed = racers
    .slice(ahead, own)
    .map((each) => ({ ...each, place: (each.place ?? 0) + 1 }));
  const risen = { ...row, points, place: racers[ahead].place };
  return [...racers.slice(0, ahead), risen, ...passed, ...racers.slice(own + 1)];
}

/** @param {number} seconds */
export function onTheClock(seconds) {
  if (seconds >= 3600) return t("web-hours", { count: Math.floor(seconds / 3600) });
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** @param {number | null | undefined} moment */
export function secondsUntil(moment) {
  return Math.max(0, Math.ceil((moment ?? 0) - connection.now()));
}

/** The player's own time while they race, and otherwise the race's or its lobby's. */
function secondsLeft() {
  const { race, games } = state;
  if (race?.stage !== "running")
    return secondsUntil(isPlayable() ? games.race?.deadline : race?.ends);
  // As in chat, the race's own time does not wait for a racer who is absent.
  const until = isPlayable() ? games.race?.deadline : (race.starts ?? 0) + race.seconds;
  return Math.min(secondsUntil(until), race.seconds);
}

/** Makes a clock that shows the time left, or sets one that was made before. */
export function clock(node = html("span", { class: "clock", role: "timer" })) {
  const left = secondsLeft();
  // Once the race's time is up, those who began late may have some more.
  const more = left || state.race?.stage !== "running" ? 0 : secondsUntil(state.race.ends);
  refresh(node, more ? `+${onTheClock(more)}` : onTheClock(left));
  set(node, { "data-urgent": left <= URGENT_SECONDS });
  return node;
}

function tick() {
  if (!isOn(state.race) && state.games.race?.state !== "live") return;
  const shown = part("summary").querySelector(".clock");
  if (shown instanceof HTMLElement) clock(shown);
  const [count, playable] = [countdown(), isPlayable()];
  const now = [count, playable, playable && secondsLeft() <= URGENT_SECONDS].join();
  if (now === moment) return;
  moment = now;
  if (count && ownRow()) {
    announce(`${count}`);
    haptic("pick");
  } else if (playable && secondsLeft() <= URGENT_SECONDS) {
    announce(t("web-race-seconds-left", { count: secondsLeft() }));
  }
  changed();
}
