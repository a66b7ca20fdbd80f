"""The ways into a duel: a challenge, a rematch, or a game against the bot.

A challenge that was typed knows its rival only by name, since they may not have used the bot yet.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.engine import Level, Mode
from bot.plaintext import clean
from bot.play import codes, names, pairs, permissions, starting
from bot.play.context import Play, Purpose
from bot.play.kinds import duel
from bot.play.kinds.duel import DuelTerms
from bot.play.limits import CHAT_GAMES
from bot.play.names import Fit, Found
from bot.play.outcomes import Declined, Why
from bot.play.permissions import Control
from bot.play.preferences import Variant
from bot.play.rules.duel import level_of, sides, turn_seconds
from bot.storage import challenges, games, jobs, places, players
from bot.storage.challenges import Challenge, LinkedChallenge
from bot.storage.jobs import Task
from bot.storage.kind_data import LONGEST_QUICK_TURN, TURN_SECONDS, DuelData
from bot.storage.places import Audience, Chat
from bot.storage.players import Player
from bot.storage.records import StoredGame
from bot.storage.web.access import PLATFORM as ROOMS

CHALLENGE_MINUTES = 10
LINK_MINUTES, SLOW_MINUTES = 60, 7 * 24 * 60
LINK_TURN_SECONDS = 24 * 60 * 60
"""The usual clock of a duel by link, since a friend may answer at any time."""
TURN_LIMITS = range(30, LINK_TURN_SECONDS + 1)
MOST_LINKS = 10
NAME_LENGTH = 64


@dataclass(frozen=True, slots=True)
class Rival:
    """Whom a challenge is for: someone by platform id, someone by name alone, or anyone."""

    name: str = ""
    id: str = ""
    opens: bool = False


@dataclass(frozen=True, slots=True)
class Offered:
    """A challenge that now waits to be accepted."""

    id: int
    challenge: Challenge
    challenger: Player
    rival_name: str
    """The rival's name as it is to be shown."""


class Answers(NamedTuple):
    """Whether one player may accept, turn down or withdraw a challenge."""

    accept: bool
    decline: bool
    withdraw: bool


def answers_to(challenge: Challenge, player: Player, rivals: Found) -> Answers:
    """Say what a player may do with a challenge. `rivals` are those whom its typed name means."""
    own, rival_id = challenge.challenger == player.id, challenge.rival_id
    named = rival_id == player.external_id if rival_id else rivals.means(player.id)
    return Answers(not own and (named or is_open(challenge)), not own and named, own)


async def duel_the_bot(play: Play, terms: DuelTerms, level: Level) -> None:
    """Begin a duel with the bot, which the player opens."""
    starting.check_may_start(play)
    both = [play.player, await players.duel_bot(play.tx, play.chat)]
    await duel.begin(play, both, terms, level)


def usual_turn_seconds(play: Play) -> int:
    """Give the clock of a challenge that names none."""
    return LINK_TURN_SECONDS if play.place.is_played_in_private else TURN_SECONDS


def minutes_to_answer(turn_seconds: int, *, by_link: bool) -> int:
    """Say how long a challenge waits. A quick duel needs its challenger to be there still."""
    if turn_seconds > LONGEST_QUICK_TURN:
        return SLOW_MINUTES
    return LINK_MINUTES if by_link else CHALLENGE_MINUTES


async def offer(play: Play, rival: Rival, terms: DuelTerms) -> Offered:
    """Challenge someone here, in place of the player's last challenge. In private, make a link."""
    starting.check_may_start(play)
    (mode, step), size, seconds = terms
    code = codes.new_code(play.ports.random) if play.place.is_played_in_private else None
    if play.place.private:
        rival = Rival(opens=True)  # whoever takes up a link is there, and its maker may not be
        if len(await own_links(play)) >= MOST_LINKS:
            raise Declined(Why.TOO_MANY_LINKS, count=MOST_LINKS)
    typed = rival.name and not rival.id
    found = await names.find(play, rival.name) if typed else Found([], Fit.NONE)
    name = names.as_spelt_here(found, rival.name)
    name = clean(name)[:NAME_LENGTH]
    expires = play.now + minutes_to_answer(seconds, by_link=bool(code)) * 60
    challenge = Challenge(
        play.player.id, rival.id, name, mode.value, size, rival.opens, expires, step, seconds, code
    )
    # Александр may well challenge Александра, though her name is also a form of his.
    if rival.id == play.player.external_id or found.means(play.player_id, Fit.FIRST_NAME):
        raise Declined(Why.OWN_CHALLENGE)
    await duel.check_may_duel(play, play.player, seconds)
    play.spend(CHAT_GAMES)
    key = await challenges.add(play.tx, play.chat, challenge)
    if play.place.audience is Audience.PAIR:
        await _tell_other_side(play, challenge)
    elif not code:
        await _post_if_from_page(play, Task.CHALLENGE_POST, str(key))
    return Offered(key, challenge, play.player, names.undeclined(found, name, play.player_id))


