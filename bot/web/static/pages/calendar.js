/** A month of dailies, with the player's result on each day. */

import { button, html } from "../common/dom.js";
import { t } from "../common/texts.js";
import { isFree } from "../game/freedom.js";
import { go } from "../routes.js";
import { start } from "../server/requests.js";
import { dateText, pager } from "./parts.js";

/** @import { Page } from "./pages.js" */
/** @import { Calendar, CalendarDay } from "../protocol.js" */

const A_WEEK_FROM_MONDAY = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/** @type {Page} */
export const calendarPage = {
  title: () => t("web-past-days"),
  request: ([month]) => ({ type: "calendar", month: month || undefined }),
  draw({ calendar, text }) {
    if (!calendar) return [];
    const { month, earlier, later } = calendar;
    return [
      pager(
        [t("web-older"), !!earlier && `days/${earlier}`],
        [t("web-newer"), !!later && `days/${later}`],
        html("h3", {}, dateText(`${month}-01`, { month: "long", year: "numeric" })),
      ),
      grid(calendar),
      html("p", { class: "muted" }, t("web-calendar-how")),
      html("p", {}, text),
    ];
  },
};

/** @param {Calendar} calendar */
function grid({ month, today, days }) {
  const first = new Date(`${month}-01`);
  const length = new Date(
    Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + 1, 0),
  ).getUTCDate();
  const heads = A_WEEK_FROM_MONDAY.map((day) =>
    html("small", { "aria-hidden": "true" }, dateText(day, { weekday: "short" })),
  );
  const blanks = Array.from({ length: (first.getUTCDay() + 6) % 7 }, () => html("span"));
  const cells = Array.from({ length }, (_, at) => {
    const dealt = days.find(({ day }) => Number(day.slice(-2)) === at + 1);
    return dealt ? dayButton(dealt, today) : html("span", { class: "muted" }, `${at + 1}`);
  });
  return html("div", { class: "calendar" }, ...heads, ...blanks, ...cells);
}

/**
 * @param {CalendarDay} dealt
 * @param {string} today
 */
function dayButton({ day, mode, game, result }, today) {
  const score = result && (result.percent === null ? `${result.points}` : `${result.percent}%`);
  const play = () => start(day === today ? { type: "daily" } : { type: "daily", day });
  const label = [dateText(day, { day: "numeric", month: "long" }), score, t(`mode-${mode}`)];
  return button(
    {
      class: !!result && "primary",
      "aria-label": label.filter(Boolean).join(", "),
      "aria-current": day === today && "date",
      disabled: !game && !isFree(),
    },
    game ? () => go(`game/${game}`) : play,
    `${Number(day.slice(-2))}`,
    score && html("small", {}, " ", score),
  );
}
