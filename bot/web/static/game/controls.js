/** The buttons under the board, which are those that the moment needs. */

import { firstMove } from "../board/demonstration.js";
import { copyField } from "../common/copying.js";
import { button, html, part, refresh } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { closeSheet, openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { giveUp, giveUpLabel } from "../puzzles/puzzles.js";
import {
  callOff,
  isOn,
  isRaceScreen,
  isRacing,
  openCopy,
  startRace,
  watchScores,
} from "../race/race.js";
import { replayControls } from "../review/replay.js";
import { go } from "../routes.js";
import { act, actionsOf, ask, connection, start } from "../server/requests.js";
import { openInvitation } from "../sheets/invitation.js";
import { newGame, openNewGame } from "../sheets/setup.js";
import { shownGame, shownRace, state } from "../state.js";
import { isFree, keepSheetWhile, mayRematch, mayStartShared, mustWait } from "./freedom.js";

/** @import { Icon } from "../common/icons.js" */
/** @import { Picker } from "../board/picker.js" */
/** @import { Game, PageRequest, Puzzle, Race } from "../protocol.js" */

const MOST_BUTTONS = 4;

/** The buttons that do not fit, which stay up to date while their sheet is open. */
const rest = html("div", { class: "entries" });
rest.addEventListener("click", closeSheet, { capture: true });
/** The labels of all the buttons that can be pressed. */
let labels = /** @type {(string | null)[]} */ ([]);

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} press
 * @param {boolean} primary
 */
function control(name, label, press, primary = false) {
  const pressed = () => {
    if (name !== "invite") keepSheetWhile(() => labels.includes(label));
    press();
  };
  return button({ class: primary && "primary" }, pressed, icon(name), html("span", {}, label));
}

/** @param {Picker} picker */
export function drawControls(picker) {
  const [node, race] = [part("controls"), shownRace()];
  if (picker.cells.length && picker.manner === "tap") refresh(node, ...forSelection(picker));
  else if (state.review) replayControls(node);
  else refresh(node, ...folded(race && isRaceScreen() ? forRace(race) : forGame()));
}

/**
 * Keeps the first buttons, and puts those that do not fit behind one more.
 * @param {(HTMLElement | false | undefined)[]} offered
 */
function folded(offered) {
  const all = offered.filter((each) => each instanceof HTMLElement);
  labels = all.filter((each) => !each.matches(":disabled")).map((each) => each.textContent);
  if (all.length <= MOST_BUTTONS) return all;
  labels.push(t("web-more"));
  refresh(rest, ...all.splice(MOST_BUTTONS - 1));
  return [...all, control("more", t("web-more"), () => openSheet(t("web-more"), rest))];
}

/** @param {Picker} picker */
function forSelection(picker) {
  /** @param {() => void} action */
  const thenToBoard = (action) => () => {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    action();
    const cell = part("stage").querySelector('[tabindex="0"]');
    if (byKeyboard && cell instanceof HTMLElement) cell.focus();
  };
  const play = control(
    "play",
    t("web-play"),
    thenToBoard(() => picker.play()),
    true,
  );
  play.disabled = !picker.isEnough;
  const clear = control(
    "close",
    t("web-clear"),
    thenToBoard(() => picker.clear()),
  );
  return picker.game?.mode === "sum10" ? [clear] : [clear, play];
}

/** @param {Race} race */
function forRace({ id: game, stage, actions }) {
  /** @param {"review" | "replay" | "solve"} type */
  const look = (type) =>
    stage === "over" &&
    actions.includes(type) &&
    control(type, t(`web-do-${type}`), () => go(`race/${game}/${type}`));
  if (stage === "running") {
    return [isRacing() ? control("board", t("button-myboard"), openCopy, true) : sharedGame()];
  }
  if (stage === "lobby") {
    const mayStart = actions.includes("go");
    const mayJoin = actions.includes("join") && isFree() && (state.room.engaged ?? game) === game;
    return [
      mayStart && control("race", t("button-go"), startRace, true),
      actions.includes("leave") &&
        control("close", t("button-leave"), () => ask({ type: "leave", game })),
      mayJoin && control("play", t("button-join"), () => start({ type: "join", game }), !mayStart),
      invitation(),
      actions.includes("stop") && control("stop", t("web-race-call-off"), callOff),
      !actions.includes("leave") && sharedGame(),
    ];
  }
  // While another race is on, its alert leads there.
  const again = actions.includes("rematch") && mayRematch({ id: game }) && !isOn(state.race);
  return [
    again && control("rematch", t("web-do-rematch"), () => start({ type: "rematch", game }), true),
    look("review"),
    look("replay"),
    look("solve"),
    sharedGame(),
  ];
}

function invitation() {
  return state.welcome?.can.invite && control("invite", t("web-invite"), openInvitation);
}

/** The way to the place's shared game, if that is live and not in view. */
function sharedGame(primary = false) {
  const { shared } = state.games;
  const live = [...(shared?.state === "live" ? [shared] : []), ...state.boards];
  const id = live.find(({ kind }) => kind === "shared")?.id;
  if (!id || id === state.route.id) return undefined;
  return control("board", t("web-to-shared"), () => go(`game/${id}`), primary);
}

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
function forPuzzle(game, { rush, retries }) {
  /** @param {"hint" | "way"} action */
  const offer = (action) =>
    game.actions.includes(action) && control(action, t(`web-do-${action}`), () => act(action));
  /**
   * @param {Icon} name
   * @param {string} label
   * @param {PageRequest} request
   */
  const begin = (name, label, request, primary = true) =>
    isFree() && control(name, label, () => start(request), primary);
  const next = /** @type {const} */ ({ type: "puzzle", mode: game.mode });
  const more = control("puzzle", t("web-puzzles"), () => go("puzzles"));
  if (game.state === "live") {
    return [offer("hint"), control("resign", giveUpLabel(game), () => giveUp(game))];
  }
  if (game.state === "paused") return [begin("replay", t("web-resume"), next), more];
  const mayRetry = retries > 0 && game.id === state.games.own?.id;
  return [
    !!rush && begin("rush", t("web-rush-again"), { type: "rush" }),
    mayRetry && begin("rematch", t("web-rush-retry"), { type: "retry" }, !rush),
    !rush && !mayRetry && begin("next", t("web-puzzle-next"), next),
    offer("way"),
    rush ? control("leaders", t("web-rush-table"), () => go("table/rush")) : more,
  ];
}

