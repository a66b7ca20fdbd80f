"""How each kind of game is played. The shared game's rules are the defaults for the others."""

from bot.play.rules.contest import ContestRules
from bot.play.rules.daily import DailyRules, PracticeRules
from bot.play.rules.duel import DuelRules
from bot.play.rules.puzzle import PuzzleRules
from bot.play.rules.race import RaceRules
from bot.play.rules.rush import RushRules
from bot.play.rules.shared import Rules
from bot.play.rules.tutorial import TutorialRules
from bot.storage.kind_data import Kind
from bot.storage.places import Place
from bot.storage.records import StoredGame

KINDS = {
    Kind.SHARED: Rules(),
    Kind.DUEL: DuelRules(),
    Kind.DAILY: DailyRules(),
    Kind.PRACTICE: PracticeRules(),
    Kind.TUTORIAL: TutorialRules(),
    Kind.RACE: RaceRules(),
    Kind.CONTEST: ContestRules(),
    Kind.PUZZLE: PuzzleRules(),
    Kind.RUSH: RushRules(),
}
WORTH_A_LOOK = frozenset(Kind) - {Kind.TUTORIAL}
"""The kinds of game that "my last game" can mean."""
OUTSIDE_CONTESTS = frozenset(Kind) - {Kind.RACE}


def rules_of(game: StoredGame) -> Rules:
    """Give the rules of a game's kind."""
    return KINDS[game.kind]


def is_timed(game: StoredGame) -> bool:
    """Tell whether a game's players race a clock, so that it is served first under load."""
    return game.is_timed_copy or (rules_of(game).timed and not game.is_slow)


def is_hidden(game: StoredGame, place: Place, *, hides_own_games: bool) -> bool:
    """Tell whether a board is for its own players' eyes alone, in a chat that has other people."""
    if game.tournament_id:
        return not place.private
    personal = bool(game.owner) and not place.private
    return personal and (hides_own_games or rules_of(game).played_in_private)
