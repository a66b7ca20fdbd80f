"""What play offers a viewer is what its use cases allow them."""

from random import Random

import pytest

from bot.engine import Level, Mode, suggest
from bot.play import finding, moves, permissions, solving, starting
from bot.play.contests import entries
from bot.play.kinds import challenges, daily, duel, puzzle, rush
from bot.play.kinds.challenges import Rival
from bot.play.kinds.duel import DuelTerms
from bot.play.outcomes import Declined, Why
from bot.play.permissions import Control
from bot.play.preferences import Variant
from bot.play.races import lobby
from bot.play.races.views import scoreboard_of
from bot.play.reviews import asking
from bot.storage.contests.contests import Contest
from tests.harness.racing import TERMS, Track
from tests.harness.wordless import RANKED

SUM10 = Variant(Mode.SUM10)
IN_GAME = {
    Control.HINT: moves.hint,
    Control.UNDO: moves.undo,
    Control.PASS: duel.pass_turn,
    Control.RESIGN: duel.resign,
    Control.STOP: moves.stop,
    Control.FINISH: moves.finish,
    Control.REMATCH: challenges.rematch,
    Control.REVIEW: asking.review,
    Control.REPLAY: solving.to_replay,
    Control.SOLVE: solving.solve,
}
IN_RACE = {
    Control.LEAVE: lobby.leave,
    Control.GO: lambda play, race: lobby.go(play, race, 0),
    Control.STOP: lobby.call_off,
    Control.REVIEW: asking.review,
    Control.REPLAY: solving.to_replay,
    Control.SOLVE: solving.solve,
}
BEGINNINGS = [
    lambda play: starting.start(play, RANKED),
    lambda play: challenges.duel_the_bot(play, DuelTerms(SUM10, 5), Level.EASY),
    lambda play: challenges.offer(play, Rival(), DuelTerms(SUM10, 5)),
    lambda play: challenges.accept(play, None),
    lambda play: puzzle.begin(play, Mode.SUM10),
    lambda play: lobby.open_lobby(play, TERMS),
    daily.begin,
    rush.begin,
]
# These depend on the moment of the press or on other games, or only ask for a confirmation.
MAY_STILL_DECLINE = {
    *(Why.HINT_TOO_SOON, Why.MAY_NOT_STOP, Why.UNDO_NOT_STARTER, Why.UNDO_UNRANKS),
    *(Why.YOU_ARE_ENGAGED, Why.RIVAL_IS_ENGAGED, Why.REVIEWER_BUSY, Why.TOO_MANY_SOLVES),
}


async def declined(attempt):
    try:
        await attempt
    except Declined as decline:
        return decline.code
    return None


async def offered(play, subject):
    if isinstance(subject, Contest):
        return permissions.in_race(await scoreboard_of(play.tx, subject), play.player_id)
    return permissions.in_game(subject, play.player_id, play.now)


async def go_on(play, subject):
    if isinstance(subject, Contest):
        await lobby.join(play, subject)
        subject = await entries.live_copy(play)
    if subject and subject.live:
        await moves.move(play, subject, suggest(subject.state).cells)


@pytest.mark.parametrize("seed", range(3))
async def test_a_control_is_declined_if_and_only_if_it_is_not_offered(database, seed):
    table, random, tried = Track(database), Random(seed), set()
    for _ in range(400):
        name = random.choice(["ann", "bob", "cy"])
        subject = await table.run(name, finding.latest)
        if not subject or random.random() < 0.15:
            await declined(table.run(name, random.choice(BEGINNINGS)))
        elif random.random() < 0.4:
            await declined(table.run(name, go_on, subject))
        else:
            control, act = random.choice(
                [*(IN_RACE if type(subject) is Contest else IN_GAME).items()]
            )
            is_offered = control in await table.run(name, offered, subject)
            why = await declined(table.run(name, act, subject))
            is_replay_so_far = control is Control.REPLAY and not subject.ended_at
            if is_offered:
                assert why in (None, *MAY_STILL_DECLINE), (control, subject)
            elif not is_replay_so_far:
                assert why, (control, subject)
            tried.add((control, is_offered))
    assert len(tried) >= 15
