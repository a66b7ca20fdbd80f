"""A tournament's one message to its group: who has joined, the round, and the table."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from markupsafe import Markup

from bot.chat.adapter import Adapter
from bot.chat.races.times import duration
from bot.chat.replies import Content, Keyboard
from bot.chat.showing.buttons import button
from bot.chat.showing.explain import name_of
from bot.chat.showing.modes import mode_name
from bot.chat.showing.standings import MEDALS, local_time, podium
from bot.chat.showing.tables import page_line
from bot.locales.markup import lines, paragraphs, plain
from bot.locales.texts import Texts
from bot.play.outcomes import PAGE_ROWS
from bot.play.preferences import preferences_of
from bot.play.tournaments.entering import LOBBY_MINUTES, MOST
from bot.play.tournaments.rounds import CHECK_IN_SECONDS, FEWEST, is_before_check_in
from bot.play.tournaments.standings import Placed, Swiss
from bot.storage.contests.contests import Contest
from bot.storage.endings import Cause
from bot.storage.places import Chat
from bot.storage.players import Player

_NAMES = 15
_PAIRS = 5


def message(
    t: Texts, adapter: Adapter, chat: Chat, swiss: Swiss, now: float, unreached: Sequence[Player]
) -> Content:
    """Make the message for a tournament as it stands. It names those who can be sent no duel."""
    contest = swiss.contest
    text = words(t, adapter, chat, swiss, now)
    if unreached:
        text = lines([text, t("tournament-unreached", names=_last_names(t, unreached))])
    if contest.live or not contest.round:
        is_awaited = contest.live and not any(
            each.decided and each.other for each in swiss.pairings
        )
        return Content(text, _buttons(t, swiss, now), rings=is_awaited)
    steps = ((row.place, row.player, half_points(row.merit.score)) for row in swiss.table)
    name, _, status = plain(title(t, contest)).partition(" · ")
    picture = podium(name, status, steps, preferences_of(chat).theme)
    names = ", ".join(step.name for step in picture.steps) if picture else ""
    content = Content(text, _buttons(t, swiss, now), picture, t.plain("race-alt", names=names))
    return replace(content, text_only=preferences_of(chat).display == "text")


def words(
    t: Texts, adapter: Adapter, chat: Chat, swiss: Swiss, now: float, page: int = 0, viewer: int = 0
) -> Markup:
    """Write how a tournament stands, with one page of its table and the viewer's own row."""
    contest = swiss.contest
    link = adapter.private_link(contest.code or "")
    where = t("tournament-where", link=link) if link else t("tournament-where-here")
    if not contest.round:
        return paragraphs(
            title(t, contest), *_lobby(t, chat, swiss, now), where if contest.live else ""
        )
    shown = swiss.table[page * PAGE_ROWS :][:PAGE_ROWS]
    own = [row for row in swiss.table if row.player.id == viewer and row not in shown]
    rows = [_row(t, contest, row) for row in shown] + ["…"] * len(own)
    table = lines(
        [*rows, *(_row(t, contest, row) for row in own), page_line(t, page, pages_of(swiss))]
    )
    head = lines([title(t, contest), state(t, swiss)])
    return paragraphs(head, table, where if contest.live else "")


def title(t: Texts, contest: Contest) -> Markup:
    """Give a tournament's mode, size and round."""
    what = t("tournament-title", mode=mode_name(t, contest.mode, contest.step), size=contest.size)
    key = "tournament-round" if contest.round else "tournament-rounds"
    return what + " · " + t(key, round=contest.round, rounds=contest.terms.rounds)


def state(t: Texts, swiss: Swiss) -> Markup:
    """Say who is still playing in a round, or how a tournament that has begun ended."""
    contest = swiss.contest

    def name(player_id: int | None) -> str:
        player = swiss.players.get(player_id or 0)
        return name_of(t, player) if player else t.plain("someone")

    if not contest.live:
        first = [row.player.id for row in swiss.table if row.place == 1]
        early = "stopped" if contest.cause is Cause.STOPPED else "no-pairing"
        is_early = contest.cause is Cause.STOPPED or contest.round < contest.terms.rounds
        won = t("tournament-won", names=", ".join(map(name, first[:3])), count=len(first))
        return lines([t(f"tournament-early-{early}") if is_early else "", won if first else ""])
    left = [
        f"{name(each.opener)} – {name(each.other)}" for each in swiss.this_round if not each.decided
    ]
    byes = [
        t("tournament-bye", name=name(each.opener)) for each in swiss.this_round if not each.other
    ]
    if not left:
        return t("tournament-pause")
    pairs = ", ".join(left[:_PAIRS]) + (" …" if len(left) > _PAIRS else "")
    return lines([t("tournament-playing", count=len(left), pairs=pairs), *byes])


def why_not_begun(t: Texts, contest: Contest) -> Markup:
    """Say why a tournament ended before its first round."""
    is_stopped = contest.cause is Cause.STOPPED
    return t("tournament-called-off" if is_stopped else "tournament-expired", count=FEWEST)


def pages_of(swiss: Swiss) -> int:
    """Count the pages of a tournament's table."""
    return max(1, ceil(len(swiss.table) / PAGE_ROWS))


def half_points(score: float) -> str:
    """Write a score with ½ for its half."""
    return f"{int(score) or ''}½" if score % 1 else str(int(score))


def _row(t: Texts, contest: Contest, row: Placed) -> Markup:
    medal = MEDALS.get(row.place) if not contest.live else None
    return t(
        "tournament-row",
        place=medal or f"{row.place}.",
        name=name_of(t, row.player),
        score=half_points(row.merit.score),
        buchholz=half_points(row.merit.buchholz),
    ) + (" 💤" if row.absent and contest.live else "")


def _lobby(t: Texts, chat: Chat, swiss: Swiss, now: float) -> list[Markup]:
    contest = swiss.contest
    if not contest.live:
        return [why_not_begun(t, contest)]
    is_early = is_before_check_in(contest, now)
    listed = list(swiss.players.values()) if is_early else swiss.present
    names = _last_names(t, listed)
    entered = (
        t("tournament-entered", count=len(listed), most=MOST, names=names) if listed else Markup()
    )
    if not contest.starts_at:
        when = t("tournament-awaits-go", count=FEWEST, minutes=LOBBY_MINUTES)
    else:
        key = "tournament-starts-at" if is_early else "tournament-check-in"
        when = t(key, time=local_time(t, chat, contest.starts_at), minutes=CHECK_IN_SECONDS // 60)
    return [entered, lines([t("tournament-how", clock=duration(t, contest.seconds)), when])]


def _last_names(t: Texts, listed: Sequence[Player]) -> str:
    names = ", ".join(name_of(t, player) for player in listed[-_NAMES:])
    return f"… {names}" if len(listed) > _NAMES else names


def _buttons(t: Texts, swiss: Swiss, now: float) -> Keyboard:
    contest, code = swiss.contest, swiss.contest.code
    whole = (button(t, "contest", code),) if pages_of(swiss) > 1 and contest.round else ()
    if not contest.live:
        return ((*whole, button(t, "leaderboard", "duels")),) if contest.round else ()
    enter = button(t, "enter", code, style="success")
    if contest.round:
        return ((enter, *whole),)
    is_check_in = contest.starts_at and not is_before_check_in(contest, now)
    join = replace(
        enter, label=t.plain("tournament-check-in-key" if is_check_in else "button-join")
    )
    start = () if contest.starts_at else (button(t, "begin", code, style="primary"),)
    return ((join, button(t, "withdraw", code), *start),)
