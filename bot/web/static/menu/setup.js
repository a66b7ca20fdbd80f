/** The sheets that set up a new game, a duel or a race. */

import { ruleOf } from "../board/arithmetic.js";
import { button, html } from "../common/dom.js";
import { choice, openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { onTheClock } from "../race/race.js";
import { start } from "../server/requests.js";
import { state } from "../state.js";

/** @import { Choices, Defaults, Level } from "../protocol.js" */

/** The last choices, which the next game starts from. */
let remembered = /** @type {Defaults | undefined} */ (undefined);
const RACE_SECONDS = [60, 120, 180, 300, 600];
let seconds = 180;

export function openNewGame() {
  if (!state.welcome) return;
  const { choices, defaults } = state.welcome;
  remembered ??= { ...defaults };
  const options = remembered;
  openSheet(
    t("button-menu"),
    ...modeAndSize(choices, options),
    choice({
      legend: t("web-goal"),
      values: choices.goals,
      chosen: options.goal,
      label: (goal) => t(`goal-${goal}`),
      choose: (goal) => Object.assign(options, { goal }),
    }),
    choice({
      legend: t("web-deal"),
      values: choices.deals,
      chosen: options.deal,
      label: (deal) => t(`web-deal-${deal}`),
      choose: (deal) => Object.assign(options, { deal }),
    }),
    button(
      { class: "primary" },
      () => start({ type: "new", ...options, ...boardOf(options) }, "shared"),
      t("web-start"),
    ),
  );
}

export function openDuel() {
  if (!state.welcome) return;
  const { choices, defaults, can, you } = state.welcome;
  remembered ??= { ...defaults };
  const options = remembered;
  const people = can.challenge ? state.room.people.filter(({ id }) => id !== you.id) : [];
  /** @type {{label: string, level?: Level, id?: number}[]} */
  const rivals = [
    ...choices.levels.map((level) => ({
      level,
      label: t("web-bot", { level: t(`level-${level}`) }),
    })),
    ...people.map(({ id, name }) => ({ id, label: name })),
    ...(can.challenge ? [{ label: t("web-anyone") }] : []),
  ];
  let [rival] = rivals;
  const begin = () => {
    const [board, { level, id }] = [boardOf(options), rival];
    start(
      level ? { type: "duel", level, ...board } : { type: "challenge", rival: id, ...board },
      "shared",
    );
  };
  openSheet(
    t("web-duel"),
    choice({
      legend: t("web-rival"),
      values: [...rivals.keys()],
      chosen: 0,
      label: (at) => rivals[at].label,
      choose: (at) => {
        rival = rivals[at];
      },
    }),
    ...modeAndSize(choices, options),
    button({ class: "primary" }, begin, t("web-start")),
  );
}

export function openRace() {
  if (!state.welcome) return;
  remembered ??= { ...state.welcome.defaults };
  const options = remembered;
  const open = () => start({ type: "race", ...boardOf(options), seconds }, "race");
  openSheet(
    t("web-race"),
    ...modeAndSize(state.welcome.choices, options),
    choice({
      legend: t("web-race-time"),
      values: RACE_SECONDS,
      chosen: seconds,
      label: onTheClock,
      choose: (chosen) => {
        seconds = chosen;
      },
    }),
    button({ class: "primary" }, open, t("web-race-open")),
  );
}

/**
 * The board to ask for. A step is remembered in every mode, but only a progression has one.
 * @param {Defaults} options
 */
function boardOf({ mode, step, size }) {
  return { mode, size, step: mode === "progression" ? step : /** @type {const} */ ("any") };
}

/**
 * @param {Choices} choices
 * @param {Defaults} options
 */
function modeAndSize(choices, options) {
  const rule = html("p", { class: "muted rule" });
  const steps = choice({
    legend: t("step-legend"),
    values: choices.steps,
    chosen: options.step,
    label: (step) => (step === "any" ? t("step-any") : String(step)),
    choose: (step) => change({ step }),
  });
  /** @param {Partial<Defaults>} chosen */
  const change = (chosen) => {
    const { mode, step } = boardOf(Object.assign(options, chosen));
    steps.hidden = mode !== "progression";
    rule.textContent = ruleOf({ mode, step: step === "any" ? null : step });
  };
  change({});
  return [
    choice({
      legend: t("web-mode"),
      values: choices.modes,
      chosen: options.mode,
      label: (mode) => t(`mode-${mode}`),
      choose: (mode) => change({ mode }),
    }),
    steps,
    rule,
    choice({
      legend: t("web-size"),
      values: choices.sizes,
      chosen: options.size,
      label: String,
      choose: (size) => Object.assign(options, { size }),
    }),
  ];
}
