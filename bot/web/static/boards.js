/** The place's other live games, and turning to one of them. */

import { button, html } from "./dom.js";
import { icon } from "./icons.js";
import { connection } from "./requests.js";
import { closeSheet, openSheet } from "./sheet.js";
import { showSlot, state } from "./state.js";
import { t } from "./texts.js";

/** @import { Board } from "./protocol.js" */

export function openBoards() {
  openSheet(t("button-games"), html("div", { class: "games" }, ...state.boards.map(entry)));
}

/** @param {Board} board */
function entry({ id, kind, label }) {
  const turn = () => {
    closeSheet();
    connection.look(id);
    showSlot("shared");
  };
  const shared = kind === "shared";
  const words = shared ? `${t("web-to-shared")} · ${label}` : label;
  return button({ class: "entry" }, turn, icon(shared ? "board" : "duel"), html("span", {}, words));
}
