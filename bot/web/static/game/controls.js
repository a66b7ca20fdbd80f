/** The buttons under the board, which are those that the moment needs. */

import { firstMove } from "../board/demonstration.js";
import { button, html, part, refresh } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { t } from "../common/texts.js";
import { openBoards } from "../menu/boards.js";
import { copyResult } from "../menu/days.js";
import { openInvitation } from "../menu/invitation.js";
import { openLeaderboard } from "../menu/leaderboard.js";
import { openNewGame } from "../menu/setup.js";
import { giveUp, giveUpLabel, openPuzzles } from "../puzzles/puzzles.js";
import { isRaceScreen, isRacing, openCopy, watchScores } from "../race/race.js";
import { replayControls } from "../review/replay.js";
import { act, actionsOf, ask, review, start } from "../server/requests.js";
import { shownGame, showPane, state } from "../state.js";
import { mayRematch } from "./rematch.js";

/** @import { Icon } from "../common/icons.js" */
/** @import { Picker } from "../board/picker.js" */
/** @import { Game, Puzzle, Race } from "../protocol.js" */

const MOST_BUTTONS = 4;

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} press
 * @param {boolean} primary
 */
function control(name, label, press, primary = false) {
  return button({ class: primary && "primary" }, press, icon(name), html("span", {}, label));
}

/** @param {Picker} picker */
export function drawControls(picker) {
  const node = part("controls");
  if (picker.cells.length && picker.manner === "tap") refresh(node, ...forSelection(picker));
  else if (state.review) replayControls(node);
  else if (state.race && isRaceScreen()) refresh(node, ...forRace(state.race));
  else refresh(node, ...forGame().filter(Boolean).slice(0, MOST_BUTTONS));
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
  /** @param {"join" | "leave" | "go" | "rematch"} type */
  const send = (type) => () => start({ type, game }, "race");
  /** @param {"review" | "replay" | "solve"} type */
  const look = (type) => async () => review(await ask({ type, game }));
  const back = control("board", t("web-to-shared"), () => showPane("shared"));
  if (stage === "running") {
    return [isRacing() ? control("board", t("button-myboard"), openCopy, true) : back];
  }
  if (stage === "lobby") {
    const mayStart = actions.includes("go");
    return [
      mayStart && control("race", t("button-go"), send("go"), true),
      actions.includes("leave") && control("close", t("button-leave"), send("leave")),
      actions.includes("join") && control("play", t("button-join"), send("join"), !mayStart),
      state.welcome?.can.invite && control("invite", t("web-invite"), openInvitation),
      back,
    ];
  }
  const scored = actions.includes("review");
  return [
    mayRematch({ id: game }) && control("rematch", t("web-do-rematch"), send("rematch"), true),
    scored && control("review", t("web-do-review"), look("review")),
    actions.includes("replay") && control("replay", t("web-do-replay"), look("replay")),
    stage === "over" && control("solve", t("web-do-solve"), look("solve")),
    !scored && back, // the menu has it too
  ];
}

/**
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
function forPuzzle(game, { rush, retries }) {
  /** @param {"hint" | "way"} action */
  const offer = (action) =>
    game.actions.includes(action) && control(action, t(`web-do-${action}`), () => act(action));
  const next = () => start({ type: "puzzle", mode: game.mode }, "own");
  const more = control("puzzle", t("web-puzzles"), openPuzzles);
  if (game.state === "live") {
    return [offer("hint"), control("resign", giveUpLabel(game), () => giveUp(game))];
  }
  if (game.state === "paused") return [control("replay", t("web-resume"), next, true), more];
  const retry = () => start({ type: "retry" }, "own");
  return [
    rush && control("rush", t("web-rush-again"), () => start({ type: "rush" }, "own"), true),
    retries > 0 && control("rematch", t("web-rush-retry"), retry, !rush),
    !rush && !retries && control("next", t("web-puzzle-next"), next, true),
    offer("way"),
    rush ? control("leaders", t("web-rush-table"), () => openLeaderboard("rush")) : more,
  ];
}

/**
 * Draws what the server allows. Stopping a game that others may be playing is kept in the menu.
 * @param {Game} game
 */
function actionButtons(game) {
  const actions = actionsOf(game);
  const drawn = actions
    .filter((action) => action !== "stop" || state.pane === "own")
    .filter((action) => action !== "finish" || !actions.includes("stop"))
    .map((action) => {
      const cost = action === "hint" && game.price ? ` −${game.price}%` : "";
      return control(action, t(`web-do-${action}`) + cost, () => act(action));
    });
  if (actions.includes("resign") && !actions.includes("pass")) {
    // Pass keeps its place on the rival's turn, so that Resign does not move under a thumb.
    const pass = control("pass", t("web-do-pass"), () => act("pass"));
    pass.disabled = true;
    drawn.unshift(pass);
  }
  return drawn;
}

function forGame() {
  const game = shownGame();
  if (game?.puzzle) return forPuzzle(game, game.puzzle);
  const own = state.pane !== "shared";
  const playing = game?.players.some(({ id }) => id === state.welcome?.you.id);
  const actions = game ? actionButtons(game) : [];
  if (game?.race && game.state === "live") {
    const told = game.race === state.race?.id;
    return [told && control("leaders", t("web-race-scores"), watchScores), ...actions];
  }
  const back =
    own && control("board", t("web-to-shared"), () => showPane("shared"), game?.state === "over");
  if (game?.state === "paused") {
    return [control("replay", t("web-resume"), () => start({ type: "daily" }, "own"), true), back];
  }
  const fresh = !own && control("new", t("button-menu"), openNewGame, game?.state !== "live");
  const learn = () => start({ type: "tutorial" }, "own");
  // While a finger shows a move on the board, no button should draw the eye from it.
  const urged = game?.state === "live" && !firstMove(game);
  const tutorial = state.learning && !own && control("tutorial", t("web-tutorial"), learn, urged);
  const others = !own && state.boards.length > 0 && control("board", t("button-games"), openBoards);
  const line = game?.result?.line;
  const copy = !!line && control("copy", t("web-copy-result"), () => copyResult(line));
  if (game?.state !== "live") return [fresh, back, copy, others, ...actions, tutorial];
  if (game.kind !== "shared") return [...actions, others, !playing && fresh];
  return [
    ...actions,
    others,
    tutorial,
    state.welcome?.can.invite && control("invite", t("web-invite"), openInvitation),
    fresh,
  ];
}
