/** Shows a first visitor how to play, without words. */

import { html } from "../common/dom.js";
import { state } from "../state.js";
import { fewestCells, fits } from "./arithmetic.js";
import { Board, owners } from "./board.js";
import { cellAt, centre } from "./geometry.js";

/** @import { Game } from "../protocol.js" */

/** Lines of touching cells, easiest first. Their first three cells are lines too. */
const FIGURES = [
  "A1 B1 C1 D1",
  "A1 A2 A3 A4",
  "A1 B1 B2 A2",
  "A1 B1 B2 C2",
  "A1 A2 B2 B3",
  "A2 B2 B1 C1",
  "B1 B2 A2 A3",
  "A1 B2 C3 D4",
  "A4 B3 C2 D1",
  "A1 B2 C1 D2",
  "A2 B1 C2 D1",
  "A1 B2 A3 B4",
  "B1 A2 B3 A4",
  "B1 C2 B3 A2",
].map((figure) => figure.split(" ").map(centre));

/**
 * A move to trace for someone who has never scored. It is shown only in a tutorial, or in a guests'
 * shared game, since in a chat it would be a hint that costs nothing and counts on a leaderboard.
 * @param {Game} game
 */
export function firstMove(game) {
  const isGuest = state.welcome?.platform === "web";
  const harmless =
    (game.kind === "tutorial" && !game.moves.length) || (game.kind === "shared" && isGuest);
  if (!state.learning || !harmless || game.hint) return undefined;
  const taken = new Set([...game.unreachable, ...owners(game.moves).keys()]);
  for (const figure of FIGURES) {
    for (let at = 0; at < game.rows.length ** 2; at++) {
      const [left, top] = [at % game.rows.length, Math.floor(at / game.rows.length)];
      const line = figure
        .slice(0, fewestCells(game.mode))
        .map(({ x, y }) => ({ x: left + x, y: top + y }));
      const digits = line.map(({ x, y }) => Number(game.rows[y]?.[x]));
      const cells = line.map(cellAt);
      const usable = digits.every(Boolean) && !cells.some((cell) => taken.has(cell));
      if (usable && fits(game, digits)) return cells;
    }
  }
  return undefined;
}

/** A small board on which a finger draws a sum of ten. */
export function demonstration() {
  const board = new Board();
  const line = ["A2", "B2", "B3", "C3"];
  board.show(
    { rows: ["7958", "1269", "8347", "5962"], unreachable: [], moves: [], players: [] },
    line,
  );
  board.trace(line);
  const sum = html("p", {}, `${line.map((cell) => board.digit(cell)).join(" + ")} = 10`);
  return html(
    "div",
    { class: "demonstration", inert: true, "aria-hidden": "true" },
    board.node,
    sum,
  );
}
