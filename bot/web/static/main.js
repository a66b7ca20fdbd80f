/** Starts the page, and hands each of the server's messages to the part that shows it. */

import { announce } from "./common/announcer.js";
import { fill, part, refresh, set } from "./common/dom.js";
import { iconButton } from "./common/entry.js";
import { applyTheme, followLanguage, wantedLanguages } from "./common/preferences.js";
import "./common/scrolling.js";
import { closeSheet } from "./common/sheet.js";
import "./common/taps.js";
import { joinTelegram } from "./common/telegram.js";
import { loaded, loadTexts, t } from "./common/texts.js";
import { callInTitle, drawAlerts } from "./game/alerts.js";
import { drawGame } from "./game/screen.js";
import { drawPage, forgetPage, pageInView } from "./pages/pages.js";
import { fetchCopy, takeRace } from "./race/race.js";
import { followAddress, go } from "./routes.js";
import { Connection } from "./server/connection.js";
import { hello, isNewLaunch, readAddress, telegramLaunch } from "./server/credentials.js";
import { forgetOpened, landing, openAddressed, turnToLinkedDuel } from "./server/opening.js";
import { ask, requestThrough, showRefusal } from "./server/requests.js";
import { drawSignIn } from "./server/signin.js";
import { distrustGames, takeGame } from "./server/updates.js";
import { takeKeptMoves } from "./server/version.js";
import { changed, notify, onChange, state } from "./state.js";

/** @import { ServerMessage } from "./protocol.js" */

const connection = new Connection({
  hello: () => hello(loaded.language, state.route),
  receive,
  lost: (text) => refresh(part("away"), text),
});
/** Whether a new guest's first board has been asked for. They wait for it on the sign-in screen. */
let dealing = false;
/** Whether the player came by a link or the sign-in screen, and so expects a board. */
let wantsBoard = readAddress() || isNewLaunch();

/** Loads the words, and connects again since the server's own are in the language of a hello. */
export async function loadLanguage() {
  await loadTexts(wantedLanguages());
  document.title = t("web-title");
  fill(part("title"), t("web-title"));
  state.notice.text = "";
  state.review = undefined;
  connection.open();
}

/** @param {ServerMessage} message */
function receive(message) {
  if (message.type === "welcome") {
    followLanguage(message.language);
    if (message.language && message.language !== loaded.language) loadLanguage();
    dealing = false;
    state.welcome = message;
    state.isSettled = false;
    distrustGames();
    state.boards = [];
    state.learning = message.newcomer;
    fill(part("away"));
  } else if (message.type === "game") {
    takeGame(message);
    if (message.waiting) fetchCopy();
  } else if (message.type === "race") {
    if (!state.isSettled) {
      state.isSettled = true; // the race is the last to be told
      forgetOpened();
      forgetPage();
    }
    takeRace(message.race);
  } else if (message.type === "entered") {
    if (state.race) takeRace({ ...state.race, count: message.count });
  } else if (message.type === "boards") {
    state.boards = message.boards;
    changed();
  } else if (message.type === "notice") {
    notify(message.text);
    announce(message.text);
  } else if (message.type === "room") {
    const known = state.room.challenges.map(({ id }) => id);
    for (const { id, text } of message.challenges) if (!known.includes(id)) announce(text);
    const before = state.room.elsewhere.map(({ id }) => id);
    state.room = message;
    turnToLinkedDuel(before);
    changed();
  } else if (message.type === "closing" && message.code === "busy" && state.welcome) {
    refresh(part("away"), message.text);
  } else if (message.type === "closing") {
    Object.assign(state, {
      welcome: undefined,
      games: {},
      race: undefined,
      sent: [],
      review: undefined,
      isSettled: false,
    });
    wantsBoard = true;
    closeSheet();
    fill(part("away"));
    document.body.dataset.screen = "signin";
    drawSignIn(message, { connect: () => connection.open(), loadLanguage });
  }
}

function draw() {
  if (!state.welcome || state.race === undefined) return;
  const page = pageInView();
  if (!page && !state.route.id && state.isSettled) {
    const address = wantsBoard || state.learning ? landing() : "home";
    if (address || state.route.address) return go(address, { replace: true });
    // A guest has just pressed Play. In a chat, a new game would be news to everyone else.
    const isNewGuest = document.body.dataset.screen === "signin" && state.welcome.secret;
    if (isNewGuest && !state.notice.text) {
      if (!dealing) ask({ type: "new" });
      dealing = true;
      return;
    }
  }
  if (state.isSettled) openAddressed();
  if (document.body.dataset.screen === "signin") fill(part("signin"));
  document.body.dataset.screen = page ? "page" : "game";
  set(part("menu"), { "aria-label": t("web-menu") });
  const isHome = state.route.screen === "home";
  refresh(part("menu"), !isHome && iconButton("home", t("web-home"), () => go("home")));
  if (!page) forgetPage();
  const name = page ? drawPage(page) : drawGame();
  drawAlerts();
  document.title = [callInTitle(), [name, t("web-title")].filter(Boolean).join(" · ")]
    .join(" ")
    .trim();
}

const launch = telegramLaunch();
if (launch) joinTelegram(launch);
followAddress();
applyTheme();
requestThrough(connection);
for (const { request, id, madeAt } of takeKeptMoves()) {
  connection.request(request, id, madeAt).then((reply) => reply.code && showRefusal(reply));
}
onChange(draw);
loadLanguage();
