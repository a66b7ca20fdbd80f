/** Sheets in which something is typed. A refusal is shown in the sheet, which keeps its fields. */

import { connection, turnToReply } from "../server/requests.js";
import { button, html, refresh } from "./dom.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @import { PageRequest, Reply } from "../protocol.js" */

/**
 * @param {object} form
 * @param {string} form.title
 * @param {string} form.submit The label of its button.
 * @param {() => PageRequest} form.request
 * @param {(reply: Reply) => void} [form.done]
 * @param {Child[]} fields
 */
export function openForm({ title, submit, request, done = turnToReply }, ...fields) {
  const refusal = html("p", { class: "refusal", role: "alert" });
  const form = html("form", {}, ...fields, refusal);
  form.append(button({ class: "primary", type: "submit" }, () => {}, submit));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const wanted = request();
    if (connection.isWaitingFor(wanted)) return;
    const reply = await connection.request(wanted);
    if (reply.status !== "done" && reply.status !== "repeat") return refresh(refusal, reply.text);
    closeSheet();
    done(reply);
  });
  openSheet(title, form);
}

/**
 * Gives a labelled field, and the input in it.
 * @param {string} label
 * @param {Attributes} attributes
 * @returns {[HTMLElement, HTMLInputElement]}
 */
export function textField(label, attributes) {
  const input = html("input", { autocomplete: "off", maxlength: 2000, ...attributes });
  return [html("label", { class: "typed" }, label, input), input];
}
