"""Which game is meant, when a player has one of their own beside the chat's."""

from datetime import UTC, date, datetime

from bot.engine import Cells, Move, Reason, Refusal
from bot.storage.records import Act, Kind, StoredGame

IDLE_MINUTES = 5


def meant_game(
    own: StoredGame | None,
    shared: StoredGame | None,
    now: float,
    replied_to: str = "",
    cells: Cells = (),
) -> StoredGame | None:
    """The player's own live game, unless something points to the shared one."""
    if not own or not shared:
        return own or shared
    if has_expired(own, now):
        return shared
    if replied_to and replied_to in (own.message_id, shared.message_id):
        return own if replied_to == own.message_id else shared
    # A forgotten tutorial must not swallow someone's moves in the group's game.
    left_behind = own.kind is Kind.TUTORIAL and (is_idle(own, now) or _astray(own, shared, cells))
    return shared if left_behind else own


def utc_day(now: float) -> date:
    """The day of the daily board."""
    return datetime.fromtimestamp(now, UTC).date()


def is_todays_daily(game: StoredGame, now: float) -> bool:
    """Whether a game's board is still a secret from those who have not played it."""
    return game.kind is Kind.DAILY and game.tag >= str(utc_day(now))


def has_expired(game: StoredGame, now: float) -> bool:
    """Whether a game is an earlier day's daily that was never finished."""
    return game.kind is Kind.DAILY and not game.over and not is_todays_daily(game, now)


def is_idle(game: StoredGame, now: float) -> bool:
    """Whether nobody has played for a while."""
    return now - game.last_time(Act.MOVE, Act.PASS) >= IDLE_MINUTES * 60


def _astray(lesson: StoredGame, shared: StoredGame, cells: Cells) -> bool:
    """Whether cells make sense only on the shared board."""
    verdict = lesson.state.judge(cells)
    if not isinstance(verdict, Refusal):
        return False
    return verdict.reason is Reason.OFF_BOARD or isinstance(shared.state.judge(cells), Move)
