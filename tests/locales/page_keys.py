"""The keys of the texts that the page's scripts ask for."""

import re
from typing import get_args

from bot.engine import Deal
from bot.locales.texts import LOCALES
from bot.play.permissions import Control
from bot.web.wire.events import EventAction

STATIC = LOCALES.parent / "web" / "static"
SCRIPTS = "".join(file.read_text("utf-8") for file in sorted(STATIC.rglob("*.js")))
ACTIONS = [each for each in Control if each not in ("join", "leave", "go")]
ON_GUESTS = "promote", "demote", "remove", "readmit"

# What the page puts after each prefix of its own.
PAGE_FAMILIES = {
    "web-confirm-": ("resign", "pass", "finish", "undo"),
    "web-deal-": Deal,
    "web-do-": (*ACTIONS, "enter", "forget", "private-link", "sign-out", *ON_GUESTS, "end"),
    "web-event-": get_args(EventAction),
    "web-moment-": ("opens", "closes", "starts", "expires", "ended"),
    "web-clock-": ("opens", "closes", "starts", "expires", "pairs"),
    "web-role-": ("creator", "admin", "removed"),
    "web-table-": ("scores", "duels", "races", "rush", "daily", "season", "champions"),
    "web-theme-": ("auto", "light", "dark"),
}


def page_calls():
    """Each literal key, with the names that follow it among its values."""
    calls = re.findall(r'\bt\("([\w-]+)"(?:, \{([^}]*))?', SCRIPTS)
    return [(key, set(re.findall(r"\w+", values))) for key, values in calls]


def page_prefixes():
    return set(re.findall(r"\bt\(`([\w-]+)\$", SCRIPTS))


def page_keys():
    built = {f"{prefix}{each}" for prefix, members in PAGE_FAMILIES.items() for each in members}
    return built | {key for key, _ in page_calls()}
