/** Reloads a page that is older than its server, and carries its unanswered moves across. */

import { inTab } from "../common/storage.js";

/** @import { PageRequest } from "../protocol.js" */
/** @typedef {{id: string, request: PageRequest, madeAt: number}} KeptMove */

const OWN = document.querySelector('meta[name="version"]')?.getAttribute("content");

/**
 * The address of one of the page's files. It names the version, so the browser keeps the file.
 * @param {string} path
 */
export function fileAddress(path) {
  return `static/${path}?v=${OWN}`;
}

/**
 * Returns whether the page is reloading. It tries once for each version of the server, since a cache
 * may serve the old page again. Without storage it never tries, since it would lose its link.
 * @param {string} version The server's.
 * @param {() => KeptMove[]} moves Read as the page goes, since it takes moves until then.
 */
export function reloadIfOld(version, moves) {
  if (version === OWN) return false;
  const tried = inTab.get("reloaded")?.split(",") ?? [];
  const attempt = `${OWN}>${version}`;
  if (tried.includes(attempt) || !inTab.set("reloaded", [...tried, attempt].join())) return false;
  addEventListener("pagehide", () => inTab.set("moves", JSON.stringify(moves())));
  location.reload();
  return true;
}

/**
 * The moves that had no answer when the page reloaded itself. They are given once.
 * @returns {KeptMove[]}
 */
export function takeKeptMoves() {
  const moves = JSON.parse(inTab.get("moves") ?? "[]");
  inTab.set("moves", undefined);
  return moves;
}
