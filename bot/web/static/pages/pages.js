/** The screens that have no board. Each is one request, and a drawing of its reply. */

import { html, part, refresh, set } from "../common/dom.js";
import { t } from "../common/texts.js";
import { redrawAt } from "../game/freedom.js";
import { ask, connection } from "../server/requests.js";
import { changed, notify, state } from "../state.js";
import { calendarPage } from "./calendar.js";
import { codePage } from "./contest.js";
import { eventsPage } from "./events.js";
import { guestsPage } from "./guests.js";
import { historyPage, racesPage } from "./history.js";
import { homePage } from "./home.js";
import { tablePage } from "./leaderboard.js";
import { progressPage } from "./progress.js";
import { projectorPage } from "./projector.js";
import { puzzlesPage } from "./puzzles.js";
import { rulesPage } from "./rules.js";
import { copiesPage, scoresPage } from "./scores.js";

/** @import { Child } from "../common/dom.js" */
/** @import { PageRequest, Reply } from "../protocol.js" */
/**
 * @typedef {object} Page
 * @property {(reply?: Reply) => string} title
 * @property {(parts: string[]) => PageRequest} request Is given what follows its name in the address.
 * @property {(reply: Reply, parts: string[]) => Child[]} draw
 * @property {(reply: Reply) => void} [leadOn] Leaves for another screen. Such a page asks only once.
 * @property {(reply: Reply) => number | false | undefined} [lasts] After so many seconds it asks again.
 */

const RETRY_SECONDS = 3;
const DAY_SECONDS = 86400;

/** What the page in view was asked for with. */
let asked = "";
/** @type {{screen: string, parts: string[], reply: Reply} | undefined} */
let answer;
let reloading = 0;

/** The number of the UTC day, with which the daily changes. */
function today() {
  return Math.floor(connection.now() / DAY_SECONDS);
}

/** @returns {Page | undefined} */
export function pageInView() {
  return new Map([
    ["home", homePage],
    ["history", historyPage],
    ["races", racesPage],
    ["days", calendarPage],
    ["table", tablePage],
    ["contest", codePage],
    ["scores", scoresPage],
    ["events", eventsPage],
    ["copies", copiesPage],
    ["projector", projectorPage],
    ["guests", guestsPage],
    ["puzzles", puzzlesPage],
    ["progress", progressPage],
    ["rules", rulesPage],
  ]).get(state.route.screen);
}

/** Has the page in view asked for again when it is next drawn. */
export function forgetPage() {
  asked = "";
}

/**
 * Makes a request that changes what the page in view shows.
 * @param {PageRequest} wanted
 */
export async function askAndReload(wanted) {
  const reply = await ask(wanted);
  forgetPage();
  if (reply) notify(reply.text);
  else changed();
}

/**
 * Draws a page, and returns its name.
 * @param {Page} page
 */
export function drawPage(page) {
  const { route, games, race, notice } = state;
  // A game that ends or is paused changes what most pages say.
  const own = [games.own?.id, games.own?.state, games.own?.result?.par?.points];
  const wanted = page.leadOn
    ? route.address
    : [
        route.address,
        ...own,
        games.shared?.id,
        games.shared?.state,
        today(),
        state.room.elsewhere.length,
        race?.stage === "over",
      ].join();
  redrawAt((today() + 1) * DAY_SECONDS);
  if (wanted !== asked) load(page, wanted);
  const { reply, parts = [] } = answer?.screen === route.screen ? answer : {};
  const content = reply?.status === "done" ? page.draw(reply, parts) : [html("p", {}, reply?.text)];
  set(part("page"), { "data-page": route.screen, "aria-busy": `${!reply}` });
  refresh(part("page-title"), page.title(reply));
  set(part("page-notice"), { "data-tone": notice.tone });
  refresh(part("page-notice"), notice.text);
  refresh(part("page-body"), ...content);
  return page.title(reply);
}

/**
 * @param {Page} page
 * @param {string} wanted
 */
async function load(page, wanted) {
  const { screen, parts } = state.route;
  asked = wanted;
  const reply = await connection.request(page.request(parts));
  if (wanted !== asked) return;
  if (page.leadOn && reply.code !== "site-busy") return page.leadOn(reply);
  if (reply.code === "site-not-understood") reply.text = t("web-missing-page");
  // A page that asks again and again keeps what it shows while the server is busy.
  const keeps = page.lasts && reply.code === "site-busy" && answer?.parts === parts;
  if (!keeps) answer = { screen, parts, reply };
  changed();
  const seconds = reply.code === "site-busy" ? RETRY_SECONDS : page.lasts?.(reply);
  clearTimeout(reloading);
  if (seconds) reloading = setTimeout(() => wanted === asked && load(page, wanted), seconds * 1000);
}
