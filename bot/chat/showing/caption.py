"""A game's board as a message: picture, caption and buttons."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.adapter import Adapter, MessageAccess, Picker
from bot.chat.events import Audience, Place
from bot.chat.kinds import wording_of
from bot.chat.kinds.daily import share_buttons
from bot.chat.replies import Button, Content, Keyboard, Note
from bot.chat.showing.buttons import (
    button,
    first_few,
    naming_board,
    only_allowed,
    ways_to_move,
    without,
)
from bot.chat.showing.explain import name_of
from bot.chat.showing.recent import Recent
from bot.engine import cell_names
from bot.locales.markup import CAPTION_LENGTH, lines, paragraphs, shown_length
from bot.locales.texts import Texts
from bot.play import permissions
from bot.play.personal import reminders
from bot.play.preferences import preferences_of
from bot.play.rules import rules_of
from bot.play.rules.rush import retries_left
from bot.play.snapshot import Snapshot, snapshot
from bot.storage import games, screens
from bot.storage.db.transaction import Transaction
from bot.storage.places import Chat
from bot.storage.records import StoredGame

_BREAKS = len("\n\n") * 2


async def board_content(
    tx: Transaction,
    t: Texts,
    adapter: Adapter,
    chat: Chat,
    game: StoredGame,
    now: float,
    notes: Sequence[Note] = (),
    seen: int | None = None,
) -> Content:
    """Make the message for a board. `seen` is the version that its readers last saw, if older."""
    preferences, seen = preferences_of(chat), game.version if seen is None else seen
    shot, wording = await snapshot(tx, chat, game, now), wording_of(game)
    heading = wording.heading(t, game)
    if game.ending:
        head, foot = lines([heading, wording.result(t, shot, game.ending)]), Markup()
    else:
        if shot.owner and not chat.place.private:  # several people here may each have one
            heading += f" · {name_of(t, shot.owner)}"
        before = "" if seen else await _game_before(tx, t, game)
        head = lines([before, heading, wording.rule(t, game)])
        foot = await _next_step(tx, t, adapter, chat.place, shot)
    news = Recent(t, shot, notes, seen).within(CAPTION_LENGTH - shown_length(head + foot) - _BREAKS)
    used, reachable = len(game.state.owners), len(game.reachable)
    picture = wording.picture(t, shot, preferences.theme)
    return Content(
        paragraphs(head, news, foot),
        naming_board(await _buttons(tx, t, adapter, chat, shot, now), game.id),
        picture,
        alt=t.plain(
            "board-alt",
            size=game.board.size,
            rows="; ".join(map(" ".join, game.board.rows)),
            used=used,
            reachable=reachable,
            cells=cell_names(sorted(game.state.owners)),
        ),
        fallback=t("board-legend-marked" if picture.marked else "board-legend"),
        text_only=preferences.display == "text",
        rings=wording.is_awaited and game.live and not seen,
    )


def how_to_move(t: Texts, adapter: Adapter, place: Place) -> Markup:
    """Say how to make a move in a chat: by typing and by tapping, as far as each works there.

    There is no sample move, since a legal one would give a move away and any other be refused.
    """
    access, picker = adapter.message_access(place), adapter.picker.name.lower()
    how = t(f"how-{access}", command=adapter.move_command, picker=picker)
    return how if access is MessageAccess.NONE else how + t(f"taps-{picker}")


def last_result(t: Texts, game: StoredGame) -> Markup:
    """Tell how a game ended whose last board the chat has not seen."""
    if not game.ending:
        return Markup()
    wording = wording_of(game)
    result = wording.verdict(t, game, game.ending)
    if game.moves and wording.has_points and wording.is_solo(game):
        result = t("points-alone", points=game.state.points) + " " + result
    return t("game-before", result=result)


async def _next_step(
    tx: Transaction, t: Texts, adapter: Adapter, place: Place, shot: Snapshot
) -> Markup:
    game, wording = shot.game, wording_of(shot.game)
    if not game.live:
        return t(rules_of(game).why_paused)
    status = wording.status(t, shot)
    if wording.is_learnt(game) or await _was_learnt_before(tx, game):
        return status
    if adapter.hides(place, game) and adapter.picker is not Picker.NONE:
        return lines([status, t("how-privately")])
    return lines([status, how_to_move(t, adapter, place)])


async def _was_learnt_before(tx: Transaction, game: StoredGame) -> bool:
    earlier = await _earlier(tx, game)
    return bool(earlier and wording_of(earlier).is_learnt(earlier))


async def _earlier(tx: Transaction, game: StoredGame) -> StoredGame | None:
    return await games.by_id(tx, await games.neighbour(tx, game, later=False))


async def _buttons(
    tx: Transaction, t: Texts, adapter: Adapter, chat: Chat, shot: Snapshot, now: float
) -> Keyboard:
    game, wording = shot.game, wording_of(shot.game)
    if game.over:
        retry = (button(t, "retry", style="primary"),) if retries_left(shot.details) else ()
        keys = (retry, share_buttons(t, adapter, shot), *wording.buttons_after(t, game))
    elif game.live:
        keys = (*ways_to_move(t, game, adapter.picker), wording.buttons_during(t, game))
    else:
        keys = ((wording.resume_button(t, game),),)
    keys = only_allowed(keys, permissions.in_game(game, None, now))
    keys = without(keys, await _dead_ends(tx, adapter, chat.place, game))
    if not game.over:
        return keys
    preferences = preferences_of(chat)
    if preferences.first_game == game.id and preferences.daily is None:
        return *first_few(keys, but=1), (Button(t.plain("daily-post-offer"), "post"),)
    return first_few(keys)


async def _dead_ends(
    tx: Transaction, adapter: Adapter, place: Place, game: StoredGame
) -> list[str]:
    """Name the buttons that need a group, or a private chat to which the bot cannot lead."""
    if place.private:
        return ["race"]
    dead = ["race", "leaderboard"] if place.audience is Audience.PEERS else []
    if not (game.over and game.owner) or adapter.private_link(""):
        return dead
    dead += [] if adapter.private_boards else ["rush"]
    return dead if await reminders.open_chats(tx, game.owner) else [*dead, "remind"]


async def _game_before(tx: Transaction, t: Texts, game: StoredGame) -> str:
    """Give the last game's result, if this board reaches the chat before that one's end does."""
    earlier = await _earlier(tx, game)
    its_screens = await screens.of(tx, earlier.id) if earlier else []
    unseen = any(screen.shown_version < screen.version for screen in its_screens)
    return last_result(t, earlier) if earlier and unseen else ""
