/** A race on the screen: the lobby, the countdown, the scores, and the result. */

import { ruleOf } from "../board/arithmetic.js";
import { button, fill, html, part, refresh, set } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { choice } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { isFree } from "../game/freedom.js";
import { ask } from "../server/requests.js";
import { state } from "../state.js";
import { countdown, field, isRacing, onTheClock, ownRow, seeEveryone } from "./race.js";

/** @import { Person, Race, Racer } from "../protocol.js" */

/** Rows glide to their new places, if those are near enough to the top to be in view. */
const GLIDING_ROWS = 20;

const top = html("div", { class: "race-top" });
const list = html("ol");
const scroller = html("div", { class: "racers", role: "group", tabindex: 0 }, list);
const everyone = button({}, () => {
  seeEveryone();
  scroller.focus(); // the button is about to go
});
scroller.append(everyone);
part("race").append(top, scroller);
/** @type {Map<number, {node: HTMLElement, at: number, drawn: string}>} */
let rows = new Map();

/** @param {Race} race */
export function drawRaceScreen(race) {
  const count = race === state.race ? countdown() : undefined;
  set(part("race"), { "data-stage": count === undefined ? race.stage : "countdown" });
  set(part("summary"), { "data-countdown": count !== undefined });
  set(scroller, {
    "aria-label": t("web-race-racers"),
    hidden: count !== undefined || race.stage === "called_off",
  });
  set(everyone, { hidden: race.racers.length === race.count });
  refresh(everyone, t("web-race-everyone", { count: race.count }));
  if (count !== undefined) refresh(top, ...counting(race, count));
  else if (race.stage === "lobby") refresh(top, ...lobby(race));
  else if (race.stage === "over") refresh(top, podium(race), ...verdict(race), teamScores(race));
  else refresh(top, ...verdict(race), race.stage === "running" && teamScores(race));
  drawField(race, field());
}

/**
 * The race's name, and under it its figures.
 * @param {Race} race
 */
export function raceHeading({ title, stage, seconds, count, most, par }) {
  const entered =
    stage === "lobby" ? t("web-race-entered", { count, most }) : t("web-race-count", { count });
  const last = stage === "over" ? t("web-race-par", { par: par ?? 0 }) : onTheClock(seconds);
  return { title, details: `${entered} · ${last}` };
}

/** @param {Race} race */
function lobby(race) {
  const { mode, step, starts, starter, racers } = race;
  const name = racers.find(({ id }) => id === starter)?.name;
  let next = name ? t("web-race-awaits", { name }) : t("web-race-awaits-starter");
  if (starter === state.welcome?.you.id) next = t("web-race-yours-to-start");
  if (starts) next = t("web-race-starts-itself");
  return [
    html("p", { class: "turn" }, next),
    html("p", { class: "muted" }, `${t("web-race-how")} ${ruleOf({ mode, step })}`),
    !starts && html("p", { class: "muted" }, t("web-race-lobby-closes")),
    teamChoice(race),
  ];
}

/** @param {Race} race */
function teamChoice({ id: game, teams, actions }) {
  const own = ownRow();
  if (!teams || !(own || (actions.includes("join") && isFree() && !state.room.engaged))) return;
  return choice({
    legend: t("web-your-team"),
    values: teams.map(({ name }) => name),
    chosen: own?.team ?? "",
    label: String,
    choose: (team) => ask({ type: "join", game, team }),
  });
}

/** @param {Race} race */
function teamScores({ teams }) {
  const scores = teams?.map(({ name, points }) =>
    html("span", {}, html("bdi", {}, name), " ", html("b", {}, `${points}`)),
  );
  return scores && html("p", { class: "team-scores" }, ...scores);
}

/**
 * @param {Race} race
 * @param {number} count
 */
function counting({ mode, step }, count) {
  return [
    html("p", { class: "countdown" }, count ? `${count}` : t("web-race-off")),
    html("p", { class: "muted" }, ruleOf({ mode, step })),
  ];
}

/** @param {Race} race */
function verdict({ stage, verdict, remark }) {
  const waits = stage === "running" && ownRow() && !isRacing();
  const said = waits ? t("web-race-awaits-others") : verdict;
  return [
    said && html("p", { class: "turn" }, said),
    remark && html("p", { class: "muted" }, remark),
  ];
}

/** @param {Race} race */
function podium({ racers }) {
  const steps = racers
    .filter(({ place, points }) => place && place <= 3 && points)
    .map(({ place, name, percent }) =>
      html(
        "div",
        { "data-place": place },
        html("bdi", { class: "name" }, name),
        html("p", {}, html("b", {}, `${place}`), `${percent}% ${t("web-of-par")}`),
      ),
    );
  // The list below says it all again.
  return steps.length > 0 && html("div", { class: "podium", "aria-hidden": "true" }, ...steps);
}

/**
 * Keeps each racer's row from one drawing to the next, since there may be hundreds every second.
 * @param {Race} race
 * @param {Racer[]} racers
 */
function drawField({ stage, par }, racers) {
  const before = rows;
  const full = Math.max(1, par ?? 0, racers[0]?.points ?? 0);
  const glides = stage === "running" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  rows = new Map();
  for (const [at, racer] of racers.entries()) {
    const old = before.get(racer.id);
    const node = old?.node ?? html("li");
    const drawn = JSON.stringify([stage, racer, document.documentElement.lang]);
    if (drawn !== old?.drawn) fill(node, ...(stage === "lobby" ? [nameOf(racer)] : figures(racer)));
    set(node, {
      "aria-current": racer.id === state.welcome?.you.id && "true",
      "data-gap": (racer.place ?? 0) > (racers[at - 1]?.place ?? Infinity) + 1,
    });
    node.style.setProperty("--share", `${(100 * racer.points) / full}%`);
    if (glides && old && old.at !== at && Math.min(old.at, at) < GLIDING_ROWS) {
      node.animate(
        { transform: [`translateY(${(old.at - at) * 100}%)`, "none"] },
        { duration: 400, easing: "ease" },
      );
    }
    rows.set(racer.id, { node, at, drawn });
  }
  const nodes = [...rows.values()].map(({ node }) => node);
  if (
    nodes.length !== list.children.length ||
    nodes.some((node, at) => node !== list.children[at])
  ) {
    fill(list, ...nodes);
  }
}

/** @param {Person} person */
export function nameOf({ id, name }) {
  return html("bdi", { class: "name", "data-you": id === state.welcome?.you.id }, name);
}

/** @param {Racer} racer */
function figures(racer) {
  const { place, points, percent, rating, finished } = racer;
  return [
    html("span", { class: "place" }, `${place}`),
    nameOf(racer),
    finished && html("span", { role: "img", "aria-label": t("web-race-finished") }, icon("finish")),
    rating && html("small", { class: "muted", title: t("web-race-rating") }, rating),
    html("b", { role: "img", "aria-label": t("web-points", { count: points }) }, `${points}`),
    percent !== undefined && html("span", { class: "percent" }, `${percent}%`),
  ];
}

/** The scores that fit above a racer's board: the leader's, the next to catch, and their own. */
export function rivals() {
  const racers = field();
  const own = racers.findIndex(({ id }) => id === state.welcome?.you.id);
  const shown = own < 3 ? [0, 1, 2] : [0, own - 1, own];
  return shown.flatMap((at) =>
    racers[at] ? [html("li", { class: "rival" }, ...figures(racers[at]))] : [],
  );
}
