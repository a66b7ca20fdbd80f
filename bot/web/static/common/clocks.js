/** Clocks that count down to a moment by themselves, wherever they are drawn. */

import { onTheClock, secondsUntil, URGENT_SECONDS } from "../race/race.js";
import { html, refresh, set } from "./dom.js";
import { t } from "./texts.js";

const [HOUR, DAY] = [3600, 86400];

setInterval(() => document.querySelectorAll("[data-until]").forEach(tick), 250);

/**
 * @param {number} until
 * @param {boolean} isExact Whether it also shows the minutes of hours, and counts in days.
 */
export function clockUntil(until, isExact = false) {
  const attributes = { class: "clock", role: "timer", "data-until": until, "data-exact": isExact };
  return tick(html("span", attributes));
}

/** @param {Element} clock */
function tick(clock) {
  const left = secondsUntil(Number(clock.getAttribute("data-until")));
  refresh(clock, clock.hasAttribute("data-exact") ? exactly(left) : onTheClock(left));
  set(clock, { "data-urgent": left <= URGENT_SECONDS });
  return clock;
}

/** @param {number} seconds */
function exactly(seconds) {
  if (seconds >= 2 * DAY) return t("web-days", { count: Math.floor(seconds / DAY) });
  const rest = onTheClock(seconds % HOUR);
  return seconds < HOUR ? rest : `${Math.floor(seconds / HOUR)}:${rest.padStart(5, "0")}`;
}
