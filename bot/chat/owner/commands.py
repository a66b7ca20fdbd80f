"""/owner. It is in no menu, and to anyone but an owner in private it is no command."""

import asyncio
import re
from collections.abc import Sequence
from datetime import date
from functools import partial

from markupsafe import Markup

from bot.chat.context import Context
from bot.chat.owner.shutting import NOTICE_LENGTH, command_name
from bot.chat.replies import Answer, Button, Content
from bot.chat.reviews.progress import plot_as_text, short_date
from bot.locales.markup import lines, paragraphs, quoted
from bot.locales.texts import Texts
from bot.plaintext import clean
from bot.play.owner.gate import ID_SHAPES, is_id
from bot.play.owner.usage import Usage, usage
from bot.storage import owner_lists
from bot.storage.clocks import running
from bot.storage.owner_lists import ListedId, Switch
from bot.storage.tallies import KEPT_DAYS, BusyGroup
from renderers import PlotView, Theme

_LISTED = 25
_FEWEST_DAYS = 7
_ID_LENGTH = 60
_ON_IDS = ("block", "unblock", "allow", "disallow", "leave")


def is_asked(ctx: Context) -> bool:
    """Tell whether an event is /owner or one of its buttons, from an owner in private."""
    who = ctx.event.sender
    is_owner = who and (ctx.place.platform, who.id) in ctx.play.ports.owners
    return bool(is_owner) and ctx.place.private and command_name(ctx.event) == "owner"


async def owner(ctx: Context, text: str) -> None:
    """Show the figures, or do what the first word asks."""
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    if not word:
        await _show_usage(ctx)
    elif word.lower() in _ON_IDS:
        await _act_on_id(ctx, word.lower(), rest)
    elif word.lower() in tuple(Switch):
        await _turn(ctx, Switch(word.lower()), rest.strip())
    else:
        await _show_controls(ctx)


async def _show_usage(ctx: Context) -> None:
    t, play = ctx.t, ctx.play
    found = await usage(play.tx, play.now)
    named = tuple(each.chat.place for each in found.busiest)
    titles = play.need(named, partial(_titles, ctx, found.busiest)) if named else []
    busiest = [
        t(
            "owner-group",
            title=quoted(title),
            games=each.games,
            id=_id(place.platform, place.community),
        )
        for each, place, title in zip(found.busiest, named, titles, strict=True)
    ]
    _, games, players, newcomers = found.days[-1]
    back = round(100 * (found.share_back or 0))
    figures = [
        t("owner-totals", groups=found.groups, players=found.players, games=found.games),
        t("owner-today", players=players, newcomers=newcomers, games=games),
        t("owner-came-back", percent=back, count=found.newcomers, days=KEPT_DAYS)
        if found.newcomers
        else "",
    ]
    heading = t("owner-busiest", days=KEPT_DAYS) if busiest else ""
    text = paragraphs(await _switched_on(ctx), lines(figures), lines([heading, *busiest]))
    view, key = _plot(t, found, ctx.preferences.theme), Button(t.plain("owner-more"), "owner list")
    is_text = ctx.preferences.display == "text"
    ctx.reply(Answer(Content(text, ((key,),), view, view.title, plot_as_text(view), is_text)))


async def _show_controls(ctx: Context, lead: str = "") -> None:
    t, tx = ctx.t, ctx.play.tx
    listed, on = await owner_lists.listings(tx), await owner_lists.switched_on(tx)
    rolls = (
        _roll(t, "owner-blocked", [each for each in listed if not each.allows]),
        _roll(t, "owner-allowed", [each for each in listed if each.allows]),
    )
    turns = ((each, "off" if each in on else "on") for each in Switch)
    keys = [
        (Button(t.plain(f"owner-turn-{each}-{to}"), f"owner {each} {to}"),) for each, to in turns
    ]
    text = paragraphs(lead, await _switched_on(ctx), *rolls, t("owner-how"))
    ctx.answer(text, tuple(keys), replace=bool(lead))


