/** The place's other live games, and turning to one of them. */

import { button, html } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { closeSheet, openSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { connection } from "../server/requests.js";
import { showPane, state } from "../state.js";

/** @import { OtherGame } from "../protocol.js" */

export function openBoards() {
  openSheet(t("button-games"), html("div", { class: "games" }, ...state.boards.map(entry)));
}

/** @param {OtherGame} board */
function entry({ id, kind, label }) {
  const turn = () => {
    closeSheet();
    connection.look(id);
    showPane("shared");
  };
  const shared = kind === "shared";
  const words = shared ? `${t("web-to-shared")} · ${label}` : label;
  return button({ class: "entry" }, turn, icon(shared ? "board" : "duel"), html("span", {}, words));
}