/**
 * Draws what the server allows. Stopping a game that others may be playing comes last of all.
 * @param {Game} game
 */
function actionButtons(game) {
  const actions = actionsOf(game);
  const drawn = actions
    .filter((action) => action !== "stop" || !isPublic(game))
    .filter((action) => action !== "finish" || !actions.includes("stop"))
    .map((action) => {
      const cost = action === "hint" && game.price ? ` −${game.price}%` : "";
      const name = action === "return" ? "rematch" : action;
      const label = t(`web-do-${action}`) + cost;
      const node = control(name, label, () => act(action), action === "return");
      node.disabled = mustWait(game, action);
      return node;
    });
  if (actions.includes("resign") && !actions.includes("pass")) {
    // Pass keeps its place on the rival's turn, so that Resign does not move under a thumb.
    const pass = control("pass", t("web-do-pass"), () => act("pass"));
    pass.disabled = true;
    drawn.unshift(pass);
  }
  return drawn;
}

/** @param {Game} game */
function isPublic({ kind }) {
  return kind === "shared" || kind === "duel";
}

function forGame() {
  const game = shownGame();
  if (game?.puzzle) return forPuzzle(game, game.puzzle);
  if (state.route.id && !game) {
    return [!!state.missing && control("home", t("web-home"), () => go("home"), true)];
  }
  const actions = game ? actionButtons(game) : [];
  if (game?.race) {
    const standings = () => (game.state === "live" ? watchScores() : go(`race/${game.race}`));
    const isTold = game.race === state.race?.id || state.route.screen === "game";
    return [isTold && control("leaders", t("web-race-scores"), standings), ...actions];
  }
  if (game?.kind === "contest") return forCopy(game, actions);
  if (game && !isPublic(game)) return forOwnGame(game, actions);
  const mayStart = mayStartShared() && !sharedGame();
  const isLive = game?.state === "live";
  const isRematch = !!game && actionsOf(game).includes("rematch");
  const fresh = mayStart && control("new", t("button-menu"), newGame, !isLive && !isRematch);
  const other = mayStart && control("options", t("web-other-board"), openNewGame);
  // While a finger shows a move on the board, no button should draw the eye from it.
  const urged = isLive && !firstMove(game);
  const learn = () => start({ type: "tutorial" });
  const tutorial =
    state.learning && isFree() && control("tutorial", t("web-tutorial"), learn, urged);
  const stop =
    game?.actions.includes("stop") &&
    !mustWait(game, "stop") &&
    control("stop", t("web-do-stop"), () => act("stop"));
  if (game?.kind === "duel" && game.contest) {
    return isLive ? [...actions, eventTable(game)] : [eventTable(game), ...actions];
  }
  if (game?.kind === "duel") return [...actions, isFree() && (sharedGame() ?? fresh)];
  if (!isLive) return [sharedGame(true), fresh, ...actions, other, tutorial];
  return [...actions, tutorial, invitation(), fresh, other, stop];
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} actions
 */
function forOwnGame({ state: stage, result, closes, day }, actions) {
  if (stage === "live") return actions;
  if (stage === "paused") {
    return [isFree() && control("replay", t("web-resume"), () => start({ type: "daily" }), true)];
  }
  const line = result?.line;
  const isPast = !!closes && closes <= connection.now();
  const practise = () => start({ type: "daily", day });
  const fresh = mayStartShared() && control("new", t("button-menu"), newGame, true);
  return [
    !!line && control("copy", t("web-copy-result"), () => copyResult(line)),
    ...actions,
    isPast && isFree() && control("daily", t("web-practise"), practise),
    !!closes && control("leaders", t("button-leaderboard"), () => go("table/daily")),
    sharedGame(true) ?? fresh,
  ];
}

/**
 * @param {Game} game The player's copy in a contest.
 * @param {HTMLElement[]} actions
 */
function forCopy(game, actions) {
  const { id, state: stage, contest, onward } = game;
  const table = eventTable(game);
  if (stage === "over" && onward && contest && isFree()) {
    const next = () => start({ type: "enter", code: contest });
    return [control("next", t("button-nextboard"), next, true), table, ...actions];
  }
  if (stage === "over") return [...actions.slice(0, 2), table, ...actions.slice(2)];
  if (stage === "live") return [control("rules", t("button-rules"), () => go("rules")), ...actions];
  const resume = () => start({ type: "resume", game: id });
  return [isFree() && control("replay", t("web-resume"), resume, true), table];
}

/** @param {Game} game */
function eventTable({ contest }) {
  return !!contest && control("leaders", t("web-table"), () => go(`scores/${contest}`));
}

/** @param {string} line It is shown too, in case the browser will not copy it. */
function copyResult(line) {
  const field = copyField(line, t("web-line-to-share"));
  openSheet(t("web-line-to-share"), html("p", {}, line), field);
  field.querySelector("button")?.click();
}
