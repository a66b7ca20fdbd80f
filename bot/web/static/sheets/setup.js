/** The sheets that set up a new game, a duel or a race. */

import { ruleOf } from "../board/arithmetic.js";
import { button, fill, html, set } from "../common/dom.js";
import { openForm, textField } from "../common/forms.js";
import { choice, openSheet } from "../common/sheet.js";
import { inBrowser } from "../common/storage.js";
import { t } from "../common/texts.js";
import { keepSheetWhile, mayDuel, mayOpenRace, mayStartShared } from "../game/freedom.js";
import { onTheClock } from "../race/race.js";
import { start } from "../server/requests.js";
import { state } from "../state.js";

/** @import { Choices, Defaults, Level, PageRequest } from "../protocol.js" */

const RACE_SECONDS = [60, 120, 180, 300, 600];
let seconds = 180;
const TURN_SECONDS = [30, 90, 300, 3600, 86400];
/** The usual clocks. A friend may answer a link at any time. */
const [TURN_HERE, TURN_BY_LINK] = [90, 86400];

/**
 * The options that were last used in this place, or else its usual ones.
 * @returns {Defaults}
 */
export function lastOptions() {
  const stored = JSON.parse(inBrowser.get(`options-${state.welcome?.place}`) ?? "{}");
  return { ...state.welcome?.defaults, ...stored };
}

/**
 * Starts something, and keeps its options for the next time.
 * @param {PageRequest} request
 * @param {Defaults} options
 */
function startWith(request, options) {
  keepOptions(options);
  start(request);
}

/** @param {Defaults} options */
function keepOptions(options) {
  inBrowser.set(`options-${state.welcome?.place}`, JSON.stringify(options));
}

/** Starts a shared game with the last options. */
export function newGame() {
  keepSheetWhile(mayStartShared);
  const options = lastOptions();
  start({ type: "new", ...options, ...boardOf(options) });
}

/** What `newGame` would start, in a few words. */
export function nextBoardName() {
  const { mode, size } = lastOptions();
  return `${t(`mode-${mode}`)} · ${size}×${size}`;
}

export function openNewGame() {
  if (!state.welcome) return;
  keepSheetWhile(mayStartShared);
  const { choices } = state.welcome;
  const options = lastOptions();
  openSheet(
    t("button-menu"),
    ...modeAndSize(choices, options),
    folded(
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
    ),
    button(
      { class: "primary" },
      () => startWith({ type: "new", ...options, ...boardOf(options) }, options),
      t("web-start"),
    ),
  );
}

export function openDuel() {
  if (!state.welcome) return;
  keepSheetWhile(mayDuel);
  const { choices, can, you } = state.welcome;
  const options = lastOptions();
  const people = can.challenge ? state.room.people.filter(({ id }) => id !== you.id) : [];
  /** @type {{label: string, level?: Level, id?: number, byLink?: boolean}[]} */
  const rivals = [
    ...choices.levels.map((level) => ({
      level,
      label: t("web-bot", { level: t(`level-${level}`) }),
    })),
    ...(can.link ? [{ byLink: true, label: t("web-by-link") }] : []),
    ...people.map(({ id, name }) => ({ id, label: name })),
    ...(can.challenge ? [{ label: t("web-anyone") }] : []),
  ];
  let [rival] = rivals;
  let turn = TURN_HERE;
  const clocks = html("div", { hidden: true });
  const begin = () => {
    const [board, { level, id, byLink }] = [boardOf(options), rival];
    if (level) startWith({ type: "duel", level, ...board }, options);
    else if (byLink) startWith({ type: "duel-link", seconds: turn, ...board }, options);
    else startWith({ type: "challenge", rival: id, seconds: turn, ...board }, options);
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
        turn = rival.byLink ? TURN_BY_LINK : TURN_HERE;
        clocks.hidden = Boolean(rival.level);
        fill(
          clocks,
          choice({
            legend: t("web-clock"),
            values: TURN_SECONDS,
            chosen: turn,
            label: onTheClock,
            choose: (chosen) => {
              turn = chosen;
            },
          }),
        );
      },
    }),
    clocks,
    folded(...modeAndSize(choices, options)),
    button({ class: "primary" }, begin, t("web-start")),
  );
}

export function openRace() {
  if (!state.welcome) return;
  keepSheetWhile(mayOpenRace);
  const options = lastOptions();
  const [typed, terms] = teamsAndDigits(t("web-own-board"));
  openForm(
    {
      title: t("web-race"),
      submit: t("web-race-open"),
      request: () => ({ type: "race", ...boardOf(options), seconds, ...terms() }),
      done: () => keepOptions(options),
    },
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
    folded(...typed),
  );
}

/**
 * Gives the fields for teams and an own board, and a function that reads them.
 * @param {string} label That of the digits.
 * @returns {[HTMLElement[], () => {teams: string, best: number, digits: string}]}
 */
export function teamsAndDigits(label) {
  const [teamsField, teams] = textField(t("web-teams"), { placeholder: t("web-teams-example") });
  const counted = { type: "number", min: 1, max: 100, value: 5, required: true };
  const [bestField, best] = textField(t("web-teams-best"), counted);
  const [digitsField, digits] = textField(label, { placeholder: "8988/3983/5329/8319" });
  bestField.hidden = true;
  teams.addEventListener("input", () => set(bestField, { hidden: !teams.value }));
  const read = () => ({ teams: teams.value, best: best.valueAsNumber, digits: digits.value });
  return [[teamsField, bestField, digitsField], read];
}

/** @param {HTMLElement[]} fields Those that few players change. */
export function folded(...fields) {
  return html("details", {}, html("summary", {}, t("web-more-options")), ...fields);
}

/**
 * The board to ask for. A step is remembered in every mode, but only a progression has one.
 * @param {Defaults} options
 */
export function boardOf({ mode, step, size }) {
  return { mode, size, step: mode === "progression" ? step : /** @type {const} */ ("any") };
}

/**
 * @param {Choices} choices
 * @param {Defaults} options
 */
export function modeAndSize(choices, options) {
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
