/**
 * Cells as points, a cell's width apart, with A1's centre at the origin. Shapes are known here only
 * so far as drawing needs them: the server judges every move.
 */

/** @typedef {{x: number, y: number}} Point */

/** @param {Point} point */
export function cellAt({ x, y }) {
  return String.fromCharCode(65 + x) + (y + 1);
}

/**
 * @param {string} cell
 * @returns {Point}
 */
export function centre(cell) {
  return { x: cell.charCodeAt(0) - 65, y: Number(cell.slice(1)) - 1 };
}

/**
 * The squared length of a step, which stays whole.
 * @param {string} from
 * @param {string} to
 */
export function stepLength(from, to) {
  const [a, b] = [centre(from), centre(to)];
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

/**
 * Tapped cells in the order in which they run along a line, if they do.
 * @param {string[]} cells
 */
export function lineOrder(cells) {
  if (cells.length < 3) return cells;
  for (const first of cells) {
    for (const second of cells) {
      for (const third of cells) {
        if (first === third || stepLength(first, second) !== stepLength(second, third)) continue;
        const found = continuations([first, second, third], cells.length).find((path) =>
          cells.every((cell) => path.includes(cell)),
        );
        if (found) return found;
      }
    }
  }
  return undefined;
}

/**
 * The paths that three cells begin: their two steps in turn and, with four cells, a way round.
 * @param {string[]} start
 * @param {number} count
 */
function continuations(start, count) {
  const [a, b, c] = start.map(centre);
  const onward = [a, b, c];
  while (onward.length < count) {
    const before = onward[onward.length - 2];
    onward.push({ x: before.x + c.x - a.x, y: before.y + c.y - a.y });
  }
  const round = [a, b, c, { x: a.x + c.x - b.x, y: a.y + c.y - b.y }];
  return (count === 4 ? [onward, round] : [onward]).map((path) => path.map(cellAt));
}

/**
 * A line's cells, with the first again at the end if they go round a square or a rhombus.
 * @param {string[]} cells
 */
export function closed(cells) {
  if (cells.length !== 4) return cells;
  const [a, b, c, d] = cells.map(centre);
  const round = a.x + c.x === b.x + d.x && a.y + c.y === b.y + d.y;
  const even = stepLength(cells[0], cells[1]) === stepLength(cells[1], cells[2]);
  return round && even ? [...cells, cells[0]] : cells;
}
