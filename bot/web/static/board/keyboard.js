/** Picks cells with the keyboard. The board is one stop for Tab, and arrows move within it. */

import { cellAt, centre } from "./geometry.js";

/** @import { Board } from "./board.js" */
/** @import { Picker } from "./picker.js" */

const FAR = 99;
/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
  PageUp: [0, -FAR],
  PageDown: [0, FAR],
};

/**
 * @param {Board} board
 * @param {Picker} picker
 */
export function listenToKeys(board, picker) {
  /** @param {number} place */
  const onBoard = (place) => Math.min(board.rows.length - 1, Math.max(0, place));

  board.grid.addEventListener("focusin", ({ target }) => {
    for (const node of board.cells.values()) node.tabIndex = node === target ? 0 : -1;
  });
  board.grid.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const cell = target instanceof HTMLElement && target.dataset.cell;
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key in STEPS) {
      const [{ x, y }, [dx, dy]] = [centre(cell), STEPS[key]];
      board.cells.get(cellAt({ x: onBoard(x + dx), y: onBoard(y + dy) }))?.focus();
    } else if (key === "Backspace") picker.pick(picker.cells.slice(0, -1), "tap");
    else if (key !== "Enter" && key !== " ") return;
    else if (key === "Enter" && picker.isEnough && picker.cells.includes(cell)) picker.play();
    else if (!event.repeat) picker.tap(cell);
    event.preventDefault();
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Escape" && !(target instanceof Element && target.closest("dialog")))
      picker.clear();
  });
}
