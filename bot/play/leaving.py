"""What becomes of a member's part in live games when they leave, are removed or are forgotten."""

from dataclasses import replace

from bot.play import changes
from bot.play.context import Play
from bot.play.outcomes import News
from bot.play.races import lobby
from bot.play.tournaments import entering
from bot.storage import challenges, games
from bot.storage.contests import contests, tournaments
from bot.storage.kind_data import SharedData
from bot.storage.players import Player
from bot.storage.records import NOBODY, StoredGame
from bot.storage.web.access import seen_at


async def step_down(play: Play, player: Player, community_id: int | None = None) -> None:
    """Drop a member's challenges, take them out of lobbies and rounds, and pass on their games.

    That is done in the request's community, unless another is named.
    """
    community_id = community_id or play.chat.community_id
    await challenges.withdraw_everywhere(play.tx, community_id, player.id)
    for chat, race in await contests.live_in_community(play.tx, community_id):
        await lobby.let_go(replace(play, chat=chat), race, player.id)
    for chat, tournament in await tournaments.live_in_community(play.tx, community_id):
        await entering.withdraw(replace(play, chat=chat), tournament, player.id)
    for chat, game in await games.live_in_community(play.tx, community_id):
        if game.is_shared and game.starter == player.id:
            there, data = replace(play, chat=chat), SharedData(handed_over=True)
            passed_on = replace(game, starter=await _heir(there, game), data=data)
            await changes.save(there, game, passed_on, News.MINOR)


async def _heir(play: Play, game: StoredGame) -> int:
    """Choose the first of a shared game's other scorers who is still in the community."""
    for scorer in game.state.scores:
        if scorer != game.starter and await seen_at(play.tx, play.chat, scorer):
            return scorer
    return NOBODY
