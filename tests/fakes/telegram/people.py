"""Users, and the accounts that Telegram shows in place of a hidden sender."""

from dataclasses import dataclass


@dataclass(eq=False)
class User:
    id: int
    name: str
    username: str | None = None
    language: str | None = None
    is_bot: bool = False

    def to_json(self):
        user = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        if self.username:
            user["username"] = self.username
        if self.language:
            user["language_code"] = self.language
        return user


ANONYMOUS_ADMIN = User(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
CHANNEL_SENDER = User(136817688, "Channel", "Channel_Bot", is_bot=True)
AUTO_FORWARDER = User(777000, "Telegram")
CHANNEL = {"id": -1009000000001, "type": "channel", "title": "A channel"}

_ADMIN_RIGHTS = {
    "can_be_edited": False,
    "is_anonymous": False,
    "can_manage_chat": True,
    "can_delete_messages": True,
    "can_manage_video_chats": True,
    "can_restrict_members": True,
    "can_promote_members": False,
    "can_change_info": True,
    "can_invite_users": True,
    "can_post_stories": False,
    "can_edit_stories": False,
    "can_delete_stories": False,
}
_STATUS_FIELDS = {"administrator": _ADMIN_RIGHTS, "kicked": {"until_date": 0}}


def member_json(user, status):
    return {"user": user.to_json(), "status": status, **_STATUS_FIELDS.get(status, {})}
