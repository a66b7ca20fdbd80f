"""A Swiss tournament from its lobby to its table."""

from collections import Counter

import pytest

from bot.play.tournaments import entering
from bot.play.tournaments.rounds import CHECK_IN_SECONDS, PAUSE_SECONDS
from bot.storage.kind_data import TURN_SECONDS
from tests.harness.events import Club, code_in, follow

NAMES = ("ann", "bob", "cy", "di", "ed", "fay")


async def table(club):
    await club.room.say(club.admin, "/tournament")
    return club.room.output


def paired_in(output, number):
    return {
        who for each in output["pairings"] if each["round"] == number for who in each["players"]
    }


def worked_out(pairings):
    """Each player's score and Buchholz, from the JSON's pairings alone."""
    score, met = Counter(), {}
    for each in pairings:
        for player in each["players"]:
            score[player] += 0.5 if each["winner"] is None else each["winner"] == player
            met.setdefault(player, []).extend(set(each["players"]) - {player})
    return {player: (score[player], sum(score[r] for r in met[player])) for player in score}


@pytest.mark.parametrize("in_group", [True, False])
async def test_the_console_plays_every_round_with_no_pause(on_both_databases, in_group):
    club = Club(on_both_databases, *NAMES[:5])
    for user in () if in_group else club.users:
        await club.own(user).say(user, "/start")
    await club.tournament("sum10 4 rounds=3")
    for number in (1, 2, 3):
        duels = await club.duels()
        assert len(duels) == 2 and all(duel.ranked for duel in duels)
        playing = {user: duel.id for duel in duels for user in club.sides(duel)}
        for user in club.users:
            room = club.room if in_group else club.own(user)
            await room.enter(user, text="")
            game = room.output["game"]
            assert (game["id"] if game and not game["over"] else None) == playing.get(user)
        assert max(each["round"] for each in (await table(club))["pairings"]) == number
        await club.play_round(in_group=in_group)
    end = await table(club)
    assert "the tournament" in end["replies"][-1]["text"] and len(end["pairings"]) == 9
    rows = [(row["score"], row["buchholz"]) for row in end["leaderboard"]]
    assert dict(zip((row["user"] for row in end["leaderboard"]), rows, strict=True)) == worked_out(
        end["pairings"]
    )
    assert rows == sorted(rows, reverse=True)
    assert len({frozenset(each["players"]) for each in end["pairings"]}) == 9
    await club.room.say(club.admin, "/leaderboard duels")
    assert sum(row["duels"] for row in club.room.output["leaderboard"]) == 12


async def test_duels_are_in_private_and_the_group_sees_one_table(telegram):
    club = Club(telegram, *NAMES[:4])
    ann = club.admin
    code = code_in(await club.room.say(ann, "/tournament 4 rounds=2"))
    for user in club.users:
        assert f"start={code}" in str(
            (await club.room.tap(user, "Join")) and club.room.last_tap.url
        )
        await club.own(user).say(user, f"/start {code}")
    await club.room.tap(ann, "Start")
    await follow(telegram)
    for user in club.users:
        assert "round 1" in club.own(user).visible(user)[-1].text
    assert "own chats" in (await club.room.say(ann, "/board")).text
    await club.play_round()
    assert not await club.duels()
    await telegram.restart()
    await telegram.advance(PAUSE_SECONDS)
    await club.play_round()
    await telegram.advance(120)
    tables = [each for each in club.room.visible(ann) if "Tournament:" in each.text]
    assert len(tables) == 1 and "🥇" in tables[0].text and tables[0].picture
    assert [each for each in club.room.visible(ann) if each.picture] == tables


async def test_a_no_show_forfeits_in_one_turn_unrated_and_may_come_back(on_both_databases):
    club = Club(on_both_databases, *NAMES[:4])
    await club.tournament("4 rounds=3")
    first, second = await club.duels()
    await club.move_in(second)  # so here it is the other side who never moves
    absent = club.sides(first)[0], club.sides(second)[1]
    await on_both_databases.advance(TURN_SECONDS + 1)
    now = await table(club)
    assert [each["winner"] for each in now["pairings"][:2]] == [
        club.sides(first)[1].name,
        club.sides(second)[0].name,
    ]
    assert len(now["pairings"]) == 3 and not {u.name for u in absent} & set(
        now["pairings"][2]["players"]
    )
    await club.room.say(club.admin, "/leaderboard duels")
    assert club.room.output["leaderboard"] == []
    assert "next round" in (await club.room.say(absent[0], "/join")).text
    await club.play_round()
    last = paired_in(await table(club), 3)
    assert absent[0].name in last and absent[1].name not in last


async def test_late_entry_is_open_through_half_the_rounds(console):
    club = Club(console, *NAMES)
    await club.tournament("4 rounds=4", club.users[:4])
    await club.play_round()
    assert "next round" in (await club.room.say(club.users[4], "/join")).text
    await club.play_round()
    assert "too late" in (await club.room.say(club.users[5], "/join")).text
    now = await table(club)
    assert any("ed" in each["players"] for each in now["pairings"] if each["round"] == 3)
    assert "fay" not in {row["user"] for row in now["leaderboard"]}


