/** The screen before a game: it asks a guest's name, or says why a link opens nothing. */

import { demonstration } from "../board/demonstration.js";
import { button, fill, html, part } from "../common/dom.js";
import { t } from "../common/texts.js";
import { languageChoice } from "../menu/menu.js";
import { chooseName, isInvited, startAfresh } from "./credentials.js";

/** @import { ClosingMessage } from "../protocol.js" */

const LONGEST_NAME = 24;
const name = html("input", {
  id: "name",
  required: true,
  maxlength: LONGEST_NAME,
  autocomplete: "nickname",
  enterkeyhint: "go",
});
let refusesName = false;

/**
 * @param {ClosingMessage} denied
 * @param {object} page
 * @param {() => void} page.connect Says hello again.
 * @param {() => void} page.loadLanguage Loads the page's words again.
 */
export function drawSignIn({ code, text, guests }, { connect, loadLanguage }) {
  const afresh = () => {
    startAfresh();
    connect();
  };
  const needsName = code === "name" || code === "taken";
  const refusal = code === "ended" ? t("web-ended") : t("web-denied");
  const content = needsName
    ? [
        html("h2", {}, isInvited() ? t("web-invited") : t("web-welcome")),
        nameForm(connect),
        (refusesName || code === "taken") && html("p", { role: "alert" }, text),
      ]
    : [
        html("h2", {}, code === "busy" ? t("web-busy") : refusal),
        html("p", { role: "alert" }, text),
        guests && code !== "busy" && button({ class: "primary" }, afresh, t("web-as-guest")),
      ];
  refusesName = false;
  fill(
    part("signin"),
    demonstration(),
    html("div", { class: "entrance" }, ...content, languageChoice(loadLanguage)),
  );
  if (needsName && matchMedia("(pointer: fine)").matches) name.focus();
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
    chooseName(name.value);
    connect();
  });
  return form;
}
