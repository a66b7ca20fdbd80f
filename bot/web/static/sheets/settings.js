/** The sheet with the player's language, theme, reminder and account. */

import { html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { chooseLanguage, chooseTheme, chosenTheme, THEMES } from "../common/preferences.js";
import { choice, openSheet } from "../common/sheet.js";
import { loaded, t } from "../common/texts.js";
import { loadLanguage } from "../main.js";
import { ask } from "../server/requests.js";
import { state } from "../state.js";
import { accountEntries } from "./account.js";
import { openReminder } from "./reminder.js";

export function openSettings() {
  openSheet(
    t("web-settings"),
    languageChoice(async (language) => {
      await ask({ type: "language", language });
      await loadLanguage();
      openSettings();
    }),
    !("telegram" in document.documentElement.dataset) &&
      choice({
        legend: t("web-theme"),
        values: THEMES,
        chosen: chosenTheme(),
        label: (theme) => t(`web-theme-${theme}`),
        choose: chooseTheme,
      }),
    html(
      "div",
      { class: "entries" },
      state.welcome?.platform !== "web" && entry("bell", t("web-reminder"), () => openReminder()),
      ...accountEntries(),
    ),
  );
}

/** @param {(language: string) => void} chosen */
export function languageChoice(chosen) {
  return choice({
    legend: t("web-language"),
    values: loaded.languages,
    chosen: loaded.language,
    label: (tag) => {
      const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
      return name[0].toLocaleUpperCase(tag) + name.slice(1);
    },
    choose: (tag) => {
      chooseLanguage(tag);
      chosen(tag);
    },
  });
}
