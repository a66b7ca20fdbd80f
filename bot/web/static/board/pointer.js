/** Picks cells with a finger, a pen or a mouse. */

import { fewestCells, mostCells } from "./arithmetic.js";
import { cellAt } from "./geometry.js";
import { Stroke } from "./stroke.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Picker } from "./picker.js" */

/** Lifting this many pixels off the board cancels. Any nearer is a finger that overshot. */
const CANCEL_BEYOND = 28;
/** A press that wanders less than this many pixels is still a tap. */
const TAP_WITHIN = 10;
/** A click this soon after a press is that press. Any other comes from a screen reader. */
const CLICK_WITHIN = 700;

/**
 * @param {Board} board
 * @param {Picker} picker
 */
export function listenToPointer(board, picker) {
  const { grid } = board;
  /** @type {{down: PointerEvent, box: DOMRect, stroke: Stroke, game: number, tapped: string[], moved?: boolean} | undefined} */
  let press;
  let liftedAt = -CLICK_WITHIN;

  /**
   * @param {PointerEvent} event
   * @param {DOMRect} box
   * @returns {Point}
   */
  function pointOf({ clientX, clientY }, { left, top, width }) {
    const pitch = width / board.rows.length;
    return { x: (clientX - left) / pitch - 0.5, y: (clientY - top) / pitch - 0.5 };
  }

  /** @param {Point} point */
  function cellUnder({ x, y }) {
    const cell = cellAt({ x: Math.round(x), y: Math.round(y) });
    return board.cells.has(cell) ? cell : undefined;
  }

  function release() {
    board.cells.get(press?.stroke.cells[0] ?? "")?.classList.remove("pressed");
    board.showTail();
    press = undefined;
  }

  function cancel() {
    if (press?.stroke.dragged) picker.pick(press.tapped, "tap");
    release();
  }

  /**
   * Follows the pointer of the press, and returns the press if it goes on.
   * @param {PointerEvent} event
   */
  function follow(event) {
    if (event.pointerId !== press?.down.pointerId) return undefined;
    if (press.game !== picker.game?.id) return void release();
    const { stroke, box, down } = press;
    const { clientX: x, clientY: y } = event;
    // On a large board, the next cell is within the wobble of a tap.
    press.moved ||= Math.hypot(x - down.clientX, y - down.clientY) >= TAP_WITHIN;
    if (!press.moved) return press;
    // A curve's points between two frames would be lost in a straight stroke.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      stroke.moveTo(pointOf(each, box));
    }
    const beyond = Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom);
    if (stroke.dragged) picker.pick(stroke.cells, beyond > CANCEL_BEYOND ? "leaving" : "drag");
    board.showTail(stroke.cells.at(-1), stroke.at);
    return press;
  }

  addEventListener("pointerdown", (event) => {
    if (press) return cancel();
    if (!picker.game || event.button || !event.isPrimary) return;
    if (!(event.target instanceof Node && grid.contains(event.target))) return;
    const box = grid.getBoundingClientRect();
    const point = pointOf(event, box);
    const cell = cellUnder(point);
    if (!cell) return;
    press = {
      down: event,
      box,
      game: picker.game.id,
      tapped: picker.cells,
      stroke: new Stroke(board.rows.length, cell, point, mostCells(picker.game.mode)),
    };
    grid.setPointerCapture(event.pointerId);
    board.cells.get(cell)?.classList.add("pressed");
  });
  grid.addEventListener("pointermove", follow);
  grid.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
    const lifted = follow(event);
    if (!lifted || !picker.game) return;
    release();
    const { stroke, moved, tapped } = lifted;
    const cell = cellUnder(stroke.at);
    if (!stroke.dragged) {
      if (cell === stroke.cells[0] || !moved) picker.tap(stroke.cells[0]);
    } else if (picker.manner === "leaving" || stroke.cells.length < 2) picker.pick(tapped, "tap");
    else {
      if (cell) stroke.liftIn(cell, fewestCells(picker.game.mode));
      picker.pick(stroke.cells, "drag");
      picker.play();
    }
  });
  grid.addEventListener("pointercancel", cancel);
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A finger that rests while its owner thinks asks for a menu too, and must not lose its line.
    if (press?.down.pointerType === "mouse") cancel();
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
  // Telegram on iOS moves its sheet under a drag, whatever `touch-action` says.
  grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  grid.addEventListener("click", ({ target, timeStamp }) => {
    const cell = target instanceof Element && target.closest(".cell")?.getAttribute("data-cell");
    if (cell && timeStamp - liftedAt > CLICK_WITHIN) picker.tap(cell);
  });
}
