/** A line of text with a button that copies it. */

import { button, html } from "./dom.js";
import { t } from "./texts.js";

/**
 * @param {string} value
 * @param {string} label
 */
export function copyField(value, label) {
  const field = html("input", { readonly: true, value, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = button({ class: "primary", "aria-live": "polite" }, copyValue, t("web-copy"));

  function copyValue() {
    field.select();
    // `navigator.clipboard` is missing over plain HTTP, which a home network uses.
    if (document.execCommand("copy")) copy.textContent = t("web-copied");
  }

  return html("div", { class: "field" }, field, copy);
}
