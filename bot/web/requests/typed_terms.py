"""The terms of an event or a race that are typed on the page: teams and own boards."""

from typing import Annotated

from pydantic import Field

from bot.chat.reading.boards import take_boards
from bot.chat.reading.labelled import checked_teams
from bot.engine import Board
from bot.locales.markup import quoted
from bot.play.contests.teams import BEST
from bot.storage.contests.terms import USUAL_BEST
from bot.web.requests.base import RequestContext, StartRequest


class TermsRequest(StartRequest):
    """A request that may name teams and give digits. Chat's readers judge both."""

    teams: str = ""
    """Their names, with commas between."""
    best: Annotated[int, Field(ge=BEST[0], le=BEST[-1])] = USUAL_BEST
    digits: str = ""

    def team_names(self, ctx: RequestContext) -> tuple[str, ...]:
        """Read the teams' names."""
        return checked_teams(ctx, self.teams.split(",")) if self.teams.strip() else ()

    def own_boards(self, ctx: RequestContext, most: int) -> list[Board]:
        """Read up to so many boards, which must be of one size."""
        if not (typed := self.digits.strip()):
            return []
        boards, rest = take_boards(ctx, "board=" + typed.lower().removeprefix("board="), most)
        if rest.strip():
            raise ctx.decline("site-not-digits", word=quoted(rest.strip()))
        if other := next((each for each in boards if each.size != boards[0].size), None):
            raise ctx.decline("board-other-size", size=other.size, asked=boards[0].size)
        return boards
