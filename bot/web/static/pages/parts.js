/** What several pages are made of. */

import { button, html } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { loaded } from "../common/texts.js";
import { go } from "../routes.js";

/** @import { Child } from "../common/dom.js" */

/**
 * @param {string} day In ISO form.
 * @param {Intl.DateTimeFormatOptions} [shown] By default the day and month, and any other year.
 */
export function dateText(day, shown) {
  const year = day.startsWith(`${new Date().getFullYear()}`) ? undefined : "numeric";
  const options = shown ?? { day: "numeric", month: "short", year };
  return new Date(day).toLocaleDateString(loaded.language, { ...options, timeZone: "UTC" });
}

/**
 * Two arrows, each with its label and the address that it leads to. With neither there is nothing.
 * @param {[string, string | false]} previous
 * @param {[string, string | false]} next
 * @param {Child} [between]
 */
export function pager(previous, next, between) {
  if (!previous[1] && !next[1] && !between) return undefined;
  /**
   * @param {"previous" | "next"} name
   * @param {[string, string | false]} step
   */
  const arrow = (name, [label, address]) =>
    button(
      { "aria-label": label, disabled: !address, "data-repeats": true },
      () => address && go(address),
      icon(name),
    );
  return html("div", { class: "pager" }, arrow("previous", previous), between, arrow("next", next));
}

/**
 * A number from an address. Anything else is 0.
 * @param {string | undefined} part
 */
export function numberIn(part) {
  return /^\d{1,15}$/.test(part ?? "") ? Number(part) : 0;
}