async def own_links(play: Play) -> dict[int, Challenge]:
    """Give, by their ids, the player's links here that nobody has taken up yet."""
    waiting = (await challenges.waiting(play.tx, play.chat, play.now)).items()
    return {key: each for key, each in waiting if each.code and each.challenger == play.player_id}


async def still_offered(play: Play, challenge_id: int) -> Offered | None:
    """Read a challenge of this place, unless it has been answered, replaced or has expired."""
    waiting = await challenges.waiting(play.tx, play.chat, play.now)
    if not (challenge := waiting.get(challenge_id)):
        return None
    challenger = await _challenger(play, challenge)
    return Offered(challenge_id, challenge, challenger, await _rival_name(play, challenge))


async def accept(play: Play, challenge_id: int | None) -> None:
    """Take up one challenge, or with no id the newest that is open to the player."""
    found = await _waiting(play, challenge_id)
    others = [each for each in found if each.challenger != play.player.id]
    for challenge in others:
        if (await _answers(play, challenge)).accept:
            await _take_up(play, challenge)
            return
    if len(others) < len(found):
        raise Declined(Why.OWN_CHALLENGE)
    raise Declined(Why.CHALLENGE_FOR_ANOTHER, name=await _rival_name(play, others[0]))


async def by_code(play: Play, typed: str) -> LinkedChallenge | None:
    """Find the waiting challenge that a link's code stands for."""
    return await challenges.by_code(play.tx, codes.as_stored(typed), play.sent.earliest)


async def begun_by(play: Play, typed: str) -> StoredGame | None:
    """Find the player's live duel that a link's code began, unless others would see it."""
    if not (play.is_alone and play.member):
        return None
    code, live = codes.as_stored(typed), await games.duels_in_private(play.tx, play.player_id)
    return next((each for each in live if each.data_as(DuelData).code == code), None)


async def challenger_of(play: Play, link: LinkedChallenge) -> Player:
    """Read who made a link, under the name that they have where they made it."""
    return await _challenger(replace(play, chat=link.chat), link.challenge)


async def accept_link(play: Play, link: LinkedChallenge) -> StoredGame:
    """Begin the duel of a link, for the first who opens it."""
    challenge = link.challenge
    if challenge.challenger == play.player.id:
        raise Declined(Why.OWN_LINK)
    if not play.is_alone:
        raise Declined(Why.LINK_NEEDS_PRIVACY)
    play.hold({link.chat.community_id})  # against another taker, and its maker's /forgetme
    is_rematch = link.chat.place.audience is Audience.PAIR
    if is_rematch and not await places.has_member(play.tx, link.chat.community_id, play.player.id):
        raise Declined(Why.NO_CHALLENGE)
    challenger = await challenger_of(play, link)
    await duel.check_may_duel(play, play.player, challenge.turn_seconds)
    await duel.check_may_duel(replace(play, chat=link.chat), challenger, challenge.turn_seconds)
    there = await pairs.meet(play, challenger, link.chat.place.platform)
    game = await _take_up(there, challenge, [play.chat, link.chat])
    await challenges.drop(play.tx, [link.id])
    return game


async def call_off(play: Play, challenge_id: int | None, *, own_first: bool = False) -> Player:
    """Turn down a challenge to the player, or else withdraw their own. Give its challenger.

    With `own_first`, one that names them is turned down only if they have none of their own.
    """
    found = await _waiting(play, challenge_id)
    answers = [(each, await _answers(play, each)) for each in found]
    own = [each for each, may in answers if may.withdraw]
    named = [each for each, may in answers if may.decline]
    if not (theirs := own + named if own_first else named + own):
        raise Declined(Why.NOT_YOURS_TO_CALL_OFF)
    await challenges.withdraw(play.tx, play.chat, theirs[0].challenger, links=bool(theirs[0].code))
    if theirs[0] not in own:
        await challenges.note_declined(play.tx, theirs[0], play.now)
    if not theirs[0].code:
        key = f"{play.player_id} {theirs[0].challenger}"
        await _post_if_from_page(play, Task.CALL_OFF_POST, key)
    return await _challenger(play, theirs[0])


