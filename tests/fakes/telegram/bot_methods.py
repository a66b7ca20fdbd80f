"""Methods about the bot itself: who it is, its commands and how it gets updates."""

import re
from functools import partial
from typing import NamedTuple

from .errors import Conflict, Malformed

# A self-hosted Bot API server also accepts plain HTTP, which tests need on loopback.
_WEBHOOK_URL = re.compile(r"https://.+|http://(127\.0\.0\.1|localhost)([:/].*)?")
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")
_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_DESCRIPTION_LENGTHS = {"description": 512, "short_description": 120}


class Webhook(NamedTuple):
    url: str
    secret: str | None


def get_me(tg, params):
    return tg.bot.to_json() | {
        "can_join_groups": True,
        "can_read_all_group_messages": not tg.privacy,
        "supports_inline_queries": tg.inline.enabled,
        "has_main_web_app": tg.has_main_web_app,
    }


async def get_updates(tg, params):
    if tg.webhook:
        raise Conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    tg.updates.allowed = params.get("allowed_updates", tg.updates.allowed)
    limit = min(max(params.get("limit", 100), 1), 100)
    return await tg.updates.poll(params.get("offset", 0), limit, params.get("timeout", 0))


def set_webhook(tg, params):
    url, secret = params.get("url"), params.get("secret_token")
    if not url:
        return delete_webhook(tg, params)
    if not _WEBHOOK_URL.fullmatch(url):
        raise Malformed("bad webhook: An HTTPS URL must be provided for webhook")
    if secret and not _SECRET.fullmatch(secret):
        raise Malformed("secret token contains unallowed characters")
    tg.webhook = Webhook(url, secret)
    tg.updates.allowed = params.get("allowed_updates", tg.updates.allowed)
    tg.updates.wake(Conflict("terminated by setWebhook request"))
    if params.get("drop_pending_updates"):
        tg.updates.take()
    return True


def delete_webhook(tg, params):
    tg.webhook = None
    if params.get("drop_pending_updates"):
        tg.updates.take()
    return True


def get_webhook_info(tg, params):
    info = {
        "url": tg.webhook.url if tg.webhook else "",
        "has_custom_certificate": False,
        "pending_update_count": len(tg.updates.pending),
        **tg.updates.last_post_error,
    }
    if tg.updates.allowed:
        info["allowed_updates"] = tg.updates.allowed
    return info


def set_my_commands(tg, params):
    commands, language = params["commands"], params.get("language_code", "")
    if len(commands) > 100:
        raise Malformed("BOT_COMMANDS_TOO_MUCH")
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise Malformed("invalid language code specified")
    for entry in commands:
        if not _COMMAND.fullmatch(entry["command"]):
            raise Malformed("BOT_COMMAND_INVALID")
        if not 0 < len(entry["description"].strip()) <= 256:
            raise Malformed("BOT_COMMAND_DESCRIPTION_INVALID")
    scope = params.get("scope", {}).get("type", "default")
    tg.commands[scope, language] = {entry["command"]: entry["description"] for entry in commands}
    return True


def get_description(field, tg, params):
    return {field: tg.descriptions.get((field, params.get("language_code", "")), "")}


def set_description(field, tg, params):
    if len(text := params.get(field, "")) > _DESCRIPTION_LENGTHS[field]:
        raise Malformed("BOT_DESC_INVALID" if field == "description" else "BOT_SHARETEXT_INVALID")
    tg.descriptions[field, params.get("language_code", "")] = text
    return True


METHODS = {
    "getMe": get_me,
    "getUpdates": get_updates,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "setMyCommands": set_my_commands,
    "getMyDescription": partial(get_description, "description"),
    "setMyDescription": partial(set_description, "description"),
    "getMyShortDescription": partial(get_description, "short_description"),
    "setMyShortDescription": partial(set_description, "short_description"),
}
