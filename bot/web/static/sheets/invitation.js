/** The sheet that invites friends to a guests' room. */

import { copyField } from "../common/copying.js";
import { html } from "../common/dom.js";
import { openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { ask } from "../server/requests.js";

export async function openInvitation() {
  const invitation = (await ask({ type: "invite" }))?.invitation;
  if (!invitation) return;
  const { url, qr, local } = invitation;
  openSheet(
    t("web-invite-title"),
    html("p", {}, local ? t("web-invite-local") : t("web-invite-how")),
    !local && html("img", { class: "qr", src: qr, alt: t("web-invite-qr") }),
    copyField(url, t("web-invite-link")),
  );
}
