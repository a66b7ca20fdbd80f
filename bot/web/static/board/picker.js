/** The cells that the player has picked, by whatever means. */

import { haptic } from "../common/telegram.js";
import { fewestCells } from "./arithmetic.js";
import { lineOrder } from "./geometry.js";

/** @import { Game } from "../protocol.js" */
/** @typedef {Pick<Game, "id" | "mode" | "step">} Playable */

export class Picker {
  /** @type {string[]} */
  cells = [];
  /** How the cells are being picked. A drag "leaves" while lifting the finger would cancel it. */
  manner = /** @type {"tap" | "drag" | "leaving"} */ ("tap");
  /** The game that takes moves now, if one does. */
  game = /** @type {Playable | undefined} */ (undefined);

  /**
   * @param {object} owner
   * @param {() => void} owner.changed
   * @param {(game: number, cells: string[]) => void} owner.play
   */
  constructor(owner) {
    this.owner = owner;
  }

  /**
   * Keeps the selection while the game is the same.
   * @param {Playable | undefined} game
   */
  serve(game) {
    if (game?.id !== this.game?.id) [this.cells, this.manner] = [[], "tap"];
    this.game = game;
  }

  /** The cells in the order to join them, or none if taps make no line so far. */
  get line() {
    return this.manner === "tap" ? (lineOrder(this.cells) ?? []) : this.cells;
  }

  get isEnough() {
    return Boolean(this.game && this.cells.length >= fewestCells(this.game.mode));
  }

  /** @param {string} cell */
  tap(cell) {
    if (!this.game) return;
    const others = this.cells.filter((each) => each !== cell);
    this.pick(others.length < this.cells.length ? others : [...others, cell], "tap");
    if (this.game.mode === "sum10" && this.isEnough) this.play();
  }

  /**
   * @param {string[]} cells
   * @param {Picker["manner"]} manner
   */
  pick(cells, manner) {
    const same = cells.join() === this.cells.join();
    if (same && manner === this.manner) return;
    if (!same && cells.length) haptic("pick");
    [this.cells, this.manner] = [cells, manner];
    this.owner.changed();
  }

  clear() {
    this.pick([], "tap");
  }

  play() {
    const cells = this.line.length ? this.line : this.cells;
    this.clear();
    if (this.game && cells.length) this.owner.play(this.game.id, cells);
  }
}
