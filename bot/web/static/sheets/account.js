/** A guest's private link, signing out, and Forget me. */

import { copyField } from "../common/copying.js";
import { button, html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { icon } from "../common/icons.js";
import { openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { guestSecrets, leave, telegramLaunch } from "../server/credentials.js";
import { ask } from "../server/requests.js";
import { state } from "../state.js";

/** @import { Link } from "../protocol.js" */

/** The buttons for a guest's private link, signing out and Forget me. A Mini App has none. */
export function accountEntries() {
  if (telegramLaunch()) return [];
  const signOutEntry = entry("leave", t("web-do-sign-out"), signOut);
  if (!state.welcome?.secret) return [signOutEntry];
  return [
    entry("lock", t("web-private-link"), makePrivateLink),
    signOutEntry,
    entry("close", t("button-forgetme"), forget),
  ];
}

async function makePrivateLink() {
  const link = (await ask({ type: "private-link" }))?.link;
  if (link) showPrivateLink(link);
}

/**
 * @param {Link} link
 * @param {HTMLElement} [next] What the player was on their way to.
 */
function showPrivateLink({ url, qr, local }, next) {
  openSheet(
    t("web-private-link"),
    html("p", { class: "private" }, icon("lock"), html("b", {}, t("web-private-link-warning"))),
    html("p", {}, t("web-private-link-how")),
    local
      ? html("p", { class: "muted" }, t("web-private-link-local"))
      : html("img", { class: "qr", src: qr, alt: t("web-private-link-qr") }),
    copyField(url, t("web-private-link")),
    next,
  );
}

async function signOut() {
  const reply = await ask({ type: "sign-out", secrets: guestSecrets() });
  if (reply?.link) showPrivateLink(reply.link, button({}, signOut, t("web-do-sign-out")));
  else if (reply?.secrets) leave(reply.secrets);
}

async function forget() {
  const secrets = (await ask({ type: "forget" }))?.secrets;
  if (secrets) leave(secrets);
}
