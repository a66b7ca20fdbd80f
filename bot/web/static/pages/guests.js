/** A room's name and its guests, at `#/guests`, for its admins. */

import { button, html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { openForm, textField } from "../common/forms.js";
import { closeSheet } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { notify, state } from "../state.js";
import { askAndReload, forgetPage } from "./pages.js";

/** @import { Child } from "../common/dom.js" */
/** @import { Page } from "./pages.js" */
/** @import { Guest } from "../protocol.js" */

const RELOAD_SECONDS = 8;
const ACTIONS = /** @type {const} */ ({
  creator: [],
  admin: ["demote", "remove"],
  guest: ["promote", "remove"],
  removed: ["readmit"],
});

/** @type {Page} */
export const guestsPage = {
  title: () => t("web-guests"),
  request: () => ({ type: "guests" }),
  draw: ({ guests }) =>
    guests
      ? [
          entry("options", t("web-room-name"), () => openName(t("web-room-name"), guests.title), {
            detail: guests.title,
          }),
          html("section", {}, ...guests.rows.map(guestRow)),
        ]
      : [],
  lasts: () => RELOAD_SECONDS,
};

/** @param {Guest} guest */
function guestRow({ id, name, role }) {
  const isYou = id === state.welcome?.you.id;
  const open = () => {
    const actions = (isYou ? [] : ACTIONS[role]).map((type) => {
      const press = () => {
        if (type !== "remove") closeSheet();
        askAndReload({ type, guest: id });
      };
      return button({}, press, t(`web-do-${type}`));
    });
    openName(name, name, id, html("div", { class: "answers" }, ...actions));
  };
  const row = entry("invite", name, open, {
    detail: role === "guest" ? "" : t(`web-role-${role}`),
  });
  row.disabled = role === "creator" && !isYou;
  return row;
}

/**
 * @param {string} title
 * @param {string} value
 * @param {number} [guest] With none, the name is the room's.
 * @param {Child} [more]
 */
function openName(title, value, guest, more) {
  const [field, name] = textField(t("web-new-name"), { value, maxlength: 24 });
  const done = () => {
    forgetPage();
    notify("");
  };
  const request = () => /** @type {const} */ ({ type: "rename", guest, name: name.value });
  openForm({ title, submit: t("web-rename"), request, done }, more, field);
}
