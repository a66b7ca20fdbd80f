/** The sheet that sends a friend an invitation to beat a score, or a duel's link. */

import { button, html } from "../common/dom.js";
import { closeSheet, openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { keepSheetWhile } from "../game/freedom.js";
import { forgetPage } from "../pages/pages.js";
import { go } from "../routes.js";
import { ask } from "../server/requests.js";
import { notify, state } from "../state.js";
import { linkParts } from "./invitation.js";

/** @import { Card } from "../protocol.js" */

/** @param {Card} card */
export function openCard({ words, terms, link, table, duel }) {
  // A player who closes the system's sheet rejects the promise, which is no fault.
  const share = () => navigator.share?.({ text: words, url: link.url }).catch(() => {});
  const [qr, field] = linkParts(link);
  const duels = () => state.room.elsewhere.filter(({ linked }) => linked).length;
  const before = duels();
  keepSheetWhile(() => !duel || duels() <= before); // until the link is taken up
  forgetPage(); // Home lists the link
  openSheet(
    duel ? t("web-duel-link") : t("web-do-invite"),
    html("p", {}, words),
    html("p", { class: "muted" }, terms),
    link.local && html("p", { class: "muted" }, t("web-invite-local")),
    "share" in navigator && !link.local && button({ class: "primary" }, share, t("web-share")),
    field,
    qr,
    table && button({}, () => go(`scores/${table}`), t("web-table")),
    duel && button({}, () => withdraw(duel), t("web-withdraw-links")),
  );
}

/** @param {string} code */
async function withdraw(code) {
  closeSheet();
  if (!(await ask({ type: "call-off", code }))) return;
  forgetPage();
  notify("");
}
