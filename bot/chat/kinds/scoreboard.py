"""A race's scoreboard in words. It has no board, so its whole message is its own."""

from collections.abc import Iterable

from bot.chat.host import Host
from bot.chat.kinds.shared import Wording
from bot.chat.races import showing
from bot.chat.replies import Content
from bot.chat.showing.modes import mode_name
from bot.locales.texts import Texts
from bot.play.races.views import Scoreboard
from bot.play.snapshot import Snapshot
from bot.storage.places import Chat
from bot.storage.records import StoredGame


class ScoreboardWording(Wording):
    """Shows the lobby, the scores or the result."""

    urgent = True

    def title(self, t: Texts, game: StoredGame) -> Iterable[str]:
        return [t("heading-race", mode=mode_name(t, game.mode, game.step), size=game.board.size)]

    def whole_message(self, t: Texts, host: Host, chat: Chat, shot: Snapshot) -> Content:
        assert isinstance(shot.details, Scoreboard)
        return showing.message(t, host, chat, shot.game, shot.details)
