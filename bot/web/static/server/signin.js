/** The screen before a game: it asks a guest's name, or says why a link opens nothing. */

import { demonstration } from "../board/demonstration.js";
import { button, fill, html, part } from "../common/dom.js";
import { confirmed } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { go } from "../routes.js";
import { languageChoice } from "../sheets/settings.js";
import { state } from "../state.js";
import {
  answerSignIn,
  hasAnotherWayIn,
  isGuest,
  isInvited,
  refused,
  startAfresh,
} from "./credentials.js";

/** @import { ClosingMessage } from "../protocol.js" */

const LONGEST_NAME = 24;
const name = html("input", {
  id: "name",
  required: true,
  maxlength: LONGEST_NAME,
  autocomplete: "nickname",
  enterkeyhint: "go",
});
name.addEventListener("focus", () => name.select());
let refusesName = false;

/**
 * @param {ClosingMessage} denied
 * @param {object} page
 * @param {() => void} page.connect Says hello again.
 * @param {() => void} page.loadLanguage Loads the page's words again.
 */
export function drawSignIn(denied, { connect, loadLanguage }) {
  const { code, text } = denied;
  refused(denied);
  const needsName = code === "name" || code === "taken";
  const hasCode = state.route.code !== undefined;
  // A name is ready, so that a friend's link is one tap from its board.
  if (hasCode)
    name.value ||= t("web-guest-name", { number: 100 + Math.floor(Math.random() * 900) });
  const content = needsName
    ? [
        html("h2", {}, isInvited() || hasCode ? t("web-invited") : t("web-welcome")),
        nameForm(connect),
        hasCode && html("p", { class: "muted" }, t("web-name-shown")),
        (refusesName || code === "taken") && html("p", { role: "alert" }, text),
      ]
    : refusal(denied, connect);
  refusesName = false;
  fill(
    part("signin"),
    demonstration(),
    html("div", { class: "entrance" }, ...content, languageChoice(loadLanguage)),
  );
  if (needsName && matchMedia("(pointer: fine)").matches) name.focus();
}

/**
 * Says why the board is closed, and offers the ways on.
 * @param {ClosingMessage} denied
 * @param {() => void} connect
 */
function refusal({ code, text, guests, bots, blocked_guest: blockedGuest }, connect) {
  const afresh = () => {
    if (code === "code") go("", { replace: true });
    startAfresh();
    connect();
  };
  const switchGuest = () => {
    answerSignIn({ switching: true });
    connect();
  };
  const why = html(
    "p",
    { role: "alert" },
    code === "ended" && isGuest() ? t("web-guest-ended") : text,
  );
  if (code === "busy") return [html("h2", {}, t("web-busy")), why];
  if (blockedGuest) {
    const forget = async () => {
      if (!(await confirmed(t("web-forget-confirm"), t("web-do-forget"), t("web-cancel")))) return;
      answerSignIn({ forgetting: blockedGuest });
      connect();
    };
    return [html("h2", {}, t("web-denied")), why, button({}, forget, t("web-do-forget"))];
  }
  if (code === "other") {
    return [
      html("h2", {}, t("web-another-guest")),
      why,
      button({ class: "primary" }, switchGuest, t("web-switch-guest")),
      button({}, afresh, t("web-stay-guest")),
    ];
  }
  const goesOn = hasAnotherWayIn(guests);
  return [
    html("h2", {}, code === "ended" ? t("web-ended") : t("web-denied")),
    why,
    ...bots.map(({ name, url }) => html("a", { href: url, rel: "noreferrer" }, name)),
    (goesOn || guests) &&
      button({ class: "primary" }, afresh, goesOn ? t("web-go-on") : t("web-as-guest")),
  ];
}

/** @param {() => void} connect */
function nameForm(connect) {
  const enter = html("button", { class: "primary" }, t("web-enter"));
  const label = html("label", { for: "name" }, t("web-name"));
  const form = html("form", {}, label, html("div", { class: "field" }, name, enter));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter.disabled = true;
    refusesName = true;
    answerSignIn({ name: name.value });
    connect();
  });
  return form;
}
