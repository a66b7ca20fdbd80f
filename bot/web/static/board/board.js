/** The grid of cells, and the lines over it. It draws what it is told, and takes no input. */

import { fill, html, set, svg } from "../common/dom.js";
import { t } from "../common/texts.js";
import { cellAt, centre, closed, stepLength } from "./geometry.js";
import { colourOf, mark } from "./seats.js";

/** @import { Point } from "./geometry.js" */
/** @import { Goal, Move, Seat } from "../protocol.js" */
/**
 * A game, or a step of a replay, which has no `id`.
 * @typedef {{id?: number, rows: string[], unreachable: string[], given?: string[], moves: Move[], players: Seat[], goal?: Goal}} Position
 */

/**
 * Who used each cell first.
 * @param {Move[]} moves
 * @param {string[]} given Cells that were used before any move, and so by nobody.
 */
export function owners(moves, given = []) {
  /** @type {Map<string, number | undefined>} */
  const found = new Map(given.map((cell) => [cell, undefined]));
  for (const { cells, player } of moves) {
    for (const cell of cells) if (!found.has(cell)) found.set(cell, player);
  }
  return found;
}

/** @param {string[]} cells */
function points(cells) {
  return cells.map((cell) => `${centre(cell).x},${centre(cell).y}`).join(" ");
}

