"""A chat: what its players do, and how much of that reaches the bot."""

import html

from .entities import find_entities, leading_command
from .errors import BadRequest, Forbidden
from .formatting import Content
from .history import History
from .media import Media
from .message import Message
from .people import ANONYMOUS_ADMIN, AUTO_FORWARDER, CHANNEL, CHANNEL_SENDER, User, member_json

GENERAL_TOPIC = 1
_NO_CONTENT = Content("", "", [])
_FOUNDER = User(5_000_000_000, "Founder")


class Chat:
    """A new chat already holds the bot, and counts every user as a member until they leave."""

    def __init__(self, tg, chat_id, kind, forum=False, user=None, has_bot=True):
        self.id = chat_id
        self.instance = str(-chat_id * 4_000_037)
        self.old_id = None
        self.kind = kind
        self.forum = forum
        self.user = user
        self.admins = set()
        self.bot_is_admin = False
        self.photos_forbidden = False
        self.documents_forbidden = False
        self.gifs_forbidden = False
        self.members_hidden = False
        self.topics = {}
        self.history = History(bounded=not tg.keep_calls)
        self._tg = tg
        # {user: "left" or "kicked"}
        self._departed = {}
        self._bot_present = has_bot
        self._other_bot_posted_last = False
        # Telegram fixes a group's privacy mode when the bot joins it.
        self._privacy = tg.privacy

    def __repr__(self):
        return f"<{self.kind} {self.id}>"

    @property
    def messages(self):
        return [message for message in self.history if not message.is_service]

    @property
    def bot_messages(self):
        return [message for message in self.history if message.from_bot]

    # What players do.

    def send(
        self,
        user,
        text,
        reply_to=None,
        topic=None,
        anonymous=False,
        as_channel=False,
        auto_forward=False,
        mention=None,
        forward_of=None,
        media=None,
        album=None,
    ):
        """`topic` is any number, and opens that topic if it is new. A reply stays in its topic.

        `forward_of` is the text's author. With `media`, such as "photo", the text is a caption.
        `auto_forward` makes a channel's post, and replies to that are its comments.
        """
        self._departed.pop(user, None)
        if self.kind == "private" and not self._bot_present:
            self.unblock()
        sender, fields = user, {}
        if anonymous:
            sender, fields = ANONYMOUS_ADMIN, {"sender_chat": self.to_json()}
        elif as_channel:
            sender, fields = CHANNEL_SENDER, {"sender_chat": CHANNEL}
        elif auto_forward:
            origin = {"type": "channel", "chat": CHANNEL, "message_id": 1, "date": self._tg.date()}
            sender = AUTO_FORWARDER
            fields = {
                "sender_chat": CHANNEL,
                "is_automatic_forward": True,
                "forward_origin": origin,
            }
        if forward_of:
            origin = {"type": "user", "sender_user": forward_of.to_json(), "date": self._tg.date()}
            fields["forward_origin"] = origin
        if album:
            fields["media_group_id"] = album
        if topic == GENERAL_TOPIC:
            topic = None
        if topic and topic not in self.topics:
            self._open_topic(topic, user)
        content, attached = _typed(text, mention), media and Media(media, f"{media}-file", b"")
        message = self.post(sender, content, reply_to, topic, media=attached, extra_fields=fields)
        self._deliver("message", message)
        return message

    def edit(self, message, text):
        message.content = _typed(text)
        self.mark_edited(message)
        self._deliver("edited_message", message)
        return message

    def delete(self, message):
        """The bot is not told."""
        message.deleted = True
        self.history.remove(message)

    def tap(self, user, message, label=None, data=None):
        """Tap the button with `label`, or send any `data`, as a stale or forged tap would."""
        if data is None:
            button = _find_button(message, label)
            if button.data is None:
                raise ValueError(f"{label!r} opens {button.url} and never reaches the bot")
            data = button.data
        tap = self._tg.taps.open(data)
        query = {"id": tap.id, "from": user.to_json(), "chat_instance": self.instance, "data": data}
        if message.inline_id:
            query["inline_message_id"] = message.inline_id
        else:
            inaccessible = {"chat": message.chat_json, "message_id": message.id, "date": 0}
            query["message"] = inaccessible if message.deleted else message.to_json()
        tap.update = self._tg.updates.push("callback_query", query)
        return tap

    def ask_inline(self, user, text=""):
        """Type the bot's name and then `text`. The query's `results` come when the bot answers."""
        return self._tg.inline.ask(user, text, "sender" if self.kind == "private" else self.kind)

    def choose(self, query, result):
        """Send one of a query's results. It is its user's message, by way of the bot."""
        via = {"via_bot": self._tg.bot.to_json()}
        message = self.post(
            query.user, result.content, markup_json=result.markup_json, extra_fields=via
        )
        self._tg.inline.register(self, message, query, result)
        self._deliver("message", message)
        return message

    def forward(self, user, message):
        """Forward a message to this chat. It keeps its keyboard only if every button is a link."""
        origin = {"type": "user", "sender_user": message.sender.to_json(), "date": message.date}
        has_only_links = all(button.url for row in message.buttons for button in row)
        copy = self.post(
            user,
            message.content,
            media=message.media,
            markup_json=message.markup_json if message.buttons and has_only_links else None,
            extra_fields={"forward_origin": origin},
        )
        self._deliver("message", copy)
        return copy

    def menu_of(self, user):
        """What a user's client lists here: the commands of the narrowest scope that has any."""
        scopes = ["all_private_chats" if self.kind == "private" else "all_group_chats", "default"]
        for scope in ["all_chat_administrators"] * (user in self.admins) + scopes:
            for language in (user.language, ""):
                if menu := self._tg.commands.get((scope, language)):
                    return menu
        return {}

    def add_bot(self, by, link_payload=None):
        """With `link_payload`, it is added by a ?startgroup= link, which also sends /start."""
        old_status = "left" if self._bot_present else "kicked"
        self._bot_present, self._privacy = True, self._tg.privacy
        self._announce_bot_status(by, old_status)
        self._service(by, new_chat_members=[self._tg.bot.to_json()])
        if link_payload is not None:
            self.send(by, f"/start@{self._tg.username} {link_payload}".strip())

    def kick_bot(self, by=None):
        old_status = self.status_of(self._tg.bot)
        self._bot_present = self.bot_is_admin = False
        self._announce_bot_status(by, old_status)

    def promote_bot(self, by=None):
        old_status = self.status_of(self._tg.bot)
        self.bot_is_admin = True
        self._announce_bot_status(by, old_status)

    def block(self):
        self.kick_bot(self.user)

    def unblock(self):
        self._bot_present = True
        self._announce_bot_status(self.user, "kicked")

    def leave(self, user, notice=True, status="left"):
        """A large group gets no `notice`. A bot that is an admin is told either way."""
        old_status = self.status_of(user)
        self._departed[user] = status
        self.admins.discard(user)
        if notice:
            self._service(user, left_chat_member=user.to_json())
        if self.bot_is_admin and "chat_member" in self._tg.updates.allowed:
            self._announce_status("chat_member", user, None, old_status)

    def ban(self, user):
        self.leave(user, notice=False, status="kicked")

    def other_bot_posts(self):
        """Under privacy mode, bare commands now go to that bot until ours posts again."""
        self._other_bot_posted_last = True

    def upgrade(self, by=None):
        """Become a supergroup, which has a new id and numbers its messages afresh.

        Besides a notice under each id, the bot is told that it has joined the new one.
        """
        if self.kind != "group":
            raise ValueError("only a basic group can be upgraded")
        new_id = self._tg.new_group_id(supergroup=True)
        self._service(by, migrate_to_chat_id=new_id)
        self.old_id, self.id, self.kind = self.id, new_id, "supergroup"
        self.history = History(bounded=not self._tg.keep_calls)
        self._tg.chats[new_id] = self
        self._announce_bot_status(by, "left")
        self._service(ANONYMOUS_ADMIN, migrate_from_chat_id=self.old_id, sender_chat=self.to_json())
        return self

    # What the server's methods need.

    def to_json(self):
        chat = {"id": self.id, "type": self.kind}
        if self.user:
            chat["first_name"] = self.user.name
            if self.user.username:
                chat["username"] = self.user.username
        else:
            chat["title"] = "Puzzle club"
        if self.forum:
            chat["is_forum"] = True
        return chat

    def status_of(self, user):
        if user is self._tg.bot:
            if not self._bot_present:
                return "kicked"
            return "administrator" if self.bot_is_admin else "member"
        if user in self.admins:
            return "administrator"
        return self._departed.get(user, "member")

    def check_access(self, addressed_id):
        if addressed_id != self.id:
            raise BadRequest(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.id
            )
        if self._bot_present:
            return
        if self.kind == "private":
            raise Forbidden("bot was blocked by the user")
        raise Forbidden(f"bot was kicked from the {self.kind} chat")

    def post(self, sender, content, reply_to=None, topic=None, **fields):
        message = Message(
            self.history.next_id(reserved=self.topics),
            self.to_json(),
            sender,
            self._tg.date(),
            content,
            from_bot=sender is self._tg.bot,
            reply_to=reply_to,
            topic=topic or (reply_to.topic if reply_to else None),
            **fields,
        )
        message.topic_creation = self.topics.get(message.topic)
        if reply_to and self.kind == "supergroup":
            message.reply_chain = reply_to.reply_chain or reply_to.id
        if message.from_bot:
            self._other_bot_posted_last = False
        self.history.keep(message)
        return message

    def mark_edited(self, message):
        message.edits += 1
        message.edit_date = self._tg.date()
        if self.history.get(message.id) is message:
            self.history.keep(message)

    def _open_topic(self, topic, user):
        if not self.forum:
            raise ValueError("only a forum has topics")
        self.topics[topic] = Message(
            topic,
            self.to_json(),
            user,
            self._tg.date(),
            _NO_CONTENT,
            topic=topic,
            is_service=True,
            extra_fields={"forum_topic_created": {"name": f"Topic {topic}", "icon_color": 7322096}},
        )

    def _service(self, by, **fields):
        message = self.post(by or _FOUNDER, _NO_CONTENT, is_service=True, extra_fields=fields)
        self._deliver("message", message)

    def _announce_bot_status(self, by, old_status):
        self._announce_status("my_chat_member", self._tg.bot, by, old_status)

    def _announce_status(self, kind, user, by, old_status):
        change = {
            "chat": self.to_json(),
            "from": (by or _FOUNDER).to_json(),
            "date": self._tg.date(),
            "old_chat_member": member_json(user, old_status),
            "new_chat_member": member_json(user, self.status_of(user)),
        }
        self._tg.updates.push(kind, change)

    def _deliver(self, kind, message):
        visible = self._reaches_bot(message)
        message.update = self._tg.updates.push(kind, message.to_json()) if visible else None

    def _reaches_bot(self, message):
        if not self._bot_present:
            return False
        if self.kind == "private" or self.bot_is_admin or not self._privacy or message.is_service:
            return True
        if message.reply_to and message.reply_to.from_bot:
            return True
        if any(each and "via_bot" in each.extra_fields for each in (message, message.reply_to)):
            return True
        command = leading_command(message.text)
        if command is None:
            return False
        addressee = command.partition("@")[2].lower()
        return addressee == self._tg.username if addressee else not self._other_bot_posted_last


def _typed(text, mention=None):
    return Content(text, html.escape(text, quote=False), find_entities(text, mention))


def _find_button(message, label):
    buttons = [button for row in message.buttons for button in row]
    for button in buttons:
        if button.label == label:
            return button
    raise LookupError(f"no button {label!r} among {[button.label for button in buttons]}")
