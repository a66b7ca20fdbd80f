/** The page that begins a puzzle or a rush. */

import { button, html } from "../common/dom.js";
import { choice } from "../common/sheet.js";
import { t } from "../common/texts.js";
import { isFree } from "../game/freedom.js";
import { start } from "../server/requests.js";
import { changed, runningRush, state } from "../state.js";

/** @import { Page } from "./pages.js" */
/** @import { Mode } from "../protocol.js" */

let chosen = /** @type {Mode | undefined} */ (undefined);

/** @type {Page} */
export const puzzlesPage = {
  title: () => t("web-puzzles"),
  request: () => ({ type: "training" }),
  draw({ training }) {
    if (!training || !state.welcome) return [];
    const { level, top, open, best, retries } = training;
    const [mode, disabled] = [open ?? chosen ?? state.welcome.defaults.mode, !isFree()];
    return [
      html("h3", {}, t("web-puzzle-level", { level, top })),
      html("p", { class: "muted" }, t("web-puzzle-how")),
      !open &&
        choice({
          legend: t("web-mode"),
          values: state.welcome.choices.modes,
          chosen: mode,
          label: (each) => t(`mode-${each}`),
          choose: (each) => {
            chosen = each;
            changed();
          },
        }),
      button(
        { class: "primary", disabled },
        () => start({ type: "puzzle", mode }),
        open ? t("web-puzzle-resume") : t("web-puzzle-start"),
      ),
      html("h3", {}, best ? t("web-rush-best", { best }) : t("button-rush")),
      html("p", { class: "muted" }, t("web-rush-how")),
      !runningRush() &&
        html(
          "div",
          { class: "answers" },
          button({ disabled }, () => start({ type: "rush" }), t("web-rush-start")),
          retries > 0 && button({ disabled }, () => start({ type: "retry" }), t("button-retry")),
        ),
    ];
  },
};