export class Board {
  /** @type {Map<string, HTMLElement>} */
  cells = new Map();
  /** @type {string[]} */
  rows = [];
  grid = html("div", { class: "grid", role: "grid", "aria-multiselectable": "true" });
  #letters = html("div", { class: "letters", "aria-hidden": "true" });
  #numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  #lastMove = svg("g", { class: "last-move" });
  #sent = svg("g", { class: "sent" });
  #hint = svg("polyline", { class: "hint-line" });
  #picked = svg("polyline", { class: "picked-line" });
  #faulted = svg("polyline", { class: "faulted" });
  #lines = svg(
    "svg",
    { class: "lines" },
    this.#faulted,
    this.#lastMove,
    this.#hint,
    this.#sent,
    this.#picked,
  );
  #tail = html("div", { class: "tail", hidden: true });
  #finger = html("div", { class: "finger", hidden: true });
  #overlay = html(
    "div",
    { class: "overlay", "aria-hidden": "true" },
    html("div", { class: "strokes" }, this.#lines, this.#tail),
    this.#finger,
  );
  node = html("div", { class: "board" }, this.#letters, this.#numbers, this.grid, this.#overlay);
  #drawnMove = "";
  #drawnCount = 0;
  /** @type {number | undefined} */
  #drawnId;
  #traced = "";
  /** @type {string[]} */
  #selected = [];

  /**
   * Shows a position. Only a new board is built afresh, so a selection and the focus stay.
   * @param {Position} position
   * @param {string[]} hinted
   */
  show({ id, rows, unreachable, given, moves, players, goal }, hinted = []) {
    const fresh = rows.join() !== this.rows.join();
    if (fresh) this.#build(rows);
    const owned = owners(moves, given);
    const last = moves.at(-1);
    for (const [cell, node] of this.cells) {
      const owner = players.find((each) => each.id === owned.get(cell));
      const dim = unreachable.includes(cell);
      const free = dim ? t("web-cell-unusable") : t("web-cell-free");
      const user = owner?.name ?? t("web-cell-used");
      const label = [cell, this.digit(cell), owned.has(cell) ? user : free];
      if (hinted.includes(cell)) label.push(t("web-cell-hint"));
      if (node.dataset.seat !== owner?.seat.toString()) {
        node.querySelector(".mark")?.remove();
        if (owner) node.append(mark(owner.seat));
      }
      set(node, {
        "aria-label": label.join(", "),
        "data-seat": owner?.seat,
        "data-colour": owner && colourOf(owner.seat),
        "data-given": Boolean(given?.includes(cell)),
        "data-wanted": Boolean(given?.length) && !owned.has(cell),
        "data-dim": dim,
        "data-hint": hinted.includes(cell),
        "data-last": Boolean(last?.cells.includes(cell)),
      });
    }
    set(this.grid, { "aria-label": t("web-board", { size: rows.length }) });
    const seat = players.find((each) => each.id === last?.player)?.seat ?? 0;
    const landing = last && !fresh && id === this.#drawnId && moves.length > this.#drawnCount;
    const claimed = owned.size - owners(moves.slice(0, -1), given).size;
    const gained = goal === "cells" ? claimed : last?.points;
    // The notice gives a move's points, so another figure needs its unit.
    const gain = goal === "cells" ? t("web-cells", { count: gained ?? 0 }) : `${gained}`;
    this.#drawLast(last, seat, landing && gained ? gain : "");
    [this.#drawnId, this.#drawnCount] = [id, moves.length];
  }

  /** @param {string} cell */
  digit(cell) {
    const { x, y } = centre(cell);
    return Number(this.rows[y][x]);
  }

  /**
   * @param {string[]} cells
   * @param {string[]} line The same cells in the order to join them, or none.
   */
  showPicked(cells, line) {
    for (const cell of [...this.#selected, ...cells]) {
      const node = this.cells.get(cell);
      if (node) set(node, { "aria-selected": `${cells.includes(cell)}` });
    }
    this.#selected = cells;
    set(this.#picked, { points: points(closed(line)) });
  }

  /** @param {string[][]} lines */
  showSent(lines) {
    fill(
      this.#sent,
      ...lines.map((line) => svg("polyline", { points: points(closed(line)) })),
      ...lines
        .flat()
        .map((cell) => svg("circle", { cx: centre(cell).x, cy: centre(cell).y, r: 0.37 })),
    );
  }

  /**
   * Rings the cells that a text speaks of, and draws the move that it finds fault with.
   * @param {string[]} cells
   * @param {string[]} line
   */
  showMarked(cells, line) {
    for (const [cell, node] of this.cells) set(node, { "data-marked": cells.includes(cell) });
    set(this.#faulted, { points: points(closed(line)) });
  }

  /**
   * Stretches the line from its last cell to the finger. Only a transform changes, so nothing has
   * to be painted again.
   * @param {string} [cell]
   * @param {Point} [to]
   */
  showTail(cell, to) {
    set(this.#tail, { hidden: !cell || !to });
    if (!cell || !to) return;
    const { x, y } = centre(cell);
    const [angle, length] = [Math.atan2(to.y - y, to.x - x), Math.hypot(to.x - x, to.y - y)];
    this.#tail.style.transform = `translate(${x * 100}%, ${y * 100}%) rotate(${angle}rad) scaleX(${length})`;
  }

  /**
   * Has a finger draw a line again and again, to show how it is done.
   * @param {string[]} line
   */
  trace(line) {
    if (line.join() === this.#traced) return;
    this.#traced = line.join();
    set(this.#hint, { points: points(line) });
    // A line that jumps over cells is played by taps, so no finger drags along it.
    const isDragged = line.length > 1 && stepLength(line[0], line[1]) <= 2;
    set(this.#finger, { hidden: !isDragged });
    for (const animation of this.#finger.getAnimations()) animation.cancel();
    if (!isDragged) return;
    const stops = line
      .map(centre)
      .map(({ x, y }) => ({ transform: `translate(${x * 100}%, ${y * 100}%)`, opacity: 1 }));
    const [first, last] = [stops[0], stops[stops.length - 1]];
    this.#finger.style.transform = first.transform;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const frames = [{ ...first, opacity: 0 }, ...stops, last, { ...last, opacity: 0 }];
    this.#finger.animate(frames, { duration: 450 * frames.length, iterations: Infinity });
  }

  /**
   * Marks the cells of a refused move for a moment.
   * @param {string[]} cells
   */
  shake(cells) {
    const nodes = cells.flatMap((cell) => this.cells.get(cell) ?? []);
    for (const node of nodes) node.classList.add("refused");
    setTimeout(() => {
      for (const node of nodes) node.classList.remove("refused");
    }, 600);
  }

  /**
   * @param {Move | undefined} move
   * @param {number} seat
   * @param {string} gained What the move added to its player's score, if it was made just now.
   */
  #drawLast(move, seat, gained) {
    const key = JSON.stringify([move, seat]);
    if (key === this.#drawnMove) return;
    this.#drawnMove = key;
    set(this.#lastMove, { "data-colour": colourOf(seat), "data-landing": Boolean(gained) });
    const path = { points: points(closed(move?.cells ?? [])), pathLength: 1 };
    fill(this.#lastMove, svg("polyline", path));
    if (!move || !gained) return;
    const { x, y } = centre(move.cells[move.cells.length - 1]);
    const gain = html(
      "div",
      { class: "gain", "data-colour": colourOf(seat) },
      html("b", {}, `+${gained}`),
    );
    gain.style.transform = `translate(${x * 100}%, ${y * 100}%)`;
    // It is wider than a cell, so it leans towards the middle.
    gain.style.setProperty("--across", `${x / (this.rows.length - 1)}`);
    this.#overlay.append(gain);
    setTimeout(() => gain.remove(), 1200);
  }

  /** @param {string[]} rows */
  #build(rows) {
    const size = rows.length;
    const hadFocus = this.grid.contains(document.activeElement);
    this.rows = rows;
    this.cells.clear();
    this.node.style.setProperty("--size", `${size}`);
    set(this.#lines, { viewBox: `-.5 -.5 ${size} ${size}` });
    fill(this.#letters, ...rows.map((_, x) => html("span", {}, cellAt({ x, y: 0 })[0])));
    fill(this.#numbers, ...rows.map((_, y) => html("span", {}, `${y + 1}`)));
    const rowNodes = rows.map((row, y) => {
      const nodes = [...row].map((digit, x) => {
        const cell = cellAt({ x, y });
        const attributes = {
          class: "cell",
          role: "gridcell",
          "aria-selected": "false",
          "data-cell": cell,
          tabindex: x + y ? -1 : 0,
        };
        const node = html("div", attributes, html("span", {}, digit));
        this.cells.set(cell, node);
        return node;
      });
      return html("div", { role: "row" }, ...nodes);
    });
    fill(this.grid, ...rowNodes);
    if (hadFocus) this.cells.get("A1")?.focus();
  }
}
