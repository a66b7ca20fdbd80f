"""A race's message to its chat: the lobby, the scores and the result."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.races.times import on_the_clock
from bot.chat.replies import Button, Content, Keyboard
from bot.chat.showing.buttons import button, button_that_asks, first_few, in_rows, only_allowed
from bot.chat.showing.explain import name_of, shown_name
from bot.chat.showing.modes import mode_name, mode_rule
from bot.chat.showing.standings import MEDALS, team_rows
from bot.chat.showing.tables import drawable_name
from bot.locales.markup import CAPTION_LENGTH, lines, paragraphs, plain, shown_length
from bot.locales.texts import Texts
from bot.play.permissions import MAX_RACERS, in_race
from bot.play.preferences import preferences_of
from bot.play.races.clock import FETCH_SECONDS
from bot.play.races.lobby import LOBBY_MINUTES
from bot.play.races.views import Scoreboard, share_of_par
from bot.storage.contests.contests import Contest, Stage
from bot.storage.contests.entrants import Entrant
from bot.storage.endings import Cause
from bot.storage.places import Chat
from renderers import PodiumStep, PodiumView

LINK_PAYLOAD = "race"
_ROWS = 10
_NAMES = 15


def message(t: Texts, adapter: Adapter, chat: Chat, board: Scoreboard) -> Content:
    """Make the message for a race as it stands, with the buttons that play allows."""
    content = _laid_out(t, adapter, chat, board)
    buttons = only_allowed(content.buttons, in_race(board, None))
    return replace(content, buttons=buttons if board.race.live else first_few(buttons))


def is_awaited(board: Scoreboard, seen: int) -> bool:
    """Tell whether a race's message is news of its lobby or its start, after the version seen."""
    race = board.race
    if race.stage is Stage.RUNNING:
        return seen < race.version and not any(racer.points for racer in board.racers)
    return race.live and not seen


def _laid_out(t: Texts, adapter: Adapter, chat: Chat, board: Scoreboard) -> Content:
    race = board.race
    heading = Markup(" · ").join([title(t, race), on_the_clock(race.seconds)])
    head = lines([heading, mode_rule(t, race.mode, race.step)])
    match race.stage:
        case Stage.LOBBY:
            text = paragraphs(head, *_lobby(t, adapter, chat, board))
            return Content(text, _lobby_buttons(t, race))
        case Stage.RUNNING:
            way = "" if chat.place.private else _way_to_the_board(t, adapter)
            mine = button(t, "myboard", race.id, style="success")
            return Content(paragraphs(heading, *_running(t, board), way), ((mine,),))
        case Stage.OVER:
            return _result(t, chat, board, heading)
        case _:
            why = verdict(t, board)
            return Content(lines([heading, why]), ((button(t, "raceagain", race.id),),))


def title(t: Texts, race: Contest) -> Markup:
    """Give a race's heading: its mode, its size, and whether it is the club race."""
    mode, size = mode_name(t, race.mode, race.step), race.size
    return t("heading-club-race" if race.club_day else "heading-race", mode=mode, size=size)


def verdict(t: Texts, board: Scoreboard) -> Markup:
    """Say who won a race, or why it was called off. Empty while it is on."""
    if board.race.live:
        return Markup()
    if board.race.stage is Stage.OVER:
        if len(board.winners) > 1:
            return t("race-won-together", count=len(board.winners))
        if winner := board.winner:
            return t("race-won", name=name_of(t, winner.player))
        forgotten = board.racers and board.racers[0].place != 1
        return t("race-won", name=t.plain("someone")) if forgotten else t("race-no-winner")
    if board.race.cause is not Cause.EXPIRED:
        return t("race-called-off")
    if board.race.starts_at is not None and board.racers:
        return t("race-missed")
    return t("race-no-racers" if board.race.club_day else "race-expired")


def remark(t: Texts, board: Scoreboard) -> Markup:
    """Say why a race is not rated, or how a tie for the win was settled."""
    if board.race.spoiled:
        return spoiled(t, board.race)
    if board.race.stage is not Stage.OVER:
        return Markup()
    if not board.rated:
        return t("race-own-board" if board.race.terms.own_board else "race-unrated")
    first, second, *_ = (*board.racers, None)
    tied = first and second and first.points and first.points == second.points
    if len(board.winners) > 1:
        return t("race-tie-unknown")
    return t("race-tie") if tied else Markup()


def spoiled(t: Texts, race: Contest) -> Markup:
    """Say that an outage has made a race count for nothing. Empty if there was no outage."""
    return t("club-spoiled" if race.club_day else "race-spoiled") if race.spoiled else Markup()


def result_row(t: Texts, race: Contest, racer: Entrant) -> Markup:
    """Give one racer's place, points, share of par and rating."""
    medal = MEDALS.get(racer.place or 0) if racer.points else None
    row = t(
        "race-result-row",
        place=medal or f"{racer.place}.",
        name=name_of(t, racer.player),
        points=racer.points,
        percent=share_of_par(race, racer) or 0,
    )
    return row + (f" · {rating_change(racer)}" if racer.rating else "")


def rating_change(racer: Entrant) -> str:
    """Give a rated racer's new rating, and how far it moved."""
    assert racer.rating
    before, after = racer.rating
    return f"{after} ({after - (before or 0):+})".replace("-", "−")


