"""Updates as neutral events."""

import logging
import re
from dataclasses import replace
from datetime import timedelta
from typing import Any

from telegram import (
    Bot,
    CallbackQuery,
    Chat,
    ChatMemberUpdated,
    Message,
    MessageEntity,
    Update,
    User,
)

from bot.chat.dispatch import is_for_the_bot
from bot.chat.events import Audience, Event, Person, Place, Trigger
from bot.chat.reading.cells import split_command
from bot.plaintext import clean
from bot.platforms.outbox.transport import as_move_if_prompted
from bot.platforms.telegram.joining import adds_bot
from bot.platforms.telegram.members import is_present

PLATFORM = "telegram"
WANTED_UPDATES = (
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.INLINE_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,  # sent only where the bot is an admin
)

_WORDS_BEFORE_A_NAME = {"stats": 0, "settings": 1}
_EDITS_COUNT_WITHIN = timedelta(minutes=2)
_ADDRESSEE = re.compile(r"\s*/\w+@(\w+)")
_GROUPS = (Chat.GROUP, Chat.SUPERGROUP)

log = logging.getLogger(__name__)


def parse_update(raw: Any, bot: Bot) -> Update | None:
    """Read an update from its JSON, or give None if it cannot be read."""
    try:
        update = Update.de_json(raw, bot)
    except Exception as error:  # the library checks nothing, so bad data may raise anything
        log.warning("An update cannot be read, and is skipped: %s", type(error).__name__)
        return None
    return update if type(update.update_id) is int else None


def event_of(update: Update, place: Place, me: User) -> Event | None:
    """Read an update as an event. A group's talk, other bots' commands and most edits give None."""
    event, key = None, str(update.update_id)
    if message := update.message:
        event = _of_notice(message, me) or _of_message(message, place, me)
        if event and not event.text and message.media_group_id:
            # An album is answered once. A private chat's id is the player's, so it is left out.
            key = f"{'album' if place.private else place.chat}:{message.media_group_id}"
    elif update.edited_message:
        event = _of_edit(update.edited_message, place, me)
    elif update.callback_query:
        event = _of_tap(update.callback_query, place)
    elif update.my_chat_member:
        event = _of_membership(update.my_chat_member)
    elif (change := update.chat_member) and not is_present(change.new_chat_member):
        event = _of_departure(change.chat, change.new_chat_member.user)
    return event and replace(event, id=f"{PLATFORM}:{me.id}:{key}")


def place_of(chat: Chat, message: object = None) -> Place:
    """Name a chat, with a message's topic. A chain of replies has a thread id but is no topic."""
    in_topic = isinstance(message, Message) and message.is_topic_message
    thread = str(getattr(message, "message_thread_id", None) or "") if in_topic else ""
    audience = Audience.PLAYER if chat.type == Chat.PRIVATE else Audience.GROUP
    return Place(PLATFORM, str(chat.id), str(chat.id), thread, audience)


def rekeying(old_id: int, new_id: int) -> Event:
    """The event of a group becoming a supergroup."""
    place = Place(PLATFORM, str(old_id), str(old_id))
    return Event(place, Trigger.REKEYED, str(new_id), id=f"{PLATFORM}:{old_id}>{new_id}")


def is_plain_talk(message: Message, me: User) -> bool:
    """Tell whether a message is no command, reply or mention, which privacy mode would withhold."""
    text = _text_of(message)
    is_bare = bool(text) and not (_replied_to(message) or message.via_bot)
    return is_bare and not re.search(f"/|@{me.username}", text, re.I)


def _text_of(message: Message) -> str:
    return message.text or message.caption or ""


