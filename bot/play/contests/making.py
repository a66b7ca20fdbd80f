"""What every new contest needs: its record, and boards that are dealt or the organiser's own."""

from bot.engine import Board, Deal, Goal
from bot.engine.deal import DealtBoard, deal_boards
from bot.play import changes, codes, starting
from bot.play.context import Play
from bot.play.outcomes import Declined, Why
from bot.play.preferences import Variant
from bot.storage import games
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.terms import ContestForm

CELLS_AT_ONCE = 300
"""How many cells can be dealt in a moment, so that no other chat's deal or hint waits long."""


async def new_contest(
    play: Play, form: ContestForm, variant: Variant, size: int, ends_at: float
) -> Contest:
    """Make the record of a contest that the asker opens here, without storing it."""
    is_race = form is ContestForm.RACE
    return Contest(
        await games.spare_id(play.tx),
        *play.chat.place_id,
        *variant,
        size,
        starter=play.player_id,
        seconds=0,
        opened_at=play.now,
        ends_at=ends_at,
        checked_at=play.now,
        attended_at=play.now,
        stage=Stage.LOBBY if is_race else Stage.OPEN,
        code=None if is_race else codes.new_code(play.ports.random),
        form=form,
        deal=Deal(play.preferences.deal),
    )


def dealt_boards(
    play: Play, count: int, variant: Variant, size: int, deal: Deal
) -> list[DealtBoard]:
    """Deal some boards, outside the event loop."""
    searches, asked = (
        play.ports.searches,
        (count, variant.mode, size, deal, play.chance(), variant.step),
    )
    search = searches.search if count * size**2 <= CELLS_AT_ONCE else searches.search_apart
    return play.need(("boards", count, variant, size), lambda: search(deal_boards, *asked))


async def own_board(play: Play, board: Board, variant: Variant) -> DealtBoard:
    """Take digits that someone names, unless they count elsewhere or have no move."""
    await starting.check_not_in_play(play, board)
    game = changes.planned(play, board, variant.mode, Goal.POINTS, variant.step)
    if not game.reachable:
        raise Declined(Why.BOARD_HAS_NO_MOVE, mode=variant)
    return DealtBoard(board, game.reachable)
