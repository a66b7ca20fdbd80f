/** The part of Home that lists a player's rooms or chats. */

import { html } from "../common/dom.js";
import { entry } from "../common/entry.js";
import { icon } from "../common/icons.js";
import { t } from "../common/texts.js";
import { turnTo } from "../server/credentials.js";
import { connection } from "../server/requests.js";
import { changed, state } from "../state.js";

/** @import { Place } from "../protocol.js" */

let places = /** @type {Place[]} */ ([]);
/** The route for which they were asked. They come apart from Home, since a platform names them. */
let askedFor = /** @type {object | undefined} */ (undefined);

/** Gives nothing if the player has only one place. */
export function placesSection() {
  if (askedFor !== state.route) load();
  if (places.length < 2) return undefined;
  const heading = html("h3", {}, state.welcome?.secret ? t("web-rooms") : t("web-chats"));
  return html("section", { class: "places" }, heading, ...places.map(placeRow));
}

async function load() {
  askedFor = state.route;
  places = (await connection.request({ type: "places" })).places ?? places;
  changed();
}

/** @param {Place} place */
function placeRow({ key, name, here }) {
  if (!here) return entry("board", name, () => turnTo(key));
  const mark = html("small", { class: "muted" }, t("web-place-here"));
  return html(
    "p",
    { "aria-current": "true" },
    icon("play"),
    html("span", { class: "name" }, name),
    mark,
  );
}
