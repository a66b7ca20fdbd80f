/**
 * Who the player is, and in which place. A link's secret moves from the address bar to this tab's
 * storage, so that copying the address shares nothing. Once it has opened the board the browser
 * keeps it too, for new tabs. A Mini App's launch stays in its tab.
 */

import { inBrowser, inTab } from "../common/storage.js";

/** @import { ClosingMessage, Hello, WelcomeMessage } from "../protocol.js" */
/** @import { Route } from "../routes.js" */

/**
 * @typedef {object} Launch
 * @property {string} [key] A personal link's secret.
 * @property {string} [invitation]
 * @property {string} [privateLink]
 * @property {string} [guest] Kept here too, so that two tabs can be in two rooms.
 * @property {string} [spare] The owner's, in case the browser has lost their secrets.
 * @property {{initData: string, place?: string, version: string, theme: string}} [telegram]
 * @property {string} [at] The key of the place to open.
 * @property {boolean} [isNew] Whether it came from the address, and has opened nothing yet.
 */

/** So many fit in a message. */
const SENT_SECRETS = 200;

/** @type {Launch} */
let launch = parsed(inTab.get("launch")) ?? history.state?.launch ?? browsersLink();
/** The launch that the tab's storage has refused, which the history then keeps. */
let unstored = history.state?.launch;
/** @type {Pick<Hello, "name" | "switching" | "forgetting">} */
let answers = {};
/** Who was last welcomed, and where. Connecting again is no new use of that place. */
let welcomed = "";

addEventListener("hashchange", keepInHistory);
// A guest who signs out in one tab is signed out in all.
addEventListener("storage", ({ oldValue, newValue }) => {
  const { guest } = launch;
  if (guest && oldValue?.includes(guest) && !newValue?.includes(guest)) leave([]);
});

