"""Each kind of game in words: its caption, its buttons and its own commands."""

from bot.chat.kinds.contest import ContestWording
from bot.chat.kinds.daily import DailyWording
from bot.chat.kinds.duel import DuelWording
from bot.chat.kinds.practice import PracticeWording
from bot.chat.kinds.puzzle import PuzzleWording
from bot.chat.kinds.race import RaceWording
from bot.chat.kinds.rush import RushWording
from bot.chat.kinds.shared import Wording
from bot.chat.kinds.tutorial import TutorialWording
from bot.storage.kind_data import Kind
from bot.storage.records import StoredGame

WORDINGS = {
    Kind.SHARED: Wording(),
    Kind.DUEL: DuelWording(),
    Kind.DAILY: DailyWording(),
    Kind.PRACTICE: PracticeWording(),
    Kind.TUTORIAL: TutorialWording(),
    Kind.RACE: RaceWording(),
    Kind.CONTEST: ContestWording(),
    Kind.PUZZLE: PuzzleWording(),
    Kind.RUSH: RushWording(),
}


def wording_of(game: StoredGame) -> Wording:
    """Give the wording of a game's kind."""
    return WORDINGS[game.kind]
