/** What must not be missed on any screen: a turn, a race, a running rush and a challenge. */

import { clockUntil } from "../common/clocks.js";
import { button, html, part, refresh } from "../common/dom.js";
import { sheetBody } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { isOn, isPlayable, isRacing, openCopy, ownRow } from "../race/race.js";
import { go } from "../routes.js";
import { ask, start } from "../server/requests.js";
import { myDuel, runningRush, state } from "../state.js";
import { closeStaleSheet, isAhead } from "./freedom.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Challenge } from "../protocol.js" */

const alerts = part("alerts");
/** The addresses of the player's timed games, as they were last drawn. */
let running = /** @type {string[]} */ ([]);
/** The address of a result that the player has yet to see. */
let unseen = "";

/** Puts the alerts in whatever is on top: a sheet, a page, or the talk beside a board. */
export function drawAlerts() {
  closeStaleSheet();
  noteEndings();
  const sheet = sheetBody();
  const home = sheet ?? part(document.body.dataset.screen === "page" ? "page" : "commentary");
  if (alerts.parentNode !== home) home.prepend(alerts);
  const inView = sheet || state.review ? 0 : state.route.id;
  const clocks = [duel(inView), rush(inView), timedCopy(inView), ...elsewhere(inView)];
  // A rush needs the room for its task, and allows nothing else to begin.
  const isBusy = sheet || runningRush()?.id === inView;
  const offers = isBusy ? [] : [...challenges(), ending()];
  const isMine = isPlayable() || ownRow();
  const racing = (isMine || !isBusy) && race(inView);
  refresh(
    alerts,
    ...clocks,
    ...(isMine ? [racing, ...offers] : [...offers, racing]),
    slowTurn(inView),
  );
}

/** What the tab's title begins with while a clock runs for the player. */
export function callInTitle() {
  if (myDuel()?.turn?.player === state.welcome?.you.id) return t("web-your-turn");
  const due = state.room.elsewhere.find(({ due }) => due);
  if (due) return due.screen === "game" ? t("web-your-turn") : t("web-race-yours");
  const isStarting = state.race?.stage === "lobby" && state.race.starts && ownRow();
  if (isStarting) return t("web-race-starting");
  return isRacing() || isPlayable() ? t("web-race-yours") : "";
}

/** @param {number} inView */
function duel(inView) {
  const game = myDuel();
  if (!game?.turn || game.id === inView) return undefined;
  const mover = game.players.find(({ id }) => id === game.turn?.player);
  const isYours = mover?.id === state.welcome?.you.id;
  const text = isYours ? t("web-your-turn") : t("web-their-turn", { name: mover?.name ?? "" });
  const open = button({ class: "primary" }, () => go(`game/${game.id}`), t("web-to-duel"));
  return alert(text, game.turn.deadline, isYours, open);
}

/** @param {number} inView */
function race(inView) {
  const { race, games } = state;
  if (isPlayable() || isRacing()) {
    if (inView === (isPlayable() ? games.race?.race : race?.id)) return undefined;
    const open = button({ class: "primary" }, openCopy, t("button-myboard"));
    return alert(t("web-race-yours"), isPlayable() ? games.race?.deadline : race?.ends, true, open);
  }
  if (!race || !isOn(race) || race.id === inView) return undefined;
  const join = () => start({ type: "join", game: race.id });
  const mayJoin = race.actions.includes("join") && !state.room.engaged && !myDuel();
  const isEntered = race.stage === "lobby" && Boolean(ownRow());
  return alert(
    isEntered && race.starts ? t("web-race-starting") : race.title,
    race.stage === "lobby" ? race.starts : undefined,
    isEntered,
    mayJoin && button({ class: "primary" }, join, t("button-join")),
    button({}, () => go(`race/${race.id}`), isEntered ? t("web-to-lobby") : t("web-race-watch")),
  );
}

/** @param {number} inView */
function rush(inView) {
  const game = runningRush();
  if (!game || game.id === inView) return undefined;
  const open = button({ class: "primary" }, () => go(`game/${game.id}`), t("web-resume"));
  return alert(t("web-rush-running"), game.puzzle?.rush?.deadline, true, open);
}

