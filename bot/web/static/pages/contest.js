/** What a code opens, at `#/contest/CODE`, and Home's list of invitations. */

import { html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { t } from "../common/texts.js";
import { isFree } from "../game/freedom.js";
import { go } from "../routes.js";
import { showRefusal, start, turnToReply } from "../server/requests.js";

/** @import { Page } from "./pages.js" */
/** @import { Home } from "../protocol.js" */

/** @type {Page} */
export const codePage = {
  title: () => t("web-invitation"),
  request: ([code = ""]) => ({ type: "enter", code }),
  draw: () => [],
  leadOn(reply) {
    // Home lists the duel of a link that its player has used already.
    if (!reply.game && !reply.contest) go("home", { replace: true });
    if (reply.code) showRefusal(reply);
    else turnToReply(reply, { replace: true });
  },
};

/**
 * The part of Home that lists the player's invitations and waiting links.
 * @param {Home} home
 */
export function invitationsSection({ invitations, links }) {
  const rows = invitations.map(({ code, title, playable, begun }) =>
    playable && isFree()
      ? entry(
          "replay",
          begun ? t("web-resume") : t("web-enter"),
          () => start({ type: "enter", code }),
          { detail: title },
        )
      : entry("leaders", t("web-table"), () => go(`scores/${code}`), { detail: title }),
  );
  for (const { code, title } of links) {
    rows.push(entry("duel", t("web-duel-link"), () => go(`contest/${code}`), { detail: title }));
  }
  return (
    rows.length > 0 &&
    html("section", { class: "invitations" }, html("h3", {}, t("web-invitations")), ...rows)
  );
}