def is_open(challenge: Challenge) -> bool:
    """Tell whether anyone may accept a challenge."""
    return not challenge.rival_id and not challenge.rival_name


async def rematch(play: Play, game: StoredGame | None) -> Offered | None:
    """Offer a finished duel again with the other side opening.

    None means that it has begun, because the rival is the bot or had asked for it too.
    """
    own_chats = [play.chat, *await pairs.chats_showing(play.tx, game)] if game else []
    if not (game and (play := await pairs.at_home(play, game)).holds(game)):
        raise Declined(Why.NO_REMATCH)
    permissions.check(Control.REMATCH, game, play.player.id)
    both = sides(game)[::-1]
    rival = next(side for side in both if side.id != play.player.id)
    for theirs in (await challenges.waiting(play.tx, play.chat, play.sent.earliest)).values():
        if theirs.challenger == rival.id and (await _answers(play, theirs)).decline:
            await _take_up(play, theirs, own_chats)
            return None
    if game.is_linked and (asked := await own_links(play)):  # or each tap would ring the rival
        return await still_offered(play, max(asked))
    starting.check_may_start(play)
    terms = DuelTerms(Variant(game.mode, game.step), game.size, turn_seconds(game))
    if rival.is_bot:
        await duel.begin(play, both, terms, level_of(game))
        return None
    again = Rival(rival.name or "", rival.external_id, opens=both[0] is rival)
    return await offer(play, again, terms)


async def _post_if_from_page(play: Play, task: Task, key: str) -> None:
    """Have the bot tell a chat what was done on its page. A guests' room has no chat."""
    if play.request.purpose is Purpose.LINKED and play.place.platform != ROOMS:
        await jobs.schedule(play.tx, play.chat, task, key, play.now)


async def _tell_other_side(play: Play, challenge: Challenge) -> None:
    """Have a challenge in a pair's place offered in its other player's own chat."""
    for member in await players.all_members(play.tx, play.chat):
        is_rival = member.player.id != challenge.challenger
        if is_rival and (chat := await pairs.own_chat(play.tx, member.player.id)):
            await jobs.schedule(play.tx, chat, Task.LINKED_CHALLENGE, challenge.code, play.now)


async def _take_up(play: Play, challenge: Challenge, own_chats: Sequence[Chat] = ()) -> StoredGame:
    starting.check_place(play)
    challenger = await _challenger(play, challenge)
    both = [play.player, challenger] if challenge.rival_opens else [challenger, play.player]
    variant = Variant(Mode(challenge.mode), challenge.step)
    terms = DuelTerms(variant, challenge.size, challenge.turn_seconds)
    return await duel.begin(play, both, terms, own_chats=own_chats, code=challenge.code)


async def _challenger(play: Play, challenge: Challenge) -> Player:
    challenger = await players.by_id(play.tx, play.chat, challenge.challenger)
    assert challenger
    return challenger


async def _rival_name(play: Play, challenge: Challenge) -> str:
    """Give the name to show for a challenge's rival, with any Russian case ending undone.

    The name is stored as typed, since Александра may also be a newcomer's own name.
    """
    typed = challenge.rival_name
    if challenge.rival_id or not typed:
        return typed
    return names.undeclined(await names.find(play, typed), typed, play.player_id)


async def _waiting(play: Play, challenge_id: int | None) -> list[Challenge]:
    """Find one waiting challenge by its id, or all here, newest first. Decline if there is none."""
    waiting = await challenges.waiting(play.tx, play.chat, play.sent.earliest)
    found = [each for key, each in waiting.items() if challenge_id in (None, key)]
    if play.place.audience is not Audience.PAIR:  # a guest's links lie in a room with others
        found = [each for each in found if not each.code or each.challenger == play.player_id]
    if not found:
        raise Declined(Why.NO_CHALLENGE)
    return found


async def _answers(play: Play, challenge: Challenge) -> Answers:
    typed = challenge.rival_name and not challenge.rival_id
    rivals = await names.find(play, challenge.rival_name) if typed else Found([], Fit.NONE)
    return answers_to(challenge, play.player, rivals)
