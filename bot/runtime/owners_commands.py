"""`labyrinth stats`, `block` and `unblock`, which work beside a running bot."""

import json
import time

from bot.plaintext import clean
from bot.play.owner.usage import Usage, usage
from bot.storage import owner_lists
from bot.storage.db.database import Database
from bot.storage.db.location import Location
from bot.storage.tallies import KEPT_DAYS


async def stats(location: Location, *, as_json: bool) -> str:
    """Write how much the bot is used."""
    async with Database.open(location) as database, database.read() as tx:
        found = await usage(tx, time.time())
    return _as_json(found) if as_json else _as_text(found)


async def set_blocked(location: Location, platform: str, whom: str, *, blocked: bool) -> bool:
    """Block an id or lift its block. False means that there was none to lift."""
    async with Database.open(location) as database, database.write() as tx:
        if not blocked:
            return await owner_lists.remove(tx, platform, whom, allows=False)
        await owner_lists.add(tx, platform, whom, allows=False)
    return True


def _as_json(found: Usage) -> str:
    busiest = [
        {"platform": chat.place.platform, "id": chat.place.community, "games": games}
        for chat, games in found.busiest
    ]
    totals = {"groups": found.groups, "players": found.players, "games": found.games}
    returns = {"newcomers": found.newcomers, "came_back": found.share_back}
    days = [day._asdict() for day in found.days]
    return json.dumps({**totals, **returns, "days": days, "busiest": busiest})


def _as_text(found: Usage) -> str:
    said = [f"Groups: {found.groups}", f"Players: {found.players}", f"Games: {found.games}"]
    if found.share_back is not None:
        said.append(f"Came back: {found.share_back:.0%} of {found.newcomers} newcomers")
    if active := [day for day in found.days if day.games or day.players]:
        said += "", "Day (UTC)    Games  Players  Newcomers"
        said += (f"{day}  {games:6}  {players:7}  {new:9}" for day, games, players, new in active)
    if found.busiest:
        said += "", f"Busiest groups, by games in {KEPT_DAYS} days"
        for chat, games in found.busiest:
            said.append(f"{games:6}  {chat.place.platform} {clean(chat.place.community)}")
    return "\n".join(said)