async def _act_on_id(ctx: Context, action: str, text: str) -> None:
    play, words = ctx.play, re.split(r"[\s:]+", text.strip(), maxsplit=1)
    has_platform = len(words) == 2 and words[0].lower() in ID_SHAPES
    platform = words[0].lower() if has_platform else ctx.place.platform
    whom = (words[1] if has_platform else text).strip()
    if whom.startswith("@"):
        whom = await owner_lists.id_by_handle(play.tx, platform, clean(whom[1:])) or whom
    if not is_id(platform, whom):
        raise ctx.decline("owner-no-id", action=action)
    named, allows = _id(platform, whom), action.endswith("allow")
    said = [f"owner-did-{action}"]
    if action == "leave":
        there = ctx.to_owners.senders.get(platform)
        if not (there and there.connected and play.need("left", partial(there.leave, whom))):
            raise ctx.decline("owner-cannot-leave", id=named)
    elif action == "block" and (platform, whom) in play.ports.owners:
        raise ctx.decline("owner-not-an-owner")
    elif action in ("block", "allow"):
        if allows and await owner_lists.remove(play.tx, platform, whom, allows=False):
            said.insert(0, "owner-did-unblock")
        await owner_lists.add(play.tx, platform, whom, allows=allows)
    elif not await owner_lists.remove(play.tx, platform, whom, allows=allows):
        raise ctx.decline("owner-not-listed", id=named)
    if action == "allow" and Switch.PRIVATE not in await owner_lists.switched_on(play.tx):
        said.append("owner-is-open")
    ctx.answer(lines(ctx.t(key, id=named) for key in said))


async def _turn(ctx: Context, switch: Switch, text: str) -> None:
    """Turn a switch. Several words turn maintenance on as its notice. One may be a failed `off`."""
    if len(text) > NOTICE_LENGTH:
        raise ctx.decline("owner-notice-too-long", most=NOTICE_LENGTH)
    word, has_notice = text.lower().strip(".!"), len(text.split()) > 1
    if not (word in ("on", "off") or (has_notice and switch is Switch.MAINTENANCE)):
        raise ctx.decline("owner-on-or-off", switch=switch)
    words = None if word == "off" else clean(text) if has_notice else ""
    await owner_lists.turn(ctx.play.tx, switch, words)
    await _show_controls(ctx, ctx.t("owner-turned"))


async def _switched_on(ctx: Context) -> Markup:
    t, on = ctx.t, await owner_lists.switched_on(ctx.play.tx)
    said: list[str] = [t("owner-is-private")] if Switch.PRIVATE in on else []
    if Switch.MAINTENANCE in on:
        count = await running.count_timed(ctx.play.tx, ctx.play.now)
        said += (
            t("owner-in-maintenance", count=count),
            quoted(on[Switch.MAINTENANCE], NOTICE_LENGTH),
        )
    return lines(said)


async def _titles(ctx: Context, groups: Sequence[BusyGroup]) -> list[str]:
    async def title(group: BusyGroup) -> str:
        ask = ctx.play.web.title_of.get(group.chat.place.platform)
        return (await ask(group.chat.place)).partition(" · ")[0] if ask else ""

    return await asyncio.gather(*map(title, groups))


def _roll(t: Texts, key: str, listed: Sequence[ListedId]) -> Markup:
    shown = [Markup("<code>{}</code>").format(_id(e.named)) for e in listed if e.named][:_LISTED]
    more = ["…"] if len(shown) < len(listed) else []
    return lines([t(key, count=len(listed)), *shown, *more]) if listed else Markup()


def _id(*words: str) -> str:
    return quoted(" ".join(words), _ID_LENGTH)


def _plot(t: Texts, found: Usage, theme: Theme) -> PlotView:
    """Plot the players of each day since the bot's first, and of a week at least."""
    began = next((at for at, each in enumerate(found.days) if each.players), len(found.days))
    days = found.days[min(began, len(found.days) - _FEWEST_DAYS) :]
    values = tuple(each.players for each in days)
    first, last = (short_date(t, date.fromisoformat(days[at].day)) for at in (0, -1))
    return PlotView(t.plain("owner-plot"), values, values, first, last, theme, in_percent=False)