/** Takes any secret out of the address, and returns whether there was one. A route stays. */
export function readAddress() {
  // Telegram puts its fields after a "?" if the fragment has a route.
  const [, route = "", fields] = /^(?:(#\/[^?]*)\??|#?)(.*)$/.exec(location.hash) ?? [];
  const found = launchIn(new URLSearchParams(fields));
  if (!found) return false;
  history.replaceState(null, "", location.pathname + route);
  keep({ ...found, isNew: true });
  return true;
}

/**
 * @param {URLSearchParams} fields
 * @returns {Launch | undefined}
 */
function launchIn(fields) {
  const names = ["tgWebAppData", "key", "room", "private", "spare"];
  const [initData, key, invitation, privateLink, spare] = names.map((each) => fields.get(each));
  if (initData !== null) {
    const place = new URLSearchParams(location.search).get("place") ?? undefined;
    const version = fields.get("tgWebAppVersion") ?? "6.0";
    const theme = fields.get("tgWebAppThemeParams") ?? "";
    return { telegram: { initData, place, version, theme } };
  }
  if (key !== null) return { key };
  if (invitation !== null) return { invitation, guest: launch.guest };
  if (privateLink !== null) return { privateLink, guest: launch.guest };
  return spare === null ? undefined : { spare };
}

/** Where site data is blocked, lets a reload find the link. Call it after changing the history. */
export function keepInHistory() {
  if (unstored) history.replaceState({ ...history.state, launch: unstored }, "");
}

export function telegramLaunch() {
  return launch.telegram;
}

/** Whether the player has just followed a link. */
export function isNewLaunch() {
  return Boolean(launch.isNew);
}

export function isInvited() {
  return launch.invitation !== undefined;
}

export function isGuest() {
  return launch.guest !== undefined;
}

/**
 * Whether the browser could sign in without the link that this tab has tried.
 * @param {boolean} takesGuests Whether the board lets guests in.
 */
export function hasAnotherWayIn(takesGuests) {
  const { key } = browsersLink();
  const hasRoom = takesGuests && (isGuest() || guestSecrets().length > 0);
  return hasRoom || (key !== undefined && key !== launch.key);
}

/** @param {typeof answers} given What the sign-in screen has asked for. */
export function answerSignIn(given) {
  answers = given;
}

/**
 * @param {string} language
 * @param {Route} route The first welcome is to the place of its game or race.
 * @returns {Hello}
 */
export function hello(language, route) {
  const { telegram, key, invitation, privateLink, guest, spare, at } = launch;
  const wanted = (!welcomed && route.id) || undefined;
  /** @type {Hello} */
  const common = { type: "hello", language, wanted, at, code: route.code };
  if (telegram) return { ...common, initData: telegram.initData, place: telegram.place };
  if (key !== undefined) return { ...common, secret: key };
  const secrets = [guest ?? [], guestSecrets(), spare ?? []].flat();
  return { ...common, invitation, privateLink, secrets, ...answers };
}

/**
 * Keeps what has opened the board. New tabs open as whoever followed a link last, so a tab that an
 * earlier player has left open does not take the browser back.
 * @param {WelcomeMessage} welcome
 */
export function admitted({ secret, place, you }) {
  const { telegram, key, isNew } = launch;
  const before = welcomed;
  answers = {};
  welcomed = [you.id, place, secret].join();
  if (welcomed === before && !isNew) return;
  if (telegram) keep({ telegram, at: place });
  else if (key !== undefined) {
    keep({ key, at: place });
    if (isNew || browsersLink().key === key) inBrowser.set("link", JSON.stringify(launch));
  } else if (secret) {
    if (isNew) inBrowser.set("link", undefined);
    keepGuest(secret, String(you.id));
    keep({ guest: secret });
  }
}

/**
 * @param {string} secret
 * @param {string} id The guest's.
 */
function keepGuest(secret, id) {
  const isLatest = launch.isNew || !isGuest() || (inBrowser.get("guest-id") ?? id) === id;
  // One that this server does not know is kept, since it may open another database.
  const secrets = isLatest ? [secret, ...keptSecrets()] : [...keptSecrets(), secret];
  inBrowser.set("guest", [...new Set(secrets)].join());
  if (isLatest) inBrowser.set("guest-id", id);
}

/**
 * Lets go of a link that opens nothing, so that a reload does not try it again.
 * @param {ClosingMessage} closing
 */
export function refused({ code }) {
  if (launch.telegram || !["link", "guests"].includes(code)) return;
  dropBrowsersLink();
  store(isGuest() ? { guest: launch.guest } : undefined);
}

/** Goes on with whatever the browser holds, in place of the link that this tab has tried. */
export function startAfresh() {
  dropBrowsersLink();
  launch = isGuest() ? { guest: launch.guest } : browsersLink();
  store(isGuest() ? launch : undefined);
}

/** @param {string} at The key of another of the player's places. */
export function turnTo(at) {
  keep({ ...launch, at });
  location.reload();
}

/** @param {string[]} secrets Those of a guest who has signed out or been forgotten. */
export function leave(secrets) {
  const left = keptSecrets().filter((each) => !secrets.includes(each));
  inBrowser.set("guest", left.join() || undefined);
  if (secrets.length > 0) inBrowser.set("guest-id", undefined);
  dropBrowsersLink();
  history.replaceState(null, "", location.pathname);
  store(undefined);
  location.reload();
}

/** As many of the browser's guests' secrets as a message holds. */
export function guestSecrets() {
  return keptSecrets().slice(0, SENT_SECRETS);
}

/** A secret for each room of each guest of this browser, the latest first. */
function keptSecrets() {
  return inBrowser.get("guest")?.split(",") ?? [];
}

/** The personal link that was followed last in this browser, with its last place. */
function browsersLink() {
  return parsed(inBrowser.get("link")) ?? {};
}

/** Takes this tab's personal link out of the browser's storage. Another person's stays. */
function dropBrowsersLink() {
  if (browsersLink().key === launch.key) inBrowser.set("link", undefined);
}

/** @param {Launch} next */
function keep(next) {
  launch = next;
  store(next);
}

/** @param {Launch | undefined} next What a reload is to sign in by. */
function store(next) {
  unstored = inTab.set("launch", next && JSON.stringify(next)) ? undefined : (next ?? {});
  keepInHistory();
}

/**
 * @param {string | undefined} json
 * @returns {Launch | undefined}
 */
function parsed(json) {
  return json ? JSON.parse(json) : undefined;
}
