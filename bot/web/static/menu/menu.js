/** The ways to everything else: along the top of a desktop, and in a sheet on a phone. */

import { button, html, part, refresh, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { chooseLanguage, chooseTheme, chosenTheme, THEMES } from "../common/preferences.js";
import { choice, closeSheet, openSheet } from "../common/sheet.js";
import { loaded, t } from "../common/texts.js";
import { accountEntries, placesSection } from "../home/places.js";
import { openPuzzles } from "../puzzles/puzzles.js";
import { callOff, isOn } from "../race/race.js";
import { act, actionsOf, ask, start } from "../server/requests.js";
import { shownGame, showPane, state } from "../state.js";
import { openBoards } from "./boards.js";
import { openPastDays, openReminder } from "./days.js";
import { openInvitation } from "./invitation.js";
import { openLeaderboard } from "./leaderboard.js";
import { openProgress } from "./progress.js";
import { openRules } from "./rules.js";
import { openDuel, openNewGame, openRace } from "./setup.js";

/** @import { Icon } from "../common/icons.js" */

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => void} press
 */
function entry(name, label, press) {
  const leave = () => {
    closeSheet();
    press();
  };
  return button({ class: "entry" }, leave, icon(name), html("span", {}, label));
}

function entries() {
  const can = state.welcome?.can;
  return [
    entry("new", t("button-menu"), openNewGame),
    entry("duel", t("web-duel"), openDuel),
    entry("race", t("web-race"), () => (isOn(state.race) ? showPane("race") : openRace())),
    can?.daily && entry("daily", t("button-daily"), () => start({ type: "daily" }, "own")),
    entry("puzzle", t("web-puzzles"), openPuzzles),
    entry("leaders", t("button-leaderboard"), () => openLeaderboard()),
    entry("tutorial", t("web-tutorial"), () => start({ type: "tutorial" }, "own")),
    entry("rules", t("button-rules"), openRules),
  ];
}

/** @param {() => Promise<void>} loadLanguage Loads the page's words again. */
export function drawMenu(loadLanguage) {
  set(part("menu"), { "aria-label": t("web-menu") });
  const more = button(
    { class: "square", "aria-label": t("web-menu") },
    () => openMenu(loadLanguage),
    icon("menu"),
  );
  refresh(part("menu"), ...entries(), more);
}

/** @param {() => Promise<void>} loadLanguage */
function openMenu(loadLanguage) {
  const game = shownGame();
  const { pane, race } = state;
  const places = html("div");
  placesSection().then((nodes) => places.append(...nodes));
  openSheet(
    t("web-menu"),
    html(
      "div",
      { class: "entries" },
      ...entries(),
      entry("progress", t("web-my-progress"), openProgress),
      state.welcome?.can.daily && entry("replay", t("web-past-days"), openPastDays),
      state.welcome?.platform !== "web" && entry("bell", t("web-reminder"), openReminder),
      state.welcome?.can.invite && entry("invite", t("web-invite"), openInvitation),
      state.boards.length > 0 && entry("board", t("button-games"), openBoards),
      pane !== "shared" && entry("board", t("web-to-shared"), () => showPane("shared")),
      pane !== "own" && state.games.own && entry("board", t("web-to-own"), () => showPane("own")),
      pane !== "race" &&
        race?.stage === "over" &&
        entry("cup", t("web-race-last"), () => showPane("race")),
      pane === "race" &&
        race?.stage === "lobby" &&
        race.actions.includes("stop") &&
        entry("stop", t("web-race-call-off"), callOff),
      // Under the board, a result has room for only some of its buttons.
      ...(game && !game.puzzle ? actionsOf(game) : [])
        .filter((action) => ["replay", "solve", "stop"].includes(action))
        .map((action) => entry(action, t(`web-do-${action}`), () => act(action))),
      ...accountEntries(),
    ),
    places,
    languageChoice(async (language) => {
      await ask({ type: "language", language });
      await loadLanguage();
      openMenu(loadLanguage);
    }),
    !("telegram" in document.documentElement.dataset) &&
      choice({
        legend: t("web-theme"),
        values: THEMES,
        chosen: chosenTheme(),
        label: (theme) => t(`web-theme-${theme}`),
        choose: chooseTheme,
      }),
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
