/** The one dialog, which is a sheet from the bottom on a phone, and the parts of its forms. */

import { noteSheet } from "../routes.js";
import { changed } from "../state.js";
import { button, fill, html, on, part } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

/** @import { Child } from "./dom.js" */

const dialog = /** @type {HTMLDialogElement} */ (part("sheet"));
let dismissed = () => {};

dialog.addEventListener("click", ({ target }) => target === dialog && closeSheet());
dialog.addEventListener("close", () => {
  // This event comes late, when another sheet may have opened.
  if (dialog.open) return;
  dismissed();
  noteSheet(false);
  changed();
  fill(dialog);
});

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function openSheet(title, ...content) {
  dismissed();
  const close = button(
    { class: "square quiet", "aria-label": t("web-close") },
    closeSheet,
    icon("close"),
  );
  const top = html("div", { class: "sheet-top" }, html("h2", { id: "sheet-title" }, title), close);
  fill(dialog, html("div", { class: "sheet-body" }, top, ...content));
  if (dialog.open) close.focus();
  else dialog.showModal();
  noteSheet(true);
  changed();
}

export function closeSheet() {
  dialog.close();
  noteSheet(false);
}

/** The content of the open sheet, if one is open. */
export function sheetBody() {
  return (dialog.open && dialog.firstElementChild) || undefined;
}

/**
 * Asks a question, and resolves to whether the answer was yes.
 * @param {string} question
 * @param {string} yes
 * @param {string} no
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, no = t("button-keep")) {
  return new Promise((resolve) => {
    /** @param {boolean} answer */
    const reply = (answer) => () => {
      resolve(answer);
      closeSheet();
    };
    const answers = html(
      "div",
      { class: "answers" },
      button({}, reply(false), no),
      button({ class: "primary" }, reply(true), yes),
    );
    openSheet(t("web-sure"), html("p", {}, question), answers);
    dismissed = () => resolve(false);
  });
}

/**
 * A row of options, of which one is chosen.
 * @template {string | number} Value
 * @param {object} field
 * @param {string} field.legend
 * @param {readonly Value[]} field.values
 * @param {Value} field.chosen
 * @param {(value: Value) => string} field.label
 * @param {(value: Value) => void} field.choose
 */
export function choice({ legend, values, chosen, label, choose }) {
  const options = values.map((value) => {
    const input = html("input", { type: "radio", name: legend, checked: value === chosen });
    return html(
      "label",
      {},
      on("change", input, () => choose(value)),
      html("span", {}, label(value)),
    );
  });
  return html(
    "fieldset",
    {},
    html("legend", {}, legend),
    html("div", { class: "options" }, ...options),
  );
}
