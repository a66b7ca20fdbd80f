"""Chat's words for the page, with other words wherever chat's name a command or do not suit it."""

from functools import cache

from aiohttp import hdrs, web
from markupsafe import Markup

from bot.locales.texts import Texts, texts_for

REWORDED = {
    "stale-button": "site-game-is-gone",
    "not-your-board": "site-game-is-gone",
    "game-is-over": "site-game-is-over",
    "game-running": "site-game-running",
    "admins-start": "site-admins-start",
    "may-not-stop": "site-may-not-stop",
    "newgame-confirm": "site-newgame-confirm",
    "refusal-no_shape": "site-no-shape",
    "refusal-too_few_cells": "site-too-few",
    "undo-daily": "site-undo-daily",
    "solve-started": "site-solve-started",
    "duel-yourself": "site-duel-yourself",
    "duel-no-challenge": "site-no-challenge",
    "duel-no-rematch": "site-no-rematch",
    "duel-not-running": "site-no-duel",
    "duel-first": "site-duel-first",
    "duel-resign-instead": "site-resign-instead",
    "daily-paused": "site-daily-paused",
    "daily-expired": "site-daily-expired",
    "daily-not-running": "site-no-daily-running",
    "daily-use-finish": "site-use-finish",
    "daily-locked": "site-daily-locked",
    "daily-review-later": "site-review-later",
    "daily-awaits-par": "site-awaits-par",
    "practice-not-over": "site-practice-not-over",
    "remind-privately": "site-remind-privately",
    "lesson-straight": "site-lesson-straight",
    "lesson-long": "site-lesson-long",
    "tutorial-done": "site-tutorial-done",
    "tutorial-stopped": "site-tutorial-stopped",
    "puzzle-paused": "site-puzzle-paused",
    "puzzle-open-first": "site-puzzle-open-first",
    "rush-time-up": "site-rush-time-up",
    "empty-table": "site-empty-table",
    "empty-duels": "site-empty-duels",
    "empty-races": "site-empty-races",
    "engaged-you": "site-engaged",
    "race-none": "site-no-race",
    "race-is-over": "site-game-is-over",
    "race-running": "site-race-running",
    "race-not-in": "site-not-racing",
    "race-admins-stop": "site-race-goes-on",
    "race-use-finish": "site-finish-race",
    "contest-closed": "site-contest-closed",
    "contest-terms": "site-contest-terms",
    "contest-paused": "site-contest-paused",
    "contest-locked": "site-contest-locked",
    "contest-use-finish": "site-contest-use-finish",
    "contest-board-kept": "site-contest-board-kept",
    "teams-wrong": "site-teams-wrong",
    "event-members-only": "site-members-only",
    "event-too-many": "site-too-many-contests",
    "event-no-group": "site-no-group",
    "tournament-running": "site-tournament-running",
    "tournament-too-few": "site-too-few-players",
    "tournament-duel-goes-on": "site-duel-goes-on",
    "tournament-joined-to_check_in": "site-signed-up",
    "invite-not-solo": "site-invite-not-solo",
    "duel-link-terms": "site-duel-link-terms",
    "duel-too-many-links": "site-too-many-links",
}
"""The page's text in place of each of chat's. It may use the same variables."""


class _PageTexts(Texts):
    def _format(self, key: str, /, **arguments: object) -> Markup:
        return super()._format(REWORDED.get(key, key), **arguments)


_load = cache(_PageTexts)


def page_texts(*tags: str) -> Texts:
    """Give the first language that the bot has among some tags, worded for the page."""
    return _load(texts_for(*tags).language)


def browsers_texts(request: web.Request) -> Texts:
    """Give the page's texts in the best language of a browser's Accept-Language header."""
    tags = request.headers.get(hdrs.ACCEPT_LANGUAGE, "").split(",")
    return page_texts(*(tag.partition(";")[0].strip() for tag in tags))
