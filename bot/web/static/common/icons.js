/** The page's icons, as strokes on a grid of 24. */

import { svg } from "./dom.js";

const PATHS = {
  home: "M3 11l9-8 9 8M6 9v11h4v-6h4v6h4V9",
  more: "M4 12h1M11.5 12h1M19 12h1",
  options: "M4 7h9M17 7h3M4 17h3M11 17h9M13 4h4v6h-4zM7 14h4v6H7z",
  settings: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  history: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l4 2",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  close: "M6 6l12 12M18 6 6 18",
  play: "M4 13l5 5L20 7",
  new: "M12 5v14M5 12h14",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10H9",
  pass: "M5 6l7 6-7 6M13 6l7 6-7 6",
  resign: "M6 21V4h12l-3 4 3 4H6",
  stop: "M6 6h12v12H6z",
  finish: "M6 21V4h13v9H6M12 4v9",
  rematch: "M17 3l3 3-3 3M20 6H8a4 4 0 0 0-4 4M7 21l-3-3 3-3M4 18h12a4 4 0 0 0 4-4",
  replay: "M7 4l13 8-13 8z",
  review: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M15 15l6 6",
  progress: "M4 4v16h16M8 15l4-5 3 3 5-6",
  solve: "M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2z",
  duel: "M4 4l15 15M20 4 5 19M14 19l5-5M5 14l5 5",
  race: "M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M12 14l3-3M9 2h6M12 2v4",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z",
  rush: "M13 2 5 14h6l-1 8 9-12h-7z",
  way: "M5 19V9l7 6 7-10M14 5h5v5",
  daily: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  bell: "M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5zM10 21h4",
  tutorial: "M2 9l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5",
  rules: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  leaders: "M5 20v-8M12 20V4M19 20V9",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  invite: "M9 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M2 21c1-7 13-7 14 0M19 7v6M16 10h6",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  board: "M4 4h16v16H4zM4 12h16M12 4v16",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
