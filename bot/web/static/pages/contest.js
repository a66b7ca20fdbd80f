/** What a code opens, at `#/contest/CODE`, and a contest's table, at `#/scores/CODE/PAGE`. */

import { button, html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { t } from "../common/texts.js";
import { isFree } from "../game/freedom.js";
import { go } from "../routes.js";
import { showRefusal, start, turnToReply } from "../server/requests.js";
import { standingRow } from "./leaderboard.js";
import { numberIn, pager } from "./parts.js";

/** @import { Page } from "./pages.js" */
/** @import { Contest, Home } from "../protocol.js" */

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

/** @type {Page} */
export const scoresPage = {
  title: () => t("web-invitation"),
  request: ([code = "", page]) => ({ type: "contest", code, page: numberIn(page) }),
  draw: ({ contest }) => (contest ? table(contest) : []),
};

/** @param {Contest} contest */
function table({ code, title, notes, rows, page, pages, playable }) {
  const enter = () => start({ type: "enter", code });
  return [
    html(
      "div",
      { class: "standings" },
      html("div", { class: "note" }, title),
      html("ol", {}, ...rows.map(standingRow)),
      ...notes.map((note) => html("div", { class: "note muted" }, note)),
    ),
    pager(
      [t("web-page-previous"), page > 0 && `scores/${code}/${page - 1}`],
      [t("web-page-next"), page + 1 < pages && `scores/${code}/${page + 1}`],
    ),
    playable && isFree() && button({ class: "primary" }, enter, t("web-enter")),
  ];
}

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
