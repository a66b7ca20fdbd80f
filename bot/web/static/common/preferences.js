/** The player's theme and language. Until they choose, Telegram's or the device's are used. */

import { telegramLaunch } from "../server/credentials.js";
import { inBrowser } from "./storage.js";

export const THEMES = ["auto", "light", "dark"];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** The language that the server keeps for the player, which comes before this browser's. */
let ownLanguage = /** @type {string | null} */ (null);

prefersDark.addEventListener("change", applyTheme);

export function chosenTheme() {
  return inBrowser.get("theme") ?? "auto";
}

/** @param {string} theme */
export function chooseTheme(theme) {
  inBrowser.set("theme", theme);
  applyTheme();
}

export function applyTheme() {
  const { dataset } = document.documentElement;
  if ("telegram" in dataset) return;
  const device = prefersDark.matches ? "dark" : "light";
  dataset.theme = chosenTheme() === "auto" ? device : chosenTheme();
}

/** @param {string} language */
export function chooseLanguage(language) {
  inBrowser.set("language", language);
  ownLanguage = null;
}

/** @param {string | null} language */
export function followLanguage(language) {
  ownLanguage = language;
}

/** Language tags, the most wanted first. */
export function wantedLanguages() {
  const user = new URLSearchParams(telegramLaunch()?.initData).get("user");
  const inTelegram = user?.match(/"language_code":\s*"([\w-]+)"/)?.[1];
  return [ownLanguage, inBrowser.get("language"), inTelegram, ...navigator.languages].flatMap(
    (tag) => tag ?? [],
  );
}
