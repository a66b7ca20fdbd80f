/** The bridge to Telegram, when the page is its Mini App. Elsewhere all of this does nothing. */

const SIDES = ["top", "right", "bottom", "left"];
/** The page's colours, and the names that Telegram's theme has for them. */
const THEME = { page: "bg_color", text: "text_color" };
/** The colours between those two, with the text's share in each. */
const MIXES = { cell: 0.11, card: 0.05, "dim-cell": 0.02, rim: 0.2 };

/** @typedef {Record<string, any>} Data */
/** @typedef {{version: string, theme: string}} Launch */

const host = /** @type {Data} */ (window);
/** @type {number[] | undefined} */
let version;
let goBack = () => {};

/**
 * Takes Telegram's theme and safe areas, and keeps a drag downwards from closing the app.
 * @param {Launch} launch
 */
export function joinTelegram(launch) {
  version = launch.version.split(".").map(Number);
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  host.TelegramGameProxy_receiveEvent = receiveEvent;
  addEventListener("message", ({ source, data }) => {
    // The page's policy lets only Telegram's web clients be its parent.
    if (source !== parent || parent === window) return;
    const { eventType, eventData } = parsed(data);
    receiveEvent(eventType, eventData);
  });
  wear(parsed(launch.theme));
  post("ready", 6, 0);
  post("expand", 6, 0);
  post("request_theme", 6, 0);
  post("setup_swipe_behavior", 7, 7, { allow_vertical_swipe: false });
  post("request_safe_area", 8, 0);
  post("request_content_safe_area", 8, 0);
}

/** @param {"pick" | "success" | "error"} what */
export function haptic(what) {
  const data =
    what === "pick"
      ? { type: "selection_change" }
      : { type: "notification", notification_type: what };
  post("trigger_haptic_feedback", 6, 1, data);
}

/**
 * Shows Telegram's back button, or hides it if there is nothing for it to do.
 * @param {() => void} [action]
 */
export function offerBack(action) {
  goBack = action ?? (() => {});
  post("setup_back_button", 6, 1, { is_visible: Boolean(action) });
}

/**
 * Sends an event, if this Telegram is as new as the version that brought it.
 * @param {string} name
 * @param {number} major
 * @param {number} minor
 * @param {Data} eventData
 */
function post(name, major, minor, eventData = {}) {
  if (!version || (version[0] - major || (version[1] ?? 0) - minor) < 0) return;
  const eventType = `web_app_${name}`;
  const envelope = JSON.stringify({ eventType, eventData });
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (host.external?.notify) host.external.notify(envelope);
  else if (parent !== window) parent.postMessage(envelope, "*");
}

/**
 * @param {string} name
 * @param {Data} [data]
 */
function receiveEvent(name, data) {
  if (name === "theme_changed") wear(data?.theme_params ?? {});
  else if (name === "safe_area_changed") inset("device", data ?? {});
  else if (name === "content_safe_area_changed") inset("telegram", data ?? {});
  else if (name === "back_button_pressed") goBack();
}

/** @param {Data} theme */
function wear(theme) {
  if (!Object.values(THEME).every((name) => /^#[\da-f]{6}$/i.test(theme[name]))) return;
  const root = document.documentElement;
  const [page, text] = [channels(theme.bg_color), channels(theme.text_color)];
  const [red, green, blue] = page;
  root.dataset.theme = 0.299 * red + 0.587 * green + 0.114 * blue < 128 ? "dark" : "light";
  root.dataset.telegram = "";
  for (const [ours, theirs] of Object.entries(THEME)) {
    root.style.setProperty(`--${ours}`, theme[theirs]);
  }
  for (const [name, share] of Object.entries(MIXES)) {
    const mixed = page.map((each, at) => Math.round(each + (text[at] - each) * share));
    root.style.setProperty(`--${name}`, `rgb(${mixed.join()})`);
  }
  post("set_header_color", 6, 1, { color_key: "bg_color" });
  post("set_background_color", 6, 1, { color: theme.bg_color });
}

/** @param {string} colour As #rrggbb. */
function channels(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/**
 * @param {string} cause
 * @param {Data} insets
 */
function inset(cause, insets) {
  for (const side of SIDES) {
    const pixels = Number(insets[side]) || 0;
    document.documentElement.style.setProperty(`--${cause}-${side}`, `${pixels}px`);
  }
}

/**
 * @param {string} json
 * @returns {Data}
 */
function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}