def _of_notice(message: Message, me: User) -> Event | None:
    if message.migrate_to_chat_id:
        return rekeying(message.chat.id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return rekeying(message.migrate_from_chat_id, message.chat.id)
    if message.chat.type == Chat.SUPERGROUP and adds_bot(message, me):
        return Event(place_of(message.chat), Trigger.JOINED, sender=_sender(message))
    if message.write_access_allowed:
        return Event(place_of(message.chat), Trigger.ALLOWED)
    if message.left_chat_member:
        return _of_departure(message.chat, message.left_chat_member)
    return None


def _of_departure(chat: Chat, user: User) -> Event | None:
    if user.is_bot or chat.type not in _GROUPS:
        return None
    return Event(place_of(chat), Trigger.DEPARTED, str(user.id))


def _of_message(message: Message, place: Place, me: User) -> Event | None:
    if message.via_bot or not (sender := _sender(message)):  # those words are some bot's
        return None
    event = Event(place, Trigger.TEXT, sender=sender, message_id=str(message.message_id))
    if message.forward_origin or not _text_of(message):
        # Forwarded words are not the sender's own. In private they count as a sticker does.
        was_sent = message.forward_origin or message.effective_attachment
        return replace(event, addressed=True) if place.private and was_sent else None
    addressee = _ADDRESSEE.match(_text_of(message))
    if addressee and addressee[1].lower() != (me.username or "").lower() and not place.private:
        return None
    replied = _replied_to(message)
    if replied and replied.via_bot == me and not split_command(_text_of(message)):
        return None  # cells meant for an inline board must not land on the chat's own
    to_me = bool(replied and replied.from_user and replied.from_user.id == me.id)
    text, mentioned = _split_mention(message, replied)
    own_name = re.compile(rf"(?<!\w)@{me.username}\b", re.I)
    addressed = bool(place.private or to_me or addressee or own_name.search(text))
    text = own_name.sub("bot" if (split_command(text) or [""])[0] == "duel" else " ", text)
    text = as_move_if_prompted(text, replied.text or "") if replied and to_me else text
    if not place.private and not is_for_the_bot(text, addressed=addressed):
        return None
    return replace(
        event,
        text=text,
        replied_button=_first_button(replied) if replied and to_me else "",
        addressed=addressed,
        public=not place.private,
        mentioned=mentioned,
    )


def _of_edit(message: Message, place: Place, me: User) -> Event | None:
    """Read an edit as an event, if it is a prompt correction into a move."""
    if not message.edit_date or message.edit_date - message.date > _EDITS_COUNT_WITHIN:
        return None
    if not (event := _of_message(message, place, me)) or not event.text:
        return None
    if command := split_command(event.text):
        is_move = command[0] == "move" and bool(command[1])
    else:
        is_move = is_for_the_bot(event.text, addressed=event.addressed)
    return replace(event, edited=True) if is_move else None


def _first_button(message: Message) -> str:
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return next((str(key.callback_data) for row in rows for key in row if key.callback_data), "")


def _replied_to(message: Message) -> Message | None:
    """Find the message really replied to. Telegram also names a topic's start, or a post."""
    replied = message.reply_to_message
    is_root = replied and (replied.forum_topic_created or replied.is_automatic_forward)
    return None if is_root else replied


def _split_mention(message: Message, replied: Message | None) -> tuple[str, Person | None]:
    """Split a command into its text and the person it is about: one linked, or one replied to."""
    text = _text_of(message)
    command = split_command(text)
    if not command or command.name not in ("duel", *_WORDS_BEFORE_A_NAME):
        return text, None
    parse = message.parse_entities if message.text else message.parse_caption_entities
    for entity, name in parse([MessageEntity.TEXT_MENTION]).items():
        if entity.user:
            return " ".join(text.rsplit(name, 1)), person_of(entity.user)
    if command.name == "duel":
        is_named = " @" in text
    else:
        is_named = len(command.words.split()) > _WORDS_BEFORE_A_NAME[command.name]
    author = _sender(replied) if replied and not is_named else None
    return text, author if author and not author.anonymous else None


def _sender(message: Message) -> Person | None:
    if message.is_automatic_forward:
        return None
    if chat := message.sender_chat:
        return Person(str(chat.id), "", admin=chat.id == message.chat.id, anonymous=True)
    user = message.from_user
    return person_of(user) if user and not user.is_bot else None


def person_of(user: User) -> Person:
    """A user as a neutral person."""
    return Person(str(user.id), user.full_name, user.username or "", user.language_code or "")


def _of_tap(query: CallbackQuery, place: Place) -> Event | None:
    if not (message_id := query.message.message_id if query.message else query.inline_message_id):
        return None
    return Event(
        place,
        Trigger.TAP,
        clean(query.data or ""),
        person_of(query.from_user),
        message_id=str(message_id),
        token=query.id,
    )


def _of_membership(change: ChatMemberUpdated) -> Event | None:
    was_in, is_in = is_present(change.old_chat_member), is_present(change.new_chat_member)
    if change.chat.type == Chat.PRIVATE:
        return Event(place_of(change.chat), Trigger.ALLOWED if is_in else Trigger.BLOCKED)
    if was_in == is_in or change.chat.type not in _GROUPS:
        return None
    trigger = Trigger.JOINED if is_in else Trigger.REMOVED
    return Event(place_of(change.chat), trigger, sender=person_of(change.from_user))
