/** The page's words, which the server takes from the Fluent files. */

import { fileAddress } from "../server/version.js";

/** @import { Pattern, Texts } from "../protocol.js" */
/** @typedef {Record<string, string | number>} Values */

/**
 * The page comes with the texts of the browser's language.
 * @type {Texts}
 */
export let loaded = JSON.parse(document.getElementById("texts")?.textContent ?? "");
let plurals = new Intl.PluralRules(loaded.language);

/**
 * Loads the first of these languages that the bot has, waiting for the server if it is away.
 * @param {string[]} tags
 */
export async function loadTexts(tags) {
  const names = tags.flatMap((tag) => [tag, tag.split("-")[0].toLowerCase()]);
  const language = names.find((name) => loaded.languages.includes(name)) ?? loaded.language;
  while (loaded.language !== language) {
    try {
      loaded = await (await fetch(fileAddress(`texts-${language}.json`))).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
  plurals = new Intl.PluralRules(loaded.language);
  document.documentElement.lang = loaded.language;
}

/**
 * @param {string} key
 * @param {Values} values
 */
export function t(key, values = {}) {
  if (key in loaded.texts) return format(loaded.texts[key], values);
  console.error(`There is no text ${key}`);
  return key;
}

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @returns {string}
 */
function format(pattern, values) {
  if (typeof pattern === "string") return pattern;
  const parts = pattern.map((part) => {
    if (typeof part === "string") return part;
    if ("variable" in part) return values[part.variable];
    const { variants, select, otherwise } = part;
    const value = values[select];
    const names = [String(value), plurals.select(Number(value))];
    return format(variants[names.find((n) => Object.hasOwn(variants, n)) ?? otherwise], values);
  });
  return parts.join("");
}
