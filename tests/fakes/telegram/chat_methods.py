"""Methods that read a chat and its members."""

from .errors import BadRequest, Forbidden, Malformed
from .people import member_json

_GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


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
    chat = addressed_chat(tg, params)
    info = chat.to_json() | {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(_GIFT_TYPES, False),
    }
    if chat.kind != "private":
        info["permissions"] = {
            "can_send_messages": True,
            "can_send_photos": not chat.photos_forbidden,
            "can_send_other_messages": True,
        }
    return info


def get_chat_member(tg, params):
    chat = addressed_chat(tg, params)
    user = tg.users.get(params["user_id"])
    if user is None:
        raise BadRequest("user not found")
    return member_json(user, chat.status_of(user))


def get_chat_administrators(tg, params):
    chat = addressed_chat(tg, params)
    if chat.kind == "private":
        raise BadRequest("there are no administrators in the private chat")
    admins = sorted(chat.admins, key=lambda user: user.id)
    if chat.bot_is_admin:
        admins.append(tg.bot)
    return [member_json(user, "administrator") for user in admins]


METHODS = {
    "getChat": get_chat,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
}