def _lobby(t: Texts, adapter: Adapter, chat: Chat, board: Scoreboard) -> list[Markup]:
    race, count = board.race, len(board.racers)
    names = ", ".join(name_of(t, racer.player) for racer in board.racers[-_NAMES:])
    names = f"… {names}" if count > _NAMES else names
    entered = t("race-entered", count=count, most=MAX_RACERS, names=names) if count else ""
    if race.starts_at is None:
        starter = [
            name_of(t, each.player) for each in board.racers if each.player.id == race.starter
        ]
        when = t(
            "race-awaits-go", name=starter[0] if starter else t("someone"), minutes=LOBBY_MINUTES
        )
    elif race.club_day:
        start = datetime.fromtimestamp(race.starts_at, preferences_of(chat).zone)
        when = t("race-starts-at", time=f"{start:%H:%M %Z}")
    else:
        when = t("race-counting-down")
    link = "" if chat.place.private else adapter.private_link(LINK_PAYLOAD)
    stakes = t("club-counts") if race.club_day else ""
    stakes = t("race-own-board") if race.terms.own_board else stakes
    sides = ", ".join(f"{shown_name(t, each.team)} {each.players}" for each in board.teams)
    entered = lines(
        [Markup(entered), t("race-teams", teams=sides, best=race.terms.best) if sides else ""]
    )
    how = lines([t("race-how"), stakes, when, t("race-link", link=link) if link else ""])
    return [Markup(entered), how]


def _lobby_buttons(t: Texts, race: Contest) -> Keyboard:
    join, go = (
        button(t, "join", race.id, style="success"),
        button_that_asks(t, "go", race.id, style="primary"),
    )
    named = enumerate(race.terms.teams, 1)
    sides = in_rows((Button(shown_name(t, name), f"side {race.id} #{at}") for at, name in named), 3)
    return (*sides, (join, button(t, "leave", race.id), go))


def _running(t: Texts, board: Scoreboard) -> list[Markup]:
    race = board.race
    assert race.starts_at is not None
    # Racers who type in the group go by this clock, so it must not wait for one who is absent.
    left, clock = race.starts_at + race.seconds - race.checked_at, "race-time-left"
    if left <= 0:
        left = race.ends_at - race.checked_at
        clock = "race-time-over" if left >= 1 else "race-counting"
    rows = [
        t("race-row", place=place, name=name_of(t, racer.player), points=racer.points)
        + (" 🏁" if racer.playing_since is None else "")
        for place, racer in enumerate(board.racers[:_ROWS], 1)
    ]
    status = lines([t(clock, time=on_the_clock(left)), spoiled(t, race)])
    return [
        status,
        team_rows(t, board.teams, race.terms.best),
        _with_more(t, rows, len(board.racers)),
    ]


def _way_to_the_board(t: Texts, adapter: Adapter) -> Markup:
    if link := adapter.private_link(LINK_PAYLOAD):
        return t("race-board-in-private", link=link)
    return t("race-board-unseen", seconds=FETCH_SECONDS) if adapter.private_boards else Markup()


def _result(t: Texts, chat: Chat, board: Scoreboard, heading: Markup) -> Content:
    race, preferences = board.race, preferences_of(chat)
    stakes = t("club-counts") if race.club_day and not race.spoiled else ""
    head = paragraphs(
        lines([heading, verdict(t, board)]), team_rows(t, board.teams, race.terms.best)
    )
    foot = lines([t("race-par", par=race.par), stakes, remark(t, board)])
    rows = [result_row(t, race, racer) for racer in board.racers[:_ROWS]]
    while True:
        text = paragraphs(head, _with_more(t, rows, len(board.racers)), foot)
        if shown_length(text) <= CAPTION_LENGTH or not rows:
            break
        rows.pop()
    more = (button(t, "results", race.id, 0),) if len(rows) < len(board.racers) else ()
    own = button(t, "raceagain", race.id, style="primary"), *more, button(t, "review", race.id)
    onward = button(t, "daily"), button(t, "winner", race.id), button(t, "leaderboard", "races")
    steps = tuple(_step(t, race, racer) for racer in board.racers if _has_a_medal(racer))
    what = f"{plain(mode_name(t, race.mode, race.step))} {race.size}×{race.size}"
    podium = PodiumView(
        t.plain("race-picture-club" if race.club_day else "race-picture", what=what),
        t.plain("race-picture-status", count=len(board.racers), par=race.par),
        steps,
        preferences.theme,
    )
    return Content(
        text,
        (own, onward),
        podium if steps else None,
        alt=t.plain("race-alt", names=", ".join(step.name for step in steps)),
        text_only=preferences.display == "text",
    )


def _has_a_medal(racer: Entrant) -> bool:
    return racer.points > 0 and racer.place in MEDALS


def _step(t: Texts, race: Contest, racer: Entrant) -> PodiumStep:
    assert racer.place
    return PodiumStep(
        racer.place,
        drawable_name(racer.player),
        t.plain("figure-points", count=racer.points),
        t.plain("figure-percent", count=share_of_par(race, racer)),
    )


def _with_more(t: Texts, rows: Sequence[Markup], count: int) -> Markup:
    return lines([*rows, t("news-more", count=count - len(rows)) if count > len(rows) else ""])
