/**
 * The address says what is on screen: `#/home`, `#/game/12`, `#/game/12/review`, `#/race/7`. An
 * open sheet has an entry of its own in the history, so that Back closes it.
 */

import { closeSheet } from "./common/sheet.js";
import { offerBack } from "./common/telegram.js";
import { keepInHistory, readAddress } from "./server/credentials.js";
import { notify, state } from "./state.js";

/**
 * @typedef {object} Route
 * @property {string} address What follows "#/". It is empty until the page has chosen a board.
 * @property {string} screen
 * @property {string[]} parts What follows the screen's name.
 * @property {number} id The game's or the race's, or else 0.
 * @property {string} [code] The code of the contest, duel or daily that it opens.
 */

let hasSheetEntry = false;
/** The game or race that the address named when the page was loaded. */
let loadedId = 0;
/** Changes to the history that wait for a step back, which the browser takes in its own time. */
let waiting = /** @type {(() => void)[] | undefined} */ (undefined);

/** Takes the route from the address bar, now and whenever the player goes back or forward. */
export function followAddress() {
  state.route = routeOf(addressInBar());
  loadedId = state.route.id;
  if (history.state?.isSheet) stepBack(); // the sheet has not outlived the reload
  offerStepBack();
  addEventListener("popstate", () => {
    // A link that is opened in this tab changes only the fragment, which loads nothing by itself.
    if (readAddress()) return location.reload();
    const due = waiting;
    waiting = undefined;
    if (due) due.forEach(changeHistory);
    else {
      hasSheetEntry = false;
      closeSheet();
      arrive(addressInBar());
    }
    offerStepBack();
  });
}

/**
 * Turns to another screen.
 * @param {string} address
 * @param {{replace?: boolean}} manner Whether the present screen drops out of the history.
 */
export function go(address, { replace = false } = {}) {
  closeSheet();
  const from = state.route.address;
  if (address === from) return;
  changeHistory(() => {
    const url = location.pathname + location.search + (address && `#/${address}`);
    // With no address the page would only choose that board again.
    if (replace || (!from && routeOf(address).id)) history.replaceState(history.state, "", url);
    else history.pushState({ depth: depth() + 1, from }, "", url);
  });
  arrive(address);
}

/** Leaves a replay or a review for its game or race, by a step back if that is where it began. */
export function goUp() {
  const address = `${state.route.screen}/${state.route.id}`;
  if (history.state?.from !== address || waiting) return go(address, { replace: true });
  stepBack();
  arrive(address);
}

/**
 * Loads the page again, which opens the place of the game or race in view.
 * @returns {boolean} False if that has been tried.
 */
export function turnToItsPlace() {
  if (state.route.id === loadedId) return false;
  changeHistory(() => location.reload());
  return true;
}

/** @param {boolean} isOpen Whether a sheet is open now. */
export function noteSheet(isOpen) {
  if (isOpen === hasSheetEntry) return;
  hasSheetEntry = isOpen;
  changeHistory(() => {
    if (isOpen) history.pushState({ depth: depth() + 1, isSheet: true }, "");
    else stepBack();
  });
}

function stepBack() {
  waiting = [];
  history.back();
}

/** @param {() => void} change */
function changeHistory(change) {
  if (waiting) return void waiting.push(change);
  change();
  if (!waiting) keepInHistory();
  offerStepBack();
}

/** @param {string} address */
function arrive(address) {
  if (address === state.route.address) return;
  const route = routeOf(address);
  if (route.screen !== state.route.screen) scrollTo(0, 0);
  if (route.id !== state.route.id) state.missing = "";
  Object.assign(state, { route, review: undefined, watching: false });
  notify("");
}

/** How many of this page's entries lie before the present one. */
function depth() {
  return Number(history.state?.depth) || 0;
}

function offerStepBack() {
  offerBack(depth() > 0 ? () => history.back() : undefined);
}

function addressInBar() {
  return /^#\/([\w/-]*)/.exec(location.hash)?.[1] ?? "";
}

/**
 * @param {string} address
 * @returns {Route}
 */
function routeOf(address) {
  const [screen, ...parts] = address.split("/");
  const hasId = (screen === "game" || screen === "race") && /^\d{1,15}$/.test(parts[0]);
  const code = screen === "contest" ? (parts[0] ?? "") : undefined;
  return { address, screen, parts, id: hasId ? Number(parts[0]) : 0, code };
}
