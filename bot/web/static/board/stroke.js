/** Reads which cells a dragged finger means. */

import { cellAt, centre, stepLength } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

/** A cell is picked this near its centre. A knight's step passes other centres at 0.45. */
const REACH = 0.36;
/** A cell that the finger came no nearer to than this may have been brushed by accident. */
const BRUSHED = 0.2;
/** The search for a tidier line doubles with each brushed cell, so a scribble is left as it is. */
const MOST_BRUSHED = 8;
/** Along a row or a column, a cell is picked this short of its middle, however far to one side. */
const LEVEL = 0.25;
/** The way between two events is walked in steps this long, since a quick finger skips cells. */
const STRIDE = 0.04;

export class Stroke {
  /**
   * @param {number} size The board's width.
   * @param {string} first
   * @param {Point} at
   * @param {number} most The most cells that a move has. Any more are a finger that overshot.
   */
  constructor(size, first, at, most) {
    this.size = size;
    this.at = at;
    this.most = most;
    /** The centres of the last three squares that the finger was in, the latest first. */
    this.squares = [centre(first)];
    /** Each cell that was reached, and how near its centre the finger came. */
    this.reached = [{ cell: first, gap: 0 }];
    /** The cells that are meant. */
    this.cells = [first];
    /** Whether a second cell was ever reached, which tells a drag from a tap. */
    this.dragged = false;
  }

  /**
   * Follows the finger.
   * @param {Point} to
   */
  moveTo(to) {
    const { x, y } = this.at;
    const steps = Math.ceil(Math.hypot(to.x - x, to.y - y) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      this.#pass({ x: x + ((to.x - x) * step) / steps, y: y + ((to.y - y) * step) / steps });
    }
    this.at = to;
  }

  /**
   * Adds the cell that the finger was lifted in, short of its centre, if the line needs just that.
   * @param {string} cell
   * @param {number} fewest The fewest cells that a move has.
   */
  liftIn(cell, fewest) {
    const { cells } = this;
    if (cells.length !== fewest - 1 || cells.includes(cell)) return;
    if (stepLength(cells[0], cells[1]) === stepLength(cells[cells.length - 1], cell)) {
      this.cells = [...cells, cell];
    }
  }

  /**
   * Picks a cell near its centre, or anywhere in it if the finger runs along a row or a column.
   * No diagonal or knight's step crosses three squares in a row.
   * @param {Point} point
   */
  #pass({ x, y }) {
    const here = { x: Math.round(x), y: Math.round(y) };
    const entered = here.x !== this.squares[0].x || here.y !== this.squares[0].y;
    if (entered) this.squares = [here, ...this.squares.slice(0, 2)];
    const [, last, before] = this.squares;
    const inRow = before?.y === here.y && last.y === here.y && before.x !== here.x;
    const inColumn = before?.x === here.x && last.x === here.x && before.y !== here.y;
    if (entered && (inRow || inColumn)) this.#reach(last, REACH);
    const [across, down] = [Math.abs(x - here.x), Math.abs(y - here.y)];
    const gap = Math.hypot(across, down);
    const level = (inRow && across <= LEVEL) || (inColumn && down <= LEVEL);
    if (gap <= REACH || level) this.#reach(here, gap);
  }

  /**
   * @param {Point} square
   * @param {number} gap
   */
  #reach(square, gap) {
    if (Math.min(square.x, square.y) < 0 || Math.max(square.x, square.y) >= this.size) return;
    const cell = cellAt(square);
    const index = this.reached.findIndex((each) => each.cell === cell);
    if (index < 0) {
      this.reached.push({ cell, gap });
      this.dragged = true;
    } else if (cell === this.cells.at(-2)) {
      this.reached.length = index + 1;
    } else {
      this.reached[index].gap = Math.min(gap, this.reached[index].gap);
      return;
    }
    const all = this.reached.map((each) => each.cell);
    const brushed = this.reached.filter((each) => each.gap > BRUSHED).length;
    const even = brushed <= MOST_BRUSHED && this.#evenLine([all[0]], 1);
    const overshot = index < 0 && this.cells.length === this.most;
    this.cells = (even || (overshot ? this.cells : all)).slice(0, this.most);
  }

  /**
   * Continues a line to the last cell in equal steps, leaving out brushed cells where it must.
   * @param {string[]} line
   * @param {number} next
   * @returns {string[] | undefined}
   */
  #evenLine(line, next) {
    if (next === this.reached.length) return line;
    const { cell, gap } = this.reached[next];
    const fits =
      line.length < 2 || stepLength(line[0], line[1]) === stepLength(line[line.length - 1], cell);
    const kept = fits ? this.#evenLine([...line, cell], next + 1) : undefined;
    const optional = gap > BRUSHED && next < this.reached.length - 1;
    return kept ?? (optional ? this.#evenLine(line, next + 1) : undefined);
  }
}
