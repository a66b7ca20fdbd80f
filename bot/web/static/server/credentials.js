/**
 * Who the player is. A link's secret moves from the address bar to this tab's storage, so that it
 * survives a reload and is not shared by copying the address. Only a guest's outlive the tab.
 */

import { inBrowser, inTab } from "../common/storage.js";

/** @import { Hello, WelcomeMessage } from "../protocol.js" */

/**
 * @typedef {object} Launch
 * @property {string} [key]
 * @property {string} [invitation]
 * @property {string} [guest] Kept here too, so that two tabs can be in two rooms.
 * @property {string} [spare] The owner's, in case the browser has lost their secrets.
 * @property {{initData: string, place?: string, version: string, theme: string}} [telegram]
 */

/** So many fit in a message. */
const SENT_SECRETS = 200;

/** @type {Launch} */
let launch = JSON.parse(inTab.get("launch") ?? "{}");
/** @type {string | undefined} */
let name;

/** Takes any secret out of the address, and returns whether there was one. */
export function readAddress() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const names = ["tgWebAppData", "key", "room", "spare"];
  const [initData, key, invitation, spare] = names.map((each) => fragment.get(each));
  if (initData !== null) {
    const place = new URLSearchParams(location.search).get("place") ?? undefined;
    const version = fragment.get("tgWebAppVersion") ?? "6.0";
    keep({
      telegram: { initData, place, version, theme: fragment.get("tgWebAppThemeParams") ?? "" },
    });
  } else if (key !== null) keep({ key });
  else if (invitation !== null) keep({ invitation });
  else if (spare !== null) keep({ spare });
  else return false;
  history.replaceState(null, "", location.pathname);
  return true;
}

export function telegramLaunch() {
  return launch.telegram;
}

export function isInvited() {
  return launch.invitation !== undefined;
}

/** @param {string} chosen */
export function chooseName(chosen) {
  name = chosen;
}

/**
 * @param {string} language
 * @returns {Hello}
 */
export function hello(language) {
  const { telegram, key, invitation, guest, spare } = launch;
  if (telegram)
    return { type: "hello", language, initData: telegram.initData, place: telegram.place };
  if (key !== undefined) return { type: "hello", language, secret: key };
  const secrets = [guest ?? [], keptSecrets().slice(0, SENT_SECRETS), spare ?? []].flat();
  return { type: "hello", language, invitation, secrets, name };
}

/** @param {WelcomeMessage} welcome */
export function admitted({ secret }) {
  name = undefined;
  if (!secret || launch.key !== undefined) return;
  // One that this server does not know is kept, since it may open another database.
  inBrowser.set("guest", [...new Set([secret, ...keptSecrets()])].join());
  keep({ guest: secret });
}

/** A guest's secrets, one for each of their rooms, the latest first. */
function keptSecrets() {
  return inBrowser.get("guest")?.split(",") ?? [];
}

/** @param {string} guest The secret of another of the guest's rooms. */
export function changeRoom(guest) {
  keep({ guest });
  location.reload();
}

/** @param {string[]} secrets Those of a guest who has been forgotten. */
export function dropSecrets(secrets) {
  const left = keptSecrets().filter((each) => !secrets.includes(each));
  inBrowser.set("guest", left.join() || undefined);
  startAfresh();
  location.reload();
}

/** Drops the link that was refused. */
export function startAfresh() {
  keep({});
}

/** @param {Launch} next */
function keep(next) {
  launch = next;
  inTab.set("launch", JSON.stringify(next));
}
