/** The sheets around the daily: its past days, its reminder and its line to share. */

import { copyField } from "../common/copying.js";
import { button, html } from "../common/dom.js";
import { openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { ask, start } from "../server/requests.js";

/** @import { PageRequest } from "../protocol.js" */

const HOURS = [...Array(24).keys()];
const USUAL_HOUR = 9;

export async function openPastDays() {
  const reply = await ask({ type: "days" });
  if (!reply) return;
  const { text, yesterday } = reply;
  const limits = { required: true, max: yesterday };
  const day = html("input", { id: "day", type: "date", value: yesterday, ...limits });
  const practise = () => day.reportValidity() && start({ type: "daily", day: day.value }, "own");
  openSheet(
    t("web-past-days"),
    html("p", {}, text),
    labelled(t("web-practice-day"), day, button({ class: "primary" }, practise, t("web-practise"))),
  );
}

/** @param {PageRequest} wanted What to do to the reminder first, if anything. */
export async function openReminder(wanted = { type: "remind" }) {
  const reply = await ask(wanted);
  if (!reply) return;
  const chosen = reply.hour ?? USUAL_HOUR;
  const options = HOURS.map((value) =>
    html("option", { value, selected: value === chosen }, `${value}:00`),
  );
  const hours = html("select", { id: "hour" }, ...options);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const set = () => openReminder({ type: "remind", hour: Number(hours.value), zone });
  const stop = () => openReminder({ type: "remind", hour: "off" });
  openSheet(
    t("web-reminder"),
    html("p", { role: "status" }, reply.text),
    labelled(
      t("web-reminder-hour"),
      hours,
      button({ class: "primary" }, set, t("web-reminder-set")),
    ),
    reply.hour !== null && button({}, stop, t("web-reminder-stop")),
  );
}

/** @param {string} line It is shown too, in case the browser will not copy it. */
export function copyResult(line) {
  const field = copyField(line, t("web-line-to-share"));
  openSheet(t("web-line-to-share"), html("p", {}, line), field);
  field.querySelector("button")?.click();
}

/**
 * @param {string} label
 * @param {HTMLElement} field
 * @param {HTMLElement} send
 */
function labelled(label, field, send) {
  const row = html("div", { class: "field" }, field, send);
  return html("div", {}, html("label", { for: field.id }, label), row);
}
