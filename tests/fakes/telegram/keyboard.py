"""Inline keyboards and their limits."""

from typing import NamedTuple

from .errors import Malformed

MAX_WIDTH = 8
MAX_BUTTONS = 100
MAX_DATA_BYTES = 64
STYLES = (None, "primary", "success", "danger")
_APPEARANCE = {"text", "style", "icon_custom_emoji_id"}


class Button(NamedTuple):
    label: str
    data: str | None
    url: str | None
    style: str | None


def read_buttons(markup):
    return [
        [
            Button(key["text"], key.get("callback_data"), key.get("url"), key.get("style"))
            for key in row
        ]
        for row in (markup or {}).get("inline_keyboard", ())
    ]


def check_keyboard(markup):
    rows = (markup or {}).get("inline_keyboard", ())
    # Telegram may drop the excess without a word; refusing it lets a test notice.
    if any(len(row) > MAX_WIDTH for row in rows) or sum(map(len, rows)) > MAX_BUTTONS:
        raise Malformed("reply markup is too long")
    for row in rows:
        for key in row:
            _check_button(key)


def _check_button(key):
    if not key.get("text"):
        raise _unparsable('Field "text" must be non-empty')
    if key.get("style") not in STYLES:
        raise _unparsable("invalid button style specified")
    actions = key.keys() - _APPEARANCE
    if not actions:
        raise _unparsable("Text buttons are unallowed in the inline keyboard")
    if len(actions) > 1:
        raise _unparsable(f"exactly one of {sorted(actions)} must be used")
    if "callback_data" in key and not 0 < len(key["callback_data"].encode()) <= MAX_DATA_BYTES:
        raise Malformed("BUTTON_DATA_INVALID")
    if "url" in key and not key["url"].startswith(("https://", "http://", "tg://")):
        raise Malformed("BUTTON_URL_INVALID")


def _unparsable(reason):
    return Malformed(f"can't parse inline keyboard button: {reason}")