async def test_it_ends_when_no_pairing_is_left(console):
    club = Club(console, *NAMES[:3])
    await club.tournament("4 rounds=9")
    while await club.duels():
        await club.play_round()
    end = await table(club)
    assert "No new pairing" in end["replies"][-1]["text"]
    byes = [each["winner"] for each in end["pairings"] if len(each["players"]) == 1]
    assert sorted(byes) == list(NAMES[:3])


async def test_a_draw_is_half_a_point_and_has_no_winner(console):
    club = Club(console, *NAMES[:3])
    await club.tournament("4 rounds=1")
    for user in club.sides(*await club.duels()):
        await club.room.say(user, "/pass")
    end = await table(club)
    assert end["pairings"][0]["winner"] is None
    assert [row["score"] for row in end["leaderboard"]] == [1, 0.5, 0.5]


async def test_a_stated_time_pairs_only_those_who_check_in(console):
    club = Club(console, *NAMES[:5])
    ann, *others = club.users
    await club.room.say(ann, "/tournament 4 15:00")
    for user in others:
        await club.room.say(user, "/join")
    assert "Check in now" in (await club.room.wait(ann, 3 * 3600 - CHECK_IN_SECONDS)).text
    for user in others[:3]:
        await club.room.tap(user, "Check in")
    await console.advance(CHECK_IN_SECONDS)
    assert paired_in(await table(club), 1) == {"bob", "cy", "di"}
    await club.room.say(ann, "/export tournament")
    assert ",ed," in club.room.output["replies"][0]["file"]["text"]


async def test_who_may_open_start_and_stop_it(stage):
    club = Club(stage, *NAMES[:4])
    room, (ann, bob, cy, di) = club.room, club.users
    assert "no tournament here" in (await room.say(bob, "/tournament")).text
    assert "in a group" in (await club.own(bob).say(bob, "/tournament new")).text
    assert "from 1 to 15" in (await room.say(bob, "/tournament rounds=16")).text
    await room.say(bob, "/tournament new")
    assert "already" in (await room.say(cy, "/tournament new")).text
    await room.say(cy, "/join")
    assert "needs 3 players" in (await room.say(bob, "/go")).text
    await room.say(di, "/join")
    assert "Only its organiser" in (await room.say(cy, "/go")).text
    await room.say(bob, "/go")
    assert len(await club.duels()) == 1
    assert "Only admins" in (await room.say(bob, "/tournament stop")).text
    assert "stopped early" in (await room.say(ann, "/tournament stop")).text
    assert not await club.duels()


async def test_a_lobby_is_limited_and_expires(console, monkeypatch):
    monkeypatch.setattr(entering, "MOST", 2)
    club = Club(console, *NAMES[:3])
    assert "needs 3" in (await club.tournament()).text
    assert "takes 2 players" in (await club.room.say(club.users[2], "/join")).text
    assert "did not start" in (await club.room.wait(club.admin, 3600)).text


@pytest.mark.parametrize("how", ["forget", "bar"])
async def test_one_who_is_forgotten_or_barred_holds_nothing_up(console, how):
    club = Club(console, *NAMES[:4])
    await club.tournament("4 rounds=2")
    bob = club.users[1]
    if how == "forget":
        await club.own(bob).say(bob, "/forgetme confirm")
    else:
        await club.room.say(club.admin, "/settings bar bob")
    await club.play_round()
    await club.play_round()
    end = await table(club)
    assert "the tournament" in end["replies"][-1]["text"]
    assert "bob" not in str(end) and len(end["leaderboard"]) == 3


async def test_on_discord_those_who_join_in_the_server_get_their_duels_in_private(discord_app):
    club = Club(discord_app, *NAMES[:4])
    await club.room.say(club.admin, "/tournament 4 rounds=1")
    await club.room.tap(club.users[1], "Join")
    for user in club.users[2:]:
        await club.room.say(user, "/join")
    await club.room.say(club.admin, "/go")
    await follow(discord_app)
    for user in club.users:
        assert "round 1" in club.own(user).visible(user)[-1].text
    await club.play_round()
    await follow(discord_app)
    assert any("🥇" in each.text for each in club.room.visible(club.admin))


async def test_one_who_never_started_the_bot_is_named_and_gets_a_whole_turn_on_coming(telegram):
    club = Club(telegram, *NAMES[:4])
    ann = club.admin

    def warning():
        return club.room.visible(ann)[-1].text.partition("cannot write in private to: ")[2]

    code = code_in(await club.room.say(ann, "/tournament 4 rounds=1"))
    for user in club.users:
        await club.room.say(user, "/join")
    assert warning() == "ann, bob, cy, di"
    await club.own(ann).say(ann, f"/start {code}")
    await follow(telegram)
    assert warning() == "bob, cy, di"
    await club.room.say(ann, "/go")
    await follow(telegram)
    [duel] = [each for each in await club.duels() if ann not in club.sides(each)]
    late = club.sides(duel)[0]
    await telegram.advance(TURN_SECONDS - 1)
    assert "round 1" in (await club.own(late).say(late, "/start")).text
    await telegram.advance(TURN_SECONDS - 1)
    await club.move_in(duel)
    assert [len(each.moves) for each in await club.duels()] == [1]
