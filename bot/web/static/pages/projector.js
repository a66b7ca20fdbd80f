/** An event for the back of a room, at `#/projector/CODE`: the way in, the clock and the table. */

import { clockUntil } from "../common/clocks.js";
import { html } from "../common/dom.js";
import { t } from "../common/texts.js";
import { connection } from "../server/requests.js";
import { changed, state } from "../state.js";
import { momentText } from "./events.js";
import { placeAmong } from "./scores.js";

/** @import { Page } from "./pages.js" */
/** @import { Contest, Link } from "../protocol.js" */

const RELOAD_SECONDS = 2;
/** A room's invitation lasts a day, and a screen may be left on for longer. */
const LINK_SECONDS = 3600;
const ROWS = 10;

let link = /** @type {Link | undefined} */ (undefined);
let askedFor = "";

/** @type {Page} */
export const projectorPage = {
  title: (reply) => reply?.contest?.title ?? t("web-projector"),
  request: ([code = ""]) => ({ type: "contest", code }),
  draw: ({ contest }) => (contest ? [contest.live && wayIn(contest), standings(contest)] : []),
  lasts: ({ contest }) => contest?.live && RELOAD_SECONDS,
};

/** @param {Contest} contest */
function wayIn({ code, moment }) {
  const wanted = `${state.route.address} ${Math.floor(connection.now() / LINK_SECONDS)}`;
  if (wanted !== askedFor) loadLink(code, wanted);
  return html(
    "div",
    { class: "way-in" },
    link && html("img", { class: "qr", src: link.qr, alt: t("web-invite-qr") }),
    html("p", { class: "code" }, code),
    !state.welcome?.secret && html("p", { class: "muted how" }, t("web-code-in-chat")),
    link?.local && html("p", { class: "muted how" }, t("web-invite-local")),
    moment && html("p", {}, t(`web-clock-${moment.what}`), " ", clockUntil(moment.at, true)),
  );
}

/**
 * @param {string} code
 * @param {string} wanted
 */
async function loadLink(code, wanted) {
  [askedFor, link] = [wanted, undefined];
  const { invitation } = await connection.request({ type: "way-in", code });
  if (askedFor === wanted) link = invitation;
  changed();
}

/** @param {Contest} contest */
function standings({ teams, rows, status, live, moment }) {
  const ofTeams = teams.map(({ name, points }) =>
    row(placeAmong(teams, points), name, `${points}`),
  );
  const ofPlayers = rows
    .slice(0, ROWS - teams.length)
    .map(({ place, name, score }) => row(place, name, score));
  const said = status || (live ? "" : momentText(moment));
  return html(
    "div",
    { class: "leaders" },
    ofTeams.length > 0 && html("ol", { class: "teams" }, ...ofTeams.slice(0, ROWS)),
    ofPlayers.length > 0 && teams.length < ROWS && html("ol", {}, ...ofPlayers),
    said && html("p", { class: "muted" }, said),
  );
}

/**
 * @param {number} place
 * @param {string} name
 * @param {string} score
 */
function row(place, name, score) {
  const named = html("bdi", { class: "name" }, name);
  return html("li", {}, html("span", {}, `${place || ""}`), named, html("b", {}, score));
}
