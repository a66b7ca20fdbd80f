"""The chat that a request names, and the methods that read it and its members."""

from .errors import BadRequest, Forbidden, Malformed
from .people import member_json


def addressed_chat(tg, params):
    chat_id = params.get("chat_id")
    if not chat_id:
        raise Malformed("chat_id is empty")
    if isinstance(chat_id, str) and chat_id.removeprefix("-").isdecimal():
        chat_id = int(chat_id)
    if chat := tg.chats.get(chat_id):
        chat.check_access(chat_id)
        return chat
    if chat_id in tg.users:
        raise Forbidden("bot can't initiate conversation with a user")
    raise BadRequest("chat not found")


def get_chat(tg, params):
    gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
    return addressed_chat(tg, params).to_json() | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys((*gifts, "gifts_from_channels"), False),
    }


def get_chat_member(tg, params):
    chat = addressed_chat(tg, params)
    user = tg.users.get(params["user_id"])
    if user is None:
        raise BadRequest("user not found")
    if chat.members_hidden and not chat.bot_is_admin and user is not tg.bot:
        raise BadRequest("CHAT_ADMIN_REQUIRED")
    return member_json(user, chat.status_of(user))


def get_chat_administrators(tg, params):
    chat = addressed_chat(tg, params)
    if chat.kind == "private":
        raise BadRequest("there are no administrators in the private chat")
    return [member_json(user, "administrator") for user in chat.admins]


def leave_chat(tg, params):
    chat = addressed_chat(tg, params)
    if chat.kind == "private":
        raise BadRequest("chat member status can't be changed in private chats")
    chat.kick_bot(tg.bot)
    return True


METHODS = {
    "leaveChat": leave_chat,
    "getChat": get_chat,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
}