/** @param {number} inView */
function timedCopy(inView) {
  const game = state.games.own;
  if (!game?.until || game.id === inView || !isAhead(game.until)) return undefined;
  const open = button({ class: "primary" }, () => go(`game/${game.id}`), t("button-myboard"));
  return alert(game.heading.title, game.until, true, open);
}

/**
 * The player's quick duels and races in their other places.
 * @param {number} inView
 */
function elsewhere(inView) {
  const away = state.room.elsewhere.filter(
    ({ id, slow, linked }) =>
      !slow && !(linked && id === inView) && !(isPlayable() && id === state.games.race?.race),
  );
  return away.map(({ id, screen, due, until, linked, rival }) => {
    const label = screen === "game" ? t("web-to-duel") : t("web-to-race");
    const open = button({ class: "primary" }, () => go(`${screen}/${id}`), label);
    if (screen === "race") return alert(t("web-race-elsewhere"), until, due, open);
    const waiting = linked ? t("web-their-turn", { name: rival }) : t("web-duel-elsewhere");
    return alert(due ? t("web-your-turn") : waiting, until, due, open);
  });
}

/**
 * Of the slow duels that wait for the player, the one whose time is up first. Home lists them all.
 * @param {number} inView
 */
function slowTurn(inView) {
  const waiting = state.room.elsewhere.filter(({ id, slow, due }) => slow && due && id !== inView);
  const [first] = waiting.sort((a, b) => (a.until ?? 0) - (b.until ?? 0));
  if (!first) return undefined;
  const open = button({}, () => go(`game/${first.id}`), t("web-to-duel"));
  return alert(t("web-your-turn-with", { name: first.rival }), first.until, true, open);
}

/** Notes a duel, race or rush of the player's that has ended out of their sight. */
function noteEndings() {
  const { race, room, route } = state;
  const games = [myDuel(), runningRush()].flatMap((game) => (game ? [`game/${game.id}`] : []));
  const now = [
    ...games,
    ...(race?.stage === "running" && ownRow() ? [`race/${race.id}`] : []),
    ...room.elsewhere.filter(({ screen }) => screen === "game").map(({ id }) => `game/${id}`),
  ];
  // A rush's puzzle also gives way to the next, which is no ending.
  const ended = running.find((address) => !now.includes(address));
  if (ended && now.length < running.length) unseen = ended;
  if (unseen === `${route.screen}/${route.id}`) unseen = "";
  running = now;
}

function ending() {
  if (!unseen) return undefined;
  const text = unseen.startsWith("race") ? t("web-race-ended") : t("web-game-ended");
  return alert(
    text,
    undefined,
    false,
    button({}, () => go(unseen), t("web-to-result")),
  );
}

function challenges() {
  // A large chat has many, so only those that the player can answer take room. Racers cannot duel.
  const isEntered = isRacing() || (state.race?.stage === "lobby" && ownRow());
  const open = (isEntered ? [] : state.room.challenges).filter(
    ({ accept, decline, expires }) => (accept || decline) && isAhead(expires),
  );
  return open.map(challenge);
}

/** @param {Challenge} challenge */
function challenge({ id, code, text, accept, decline }) {
  const take = () => start(code ? { type: "enter", code } : { type: "accept", challenge: id });
  const refuse = () => ask(code ? { type: "call-off", code } : { type: "decline", challenge: id });
  return alert(
    text,
    undefined,
    false,
    accept && !myDuel() && button({ class: "primary" }, take, t("button-accept")),
    decline && button({}, refuse, accept ? t("button-decline") : t("web-withdraw")),
  );
}

/**
 * @param {string} text
 * @param {number | null | undefined} until When its clock runs out, if it has one.
 * @param {boolean} isYours Whether it waits for this player.
 * @param {Child[]} buttons
 */
function alert(text, until, isYours, ...buttons) {
  const clock = !!until && clockUntil(until);
  return html(
    "div",
    { class: "alert", "data-yours": isYours },
    html("p", {}, text, clock && " ", clock),
    html("div", { class: "answers" }, ...buttons),
  );
}
