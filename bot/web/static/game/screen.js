/** The screen of a game: the board, and everything round it. */

import { Board, owners } from "../board/board.js";
import { demonstration, firstMove } from "../board/demonstration.js";
import { listenToKeys } from "../board/keyboard.js";
import { Picker } from "../board/picker.js";
import { listenToPointer } from "../board/pointer.js";
import { clockUntil } from "../common/clocks.js";
import { html, part, refresh, set } from "../common/dom.js";
import { t } from "../common/texts.js";
import { beforeTheMiss } from "../puzzles/puzzles.js";
import { clock, isOn, isPlayable, isRaceScreen } from "../race/race.js";
import { drawRaceScreen, raceHeading } from "../race/screen.js";
import { reviewedPosition } from "../review/replay.js";
import { lessonMarks, tryMove } from "../review/review.js";
import { play } from "../server/requests.js";
import { announceGame } from "../server/updates.js";
import { notify, shownGame, shownRace, state } from "../state.js";
import { drawCommentary, drawTally } from "./commentary.js";
import { drawControls } from "./controls.js";
import { drawMoves, drawScores } from "./scores.js";

/** @import { Position } from "../board/board.js" */
/** @import { Heading } from "../protocol.js" */

const board = new Board();
const picker = new Picker({
  changed() {
    // The last refusal makes room for the working of the next try.
    if (picker.cells.length && state.notice.tone === "bad") notify("");
    else drawSelection();
    // A drag has no buttons of its own, and no time to spare.
    if (picker.manner === "tap") drawControls(picker);
  },
  async play(game, cells) {
    if (!(await (state.review ? tryMove : play)(game, cells))) board.shake(cells);
  },
});
listenToPointer(board, picker);
listenToKeys(board, picker);
const invitation = html("p");
const vacancy = html("div", { class: "vacancy" }, invitation);
part("stage").append(board.node, vacancy);
// These may scroll, which the keyboard can do only with the focus in them.
for (const id of ["scores", "commentary", "moves"]) part(id).tabIndex = 0;

/** The id of the game that was drawn last. */
let drawn = 0;

/** Draws the game or the race in view, and returns its name. */
export function drawGame() {
  const race = isRaceScreen() ? shownRace() : undefined;
  const game = race ? undefined : shownGame();
  if (game && game.id !== drawn) {
    state.lessonHint = undefined;
    announceGame(game);
  }
  drawn = game?.id ?? 0;
  const position = reviewedPosition() ?? beforeTheMiss(game);
  const live = game?.state === "live" && !state.review ? game : undefined;
  const { findings, trying } = state.review ?? {};
  picker.serve(trying ? findings?.game : live);
  set(part("game"), { "data-race-screen": Boolean(race), "data-review": Boolean(findings) });
  set(part("game"), { "data-vacant": !position && !race && (!state.route.id || !!state.missing) });
  if (race) drawRaceScreen(race);
  set(board.node, { hidden: !position });
  set(vacancy, { hidden: Boolean(position) });
  refresh(invitation, state.route.id ? state.missing : t("web-no-game"));
  const shown = vacancy.querySelector(".demonstration");
  if (position || state.route.id) shown?.remove();
  else if (!shown) vacancy.prepend(demonstration());
  const example = live && firstMove(live);
  if (position) {
    const hint = live && ((live.kind === "tutorial" && state.lessonHint) || live.hint);
    const puzzle = state.review ? undefined : game?.puzzle;
    const line = hint && hint.cells.length > 2 ? hint.cells : (puzzle?.wanted ?? example);
    board.show(position, line ?? hint?.cells);
    board.trace(line ?? []);
    const lesson = lessonMarks();
    const sent = state.sent.filter((each) => each.game === live?.id).map((each) => each.cells);
    const missed = puzzle?.wanted && game?.moves[puzzle.sound]?.cells;
    board.showSent(lesson?.lines ?? sent);
    board.showMarked((lesson ?? puzzle)?.marked ?? [], lesson?.played ?? missed ?? []);
    set(board.grid, { "aria-readonly": `${!picker.game}` });
  }
  const heading = race ? raceHeading(race) : !state.review && game?.heading;
  drawSummary(heading || { title: state.review?.caption ?? t("web-title"), details: "" }, position);
  drawScores(position, live);
  drawMoves(position);
  drawCommentary(example?.map((cell) => board.digit(cell)));
  drawSelection();
  drawControls(picker);
  return heading ? heading.title : state.review?.caption;
}

function drawSelection() {
  board.showPicked(picker.cells, picker.line);
  set(part("game"), { "data-picking": picker.cells.length > 0 && picker.manner });
  drawTally(
    picker,
    picker.cells.map((cell) => board.digit(cell)),
  );
}

/**
 * @param {Heading} heading
 * @param {Position} [position]
 */
function drawSummary({ title, details }, position) {
  const used = owners(position?.moves ?? []).size;
  const usable = position ? position.rows.length ** 2 - position.unreachable.length : 0;
  const counted = usable > 0 && shownGame()?.kind !== "tutorial" && !position?.given?.length;
  const timed = !state.review && (isOn(shownRace()) || (shownGame()?.race && isPlayable()));
  const until = shownGame()?.until;
  refresh(
    part("summary"),
    html("h2", {}, title, " ", html("small", { class: "muted" }, details)),
    !!timed && clock(),
    !!until && clockUntil(until),
    counted && html("progress", { value: used, max: usable, "aria-label": t("web-progress") }),
  );
}
