"""Methods that send, edit, delete and answer."""

import json
from functools import partial

from .chat import GENERAL_TOPIC
from .chat_methods import addressed_chat
from .entities import utf16_length
from .errors import BadRequest, Malformed
from .formatting import read_content
from .inline import CACHE_SECONDS, Result
from .keyboard import check_keyboard

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_TOAST = 200
MAX_RESULTS = 50
MAX_RESULT_ID_BYTES = 64
DELETABLE_SECONDS = 48 * 3600
_EPHEMERAL_FIELDS = {"ephemeral_message_parameters", "receiver_user_id", "callback_query_id"}


def send_message(tg, params):
    return _send(tg, params, _text(params))


def send_media(kind, tg, params):
    return _send(tg, params, _caption(params), tg.media.resolve(kind, params.get(kind), params))


def edit_message_text(tg, params):
    content, markup = _text(params), _markup(params)
    chat, message = _editable(tg, params)
    if message.media:
        raise BadRequest("there is no text in the message to edit")
    return _edit(tg, chat, message, content, None, markup)


def edit_message_media(tg, params):
    described = params["media"]
    content, markup = _caption(described), _markup(params)
    if "inline_message_id" in params and described["media"].startswith("attach://"):
        raise Malformed("invalid message content specified")  # an inline edit cannot upload
    media = tg.media.resolve(described["type"], described.get("media"), params)
    chat, message = _editable(tg, params)
    _check_rights(chat, media)
    return _edit(tg, chat, message, content, media, markup)


def delete_messages(tg, params):
    if not 0 < len(params["message_ids"]) <= 100:
        raise Malformed("from 1 to 100 message identifiers must be specified")
    chat = addressed_chat(tg, params)
    messages = [message for message in map(chat.history.get, params["message_ids"]) if message]
    for message in messages:
        permitted = message.from_bot or chat.bot_is_admin or chat.kind == "private"
        if not permitted or tg.date() - message.date > DELETABLE_SECONDS:
            raise BadRequest("message can't be deleted")
    if tg.count_deletes:
        tg.spend_rate(chat)
    for message in messages:
        chat.delete(message)
    return True


def answer_callback_query(tg, params):
    text, url = params.get("text"), params.get("url")
    if utf16_length(text or "") > MAX_TOAST:
        raise Malformed("MESSAGE_TOO_LONG")
    # Outside Telegram's own games, an answer can only open the bot with a parameter.
    if url and not url.removeprefix("https://").startswith(f"t.me/{tg.username}?start="):
        raise Malformed("URL_INVALID")
    tg.taps.answer(params["callback_query_id"], text, params.get("show_alert", False), url)
    return True


def answer_inline_query(tg, params):
    results = list(map(_result, params["results"]))
    if len(results) > MAX_RESULTS:
        raise Malformed("RESULTS_TOO_MUCH")
    if len({result.id for result in results}) < len(results):
        raise Malformed("RESULT_ID_DUPLICATE")
    cache_time, is_personal = params.get("cache_time", CACHE_SECONDS), params.get("is_personal")
    tg.inline.answer(params["inline_query_id"], results, cache_time, is_personal)
    return True


def _result(described):
    if described["type"] != "article":
        raise Malformed("only articles are simulated")
    if not 0 < len(described["id"].encode()) <= MAX_RESULT_ID_BYTES:
        raise Malformed("RESULT_ID_INVALID")
    if not described["title"]:
        raise Malformed("ARTICLE_TITLE_EMPTY")
    message = described["input_message_content"]
    content = _text(message | {"text": message["message_text"]})
    about = described.get("description", "")
    return Result(described["id"], described["title"], about, content, _markup(described))


def _text(params):
    content = read_content(params.get("text", ""), params.get("parse_mode"), params.get("entities"))
    if not content.text:
        raise Malformed("message text is empty")
    if utf16_length(content.text) > MAX_TEXT:
        raise Malformed("message is too long")
    return content


def _caption(params):
    content = read_content(
        params.get("caption", ""), params.get("parse_mode"), params.get("caption_entities")
    )
    if utf16_length(content.text) > MAX_CAPTION:
        raise Malformed("message caption is too long")
    return content


def _markup(params):
    markup = params.get("reply_markup")
    check_keyboard(markup, private=int(params.get("chat_id", 0)) > 0)
    return json.dumps(markup, sort_keys=True) if markup and any(markup.values()) else None


def _send(tg, params, content, media=None):
    if params.keys() & _EPHEMERAL_FIELDS:
        raise Malformed("ephemeral messages are not simulated")
    markup = _markup(params)
    chat = addressed_chat(tg, params)
    _check_rights(chat, media)
    topic, reply_to = _topic(chat, params), _replied_message(chat, params)
    tg.spend_rate(chat)
    message = chat.post(tg.bot, content, reply_to, topic, media=media, markup_json=markup)
    message.silent = bool(params.get("disable_notification"))
    return message.to_json()


def _check_rights(chat, media):
    forbidden = {"photo": chat.photos_forbidden, "animation": chat.gifs_forbidden}
    forbidden["document"] = chat.documents_forbidden
    if media and forbidden[media.kind] and not chat.bot_is_admin:
        raise BadRequest(f"not enough rights to send {media.kind}s to the chat")


def _topic(chat, params):
    topic = params.get("message_thread_id")
    if not topic or topic in chat.topics:
        return topic or None
    never_valid = topic == GENERAL_TOPIC or not chat.forum
    raise (Malformed if never_valid else BadRequest)("message thread not found")


def _replied_message(chat, params):
    reply = params.get("reply_parameters") or {
        "message_id": params.get("reply_to_message_id"),
        "allow_sending_without_reply": params.get("allow_sending_without_reply"),
    }
    message_id = reply.get("message_id")
    if not message_id:
        return None
    message = chat.history.get(message_id) or chat.topics.get(message_id)
    if message is None and not reply.get("allow_sending_without_reply"):
        raise BadRequest("message to be replied not found")
    return message


def _editable(tg, params):
    if "inline_message_id" in params:
        return tg.inline.editable(params["inline_message_id"])
    chat = addressed_chat(tg, params)
    message = chat.history.get(params.get("message_id"))
    if message is None:
        raise BadRequest("message to edit not found")
    has_other_markup = message.markup_json and "inline_keyboard" not in message.markup
    if not message.from_bot or has_other_markup:
        raise BadRequest("message can't be edited")
    return chat, message


def _edit(tg, chat, message, content, media, markup):
    tg.spend_rate(chat)
    before = (message.text, message.content.entities, message.media, message.markup_json)
    if before == (content.text, content.entities, media, markup):
        raise BadRequest(
            "message is not modified: specified new message content and reply markup are exactly "
            "the same as a current content and reply markup of the message"
        )
    message.content, message.media, message.markup_json = content, media, markup
    chat.mark_edited(message)
    return True if message.inline_id else message.to_json()


METHODS = {
    "sendMessage": send_message,
    "sendPhoto": partial(send_media, "photo"),
    "sendAnimation": partial(send_media, "animation"),
    "sendDocument": partial(send_media, "document"),
    "editMessageText": edit_message_text,
    "editMessageMedia": edit_message_media,
    "deleteMessages": delete_messages,
    "answerCallbackQuery": answer_callback_query,
    "answerInlineQuery": answer_inline_query,
}
