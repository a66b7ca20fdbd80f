/** The sheets that set up a contest or a tournament, and enter a group in another's contest. */

import { openForm, textField } from "../common/forms.js";
import { choice } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { onTheClock } from "../race/race.js";
import { state } from "../state.js";
import { boardOf, folded, lastOptions, modeAndSize, teamsAndDigits } from "./setup.js";

const [HOUR, DAY] = [3600, 86400];

export function openNewContest() {
  if (!state.welcome) return;
  const options = lastOptions();
  const terms = { boards: 1, seconds: 7 * DAY, clock: 0, weekly: 0, public: 0 };
  const [typed, typedTerms] = teamsAndDigits(t("web-own-boards"));
  const [start, starts] = startField();
  /** @param {number} seconds */
  const length = (seconds) => {
    if (seconds < HOUR) return t("web-minutes", { count: seconds / 60 });
    return seconds < DAY ? onTheClock(seconds) : t("web-days", { count: seconds / DAY });
  };
  openForm(
    {
      title: t("web-new-contest"),
      submit: t("button-planned"),
      request: () => ({
        type: "new-contest",
        ...boardOf(options),
        ...terms,
        ...typedTerms(),
        clock: terms.clock || null,
        weekly: Boolean(terms.weekly),
        public: Boolean(terms.public),
        starts: starts(),
      }),
    },
    ...modeAndSize(state.welcome.choices, options),
    term(terms, "boards", t("web-boards"), [1, 2, 3, 5, 10], String),
    term(terms, "seconds", t("web-open-for"), [900, HOUR, DAY, 3 * DAY, 7 * DAY], length),
    folded(
      start,
      term(terms, "clock", t("web-board-clock"), [0, 120, 300, 600, 1800], (seconds) =>
        seconds ? onTheClock(seconds) : t("plan-untimed"),
      ),
      term(terms, "weekly", t("web-repeats"), [0, 1], (is) =>
        is ? t("plan-value-weekly") : t("plan-value-once"),
      ),
      term(terms, "public", t("web-who-plays"), [0, 1], (is) =>
        is ? t("plan-value-public") : t("plan-value-members"),
      ),
      ...typed,
    ),
  );
}

export function openNewTournament() {
  if (!state.welcome) return;
  const [options, terms] = [lastOptions(), { rounds: 5, seconds: 90 }];
  const [start, starts] = startField();
  openForm(
    {
      title: t("web-new-tournament"),
      submit: t("web-open-tournament"),
      request: () => ({ type: "new-tournament", ...boardOf(options), ...terms, starts: starts() }),
    },
    ...modeAndSize(state.welcome.choices, options),
    term(terms, "rounds", t("web-rounds"), [2, 3, 4, 5, 7, 9], String),
    folded(term(terms, "seconds", t("web-clock"), [30, 60, 90, 300], onTheClock), start),
  );
}

export function openEnterGroup() {
  const [field, code] = textField(t("web-contest-code"), { required: true });
  const title = t("web-enter-group");
  openForm(
    { title, submit: title, request: () => ({ type: "enter-group", code: code.value.trim() }) },
    field,
  );
}

/**
 * A row of numbers, of which the chosen one is kept in `terms`.
 * @template {string} Name
 * @param {Record<Name, number>} terms
 * @param {Name} name
 * @param {string} legend
 * @param {number[]} values
 * @param {(value: number) => string} label
 */
function term(terms, name, legend, values, label) {
  /** @param {number} value */
  const choose = (value) => Object.assign(terms, { [name]: value });
  return choice({ legend, values, chosen: terms[name], label, choose });
}

/**
 * Gives the field for a start, by the device's own time zone, and a function that reads it.
 * @returns {[HTMLElement, () => number | null]}
 */
function startField() {
  const [field, input] = textField(t("web-starts-later"), { type: "datetime-local" });
  return [field, () => (input.value ? new Date(input.value).getTime() / 1000 : null)];
}
