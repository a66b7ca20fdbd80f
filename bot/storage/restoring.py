"""What outlasts a restore: that people have asked to be forgotten, bars, and the owner's lists.

A forgotten player's row stays, with nothing but its number. That number finds them in a backup of
the same database, so nothing that names them has to be kept.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update

from bot.storage import bars, challenges, forgetting, inbox, leases, owner_lists, players, schema
from bot.storage.db.transaction import Row, Transaction
from bot.storage.owner_lists import Switch
from bot.storage.players import FORGOTTEN, Player
from bot.storage.web import rooms

_PLAYERS = select(*schema.players.c["id", "platform", "external_id"])
_COMMUNITIES = select(*schema.communities.c["id", "platform", "external_id"])
_BARS = select(schema.bars)
_KEYS = select(*schema.hash_keys.c["name", "secret"])

_Names = Mapping[int, tuple[str, str]]
"""A platform and an id there, by a row's number."""


@dataclass(frozen=True, slots=True)
class Replaced:
    """What was read of a database before a backup replaced it."""

    players: _Names
    communities: _Names
    bars: Sequence[Row]
    keys: Mapping[str, str]
    switches: Mapping[Switch, str]


@dataclass(frozen=True, slots=True)
class CarriedOver:
    """How many forgotten players and bars were applied to a backup, and how many could not be."""

    forgotten: int = 0
    forgotten_unmatched: int = 0
    bars: int = 0
    bars_lost: int = 0
    was_empty: bool = False
    """Whether the replaced database had no players, and so could tell nothing."""


async def read(tx: Transaction) -> Replaced:
    """Read what is to outlast the restore."""
    return Replaced(
        {row.id: (row.platform, row.external_id) for row in await tx.run(_PLAYERS)},
        {row.id: (row.platform, row.external_id) for row in await tx.run(_COMMUNITIES)},
        await tx.run(_BARS),
        {row.name: row.secret for row in await tx.run(_KEYS)},
        await owner_lists.switched_on(tx),
    )


async def carry_over(tx: Transaction, replaced: Replaced, *, is_behind: bool) -> CarriedOver:
    """Apply it to the restored data.

    `is_behind` means that the replaced database had given out fewer numbers than the backup. Then
    it did not grow from that backup, and may have given the same numbers to other people.
    """
    restored = await read(tx)
    shared_until = _last_shared_number(replaced.players, restored.players, is_behind)
    has_grown_from_it = (
        not is_behind
        and shared_until == max(replaced.players, default=None)
        and restored.keys.items() <= replaced.keys.items()
    )
    kept, lost = await _carry_bars(tx, replaced, restored, has_grown_from_it)
    for switch in Switch if has_grown_from_it else replaced.switches:
        await owner_lists.turn(tx, switch, replaced.switches.get(switch))
    # One of these may have come back under a new number, and been forgotten under that.
    has_strangers = any(
        number not in replaced.players and platform != FORGOTTEN
        for number, (platform, _) in restored.players.items()
    )
    forgotten = unmatched = 0
    for number, (platform, external_id) in replaced.players.items():
        then = restored.players.get(number)
        if platform != FORGOTTEN or (then and then[0] == FORGOTTEN):
            continue
        if number > shared_until:
            unmatched += 1
        elif then:
            await _forget(tx, Player(number, then[1], None))
            forgotten += 1
        else:  # a later backup, which has them, may be restored next
            row = {"id": number, "platform": platform, "external_id": external_id}
            await tx.run(insert(schema.players), **row)
            unmatched += has_strangers
    if forgotten:
        await leases.ask_erasure(tx)
    return CarriedOver(forgotten, unmatched, kept, lost, not replaced.players)


def _last_shared_number(replaced: _Names, restored: _Names, is_behind: bool) -> int:
    """Find up to which number both databases mean the same people."""
    last_agreed = 0
    for number in sorted(replaced.keys() & restored.keys()):
        if replaced[number] == restored[number]:
            last_agreed = number
        elif FORGOTTEN not in (replaced[number][0], restored[number][0]):
            return last_agreed
    return last_agreed if is_behind else max(replaced, default=0)


async def _forget(tx: Transaction, player: Player) -> None:
    """Forget a player again. Their live duels end by the clock."""
    communities = await players.communities_of(tx, player)
    await challenges.drop(tx, [each.id for each in await challenges.typed_near(tx, player.id)])
    await inbox.forget(tx, player.external_id, waiting_too=True)
    await forgetting.forget(tx, player)
    for community in sorted(communities):
        await rooms.delete_if_empty(tx, community)


async def _carry_bars(
    tx: Transaction, replaced: Replaced, restored: Replaced, has_grown_from_it: bool
) -> tuple[int, int]:
    """Add the bars that the backup lacks, and count those that were added and those that are lost.

    One is lost if the backup does not know its group, or hashes with another key. The owner's
    later word on an id stands, and so does their whole list if it grew from the backup's.
    """
    if any(restored.keys.get(name, key) != key for name, key in replaced.keys.items()):
        return 0, len(replaced.bars)
    for name in replaced.keys.keys() - restored.keys.keys():
        await tx.run(insert(schema.hash_keys), name=name, secret=replaced.keys[name])
    numbers = {named: number for number, named in restored.communities.items()}
    present = {(bar.community_id, bar.digest) for bar in restored.bars}
    later = {bar.digest: bar for bar in replaced.bars if not bar.community_id}
    for bar in restored.bars:
        if bar.community_id:
            continue
        this = schema.bars.c.id == bar.id
        if now := later.get(bar.digest):
            await tx.run(update(schema.bars).where(this).values(allows=now.allows, named=now.named))
        elif has_grown_from_it:
            await tx.run(delete(schema.bars).where(this))
    added = lost = 0
    for bar in replaced.bars:
        community = bar.community_id and numbers.get(replaced.communities[bar.community_id])
        if bar.community_id and not community:
            lost += 1
        elif (community, bar.digest) not in present:
            row = bar._asdict() | {"community_id": community, "player_id": None}
            await tx.run(insert(schema.bars), **{k: v for k, v in row.items() if k != "id"})
            added += 1
    if added:
        await bars.attach_all(tx)
    return added, lost
