/** The sheet that invites friends to a guests' room. */

import { copyField } from "../common/copying.js";
import { html } from "../common/dom.js";
import { openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { ask } from "../server/requests.js";

/** @import { Link } from "../protocol.js" */

export async function openInvitation() {
  const invitation = (await ask({ type: "invite" }))?.invitation;
  if (!invitation) return;
  openSheet(
    t("web-invite-title"),
    html("p", {}, invitation.local ? t("web-invite-local") : t("web-invite-how")),
    ...linkParts(invitation),
  );
}

/**
 * A link's QR code, if another device could open it, and the field that copies it.
 * @param {Link} link
 */
export function linkParts({ url, qr, local }) {
  return [
    !local && html("img", { class: "qr", src: qr, alt: t("web-invite-qr") }),
    copyField(url, t("web-invite-link")),
  ];
}
