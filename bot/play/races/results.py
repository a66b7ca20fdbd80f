"""The end of a race: its places, its ratings and its par."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.play import changes, solving
from bot.play.context import Play
from bot.play.outcomes import News
from bot.play.races.rating import Skill, rate
from bot.play.rules.duel import shown_rating
from bot.storage import history
from bot.storage.contests import contests, copies, entrants, ratings
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.entrants import Entrant
from bot.storage.contests.ratings import RaceRating
from bot.storage.endings import Cause, RatingChange
from bot.storage.players import Rating
from bot.storage.records import FOREVER
from bot.storage.seasons.results import add_race


async def par_of(play: Play, race: Contest, *, at_once: bool = False) -> int:
    """Give the par of a race's board, and solve it if that has not been done."""
    board = await contests.board(play.tx, race)
    return (await solving.solution_of(play, board, at_once=at_once)).points


async def end(play: Play, race: Contest, cause: Cause, news: News = News.PLAYED) -> None:
    """Store how a race ended, and open its board to all. Only a complete one counts."""
    race = await contests.by_id(play.tx, race.id) or race  # a racer may have just spoiled it
    if cause is Cause.COMPLETE:
        race = replace(race, stage=Stage.OVER, par=await par_of(play, race, at_once=True))
    else:
        race = replace(race, stage=Stage.CALLED_OFF)
        await copies.end(play.tx, race.id, cause, play.now, due_by=FOREVER)
    await copies.reveal(play.tx, race.id)
    await changes.publish(play, replace(race, ended_at=play.now, cause=cause), news)
    if race.stage is Stage.OVER:
        field = await entrants.best_first(play.tx, race.id)
        await _place(play, race, field)
        await history.add_copies(play.tx, play.chat, race.id, play.now)
        if race.club_day and race.par and not race.spoiled:
            points = {racer.player.id: racer.points for racer in field if racer.points}
            await add_race(play.tx, play.chat, race.club_day, points, race.par)


async def _place(play: Play, race: Contest, field: Sequence[Entrant]) -> None:
    """Store each racer's place, and their rating if the race counts."""
    places = [1] if field else []
    for ahead in range(1, len(field)):
        places.append(places[-1] if _is_level(field[ahead - 1], field[ahead:]) else ahead + 1)
    rated = len(field) > 1 and field[0].points and not (race.spoiled or race.terms.own_board)
    changes = await _rate(play, race, field, places) if rated else {}
    for racer, place in zip(field, places, strict=True):
        await entrants.place(play.tx, race.id, racer.player.id, place, changes.get(racer.player.id))


def _is_level(racer: Entrant, behind: Sequence[Entrant]) -> bool:
    """Tell whether a racer shares a place with the next, as those with no points do.

    So do those with equal points, if the bot cannot know that nobody behind got them sooner.
    """
    equal = takewhile(lambda other: other.points == racer.points, behind)
    return any(not racer.points or other.took - other.took_doubt < racer.took for other in equal)


async def _rate(
    play: Play, race: Contest, field: Sequence[Entrant], places: Sequence[int]
) -> dict[int, RatingChange]:
    known = await ratings.of_racers(play.tx, play.chat, race.id)
    before = [known.get(racer.player.id) or _rating(Skill(), 0) for racer in field]
    rated = rate([Skill(rating.mu, rating.sigma) for rating in before], places)
    changes = {}
    for racer, old, skill in zip(field, before, rated, strict=True):
        new = _rating(skill, old.races + 1)
        await ratings.store(play.tx, play.chat, racer.player.id, new)
        changes[racer.player.id] = RatingChange(old.rating, new.rating)
    return changes


def _rating(skill: Skill, count: int) -> RaceRating:
    return RaceRating(*skill, shown_rating(Rating(*skill, count)), count)
