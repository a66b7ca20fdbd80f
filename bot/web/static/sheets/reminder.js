/** The sheet that sets the daily's reminder. */

import { button, html } from "../common/dom.js";
import { openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { ask } from "../server/requests.js";

/** @import { PageRequest } from "../protocol.js" */

const HOURS = [...Array(24).keys()];
const USUAL_HOUR = 9;

/** @param {PageRequest} wanted What to do to the reminder first, if anything. */
export async function openReminder(wanted = { type: "remind" }) {
  const reply = await ask(wanted);
  if (!reply) return;
  if (reply.hour === undefined) return openSheet(t("web-reminder"), html("p", {}, reply.text));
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

/**
 * @param {string} label
 * @param {HTMLElement} field
 * @param {HTMLElement} send
 */
function labelled(label, field, send) {
  const row = html("div", { class: "field" }, field, send);
  return html("div", {}, html("label", { for: field.id }, label), row);
}
