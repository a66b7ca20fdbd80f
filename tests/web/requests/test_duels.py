"""Duels on the page: with the bot, between guests, and accepted from a chat."""

from bot.storage.kind_data import TURN_SECONDS
from tests.web.serving import good_move, room_of


async def duelling(server):
    """Two guests in a duel, the one to move first."""
    ann, bob = await room_of(server, "Ann", "Bob")
    assert (await ann.ask("challenge", rival=bob.id))["status"] == "done"
    [challenge] = await bob.until(lambda: bob.room["challenges"])
    await bob.do("accept", challenge=challenge["id"])
    game = await ann.game()
    return (ann, bob) if game["turn"]["player"] == ann.id else (bob, ann)


def notices(page):
    return [each["text"] for each in page.received if each["type"] == "notice"]


async def test_the_bot_takes_its_turns(server):
    ann = await server.connect(name="Ann")
    await ann.do("duel", level="easy")
    game = await ann.game(where=lambda game: game["turn"]["player"] == ann.id)
    while game["turn"]["player"] == ann.id:
        game = await ann.move_well()
    played = len(game["moves"])
    game = await ann.game(where=lambda game: len(game["moves"]) > played)
    [bot] = [seat for seat in game["players"] if seat["bot"]]
    assert game["moves"][-1]["player"] == bot["id"]


async def test_only_the_named_guest_may_accept(server):
    ann, bob, cat = await room_of(server, "Ann", "Bob", "Cat")
    await ann.ask("challenge", rival=bob.id)
    offers = [(await p.until(lambda p=p: p.room["challenges"]))[0] for p in (ann, bob, cat)]
    assert [(each["accept"], each["decline"]) for each in offers] == [
        (False, True),
        (True, True),
        (False, False),
    ]
    assert (await cat.ask("accept", challenge=offers[0]["id"]))["status"] == "declined"
    assert (await bob.ask("decline", challenge=offers[0]["id"]))["status"] == "done"
    await ann.until(lambda: not ann.room["challenges"] and notices(ann))
    assert notices(ann) == ["Bob declined Ann’s challenge."]

    await cat.ask("challenge", rival=bob.id)
    [hers] = await cat.until(lambda: [c for c in cat.room["challenges"] if c["decline"]])
    await cat.ask("decline", challenge=hers["id"])
    await cat.until(lambda: not cat.room["challenges"])
    await cat.ask("rules")
    assert not notices(cat)


async def test_a_late_pass_gives_up_no_later_turn(server):
    first, second = await duelling(server)
    seen = first.games["shared"]
    await first.move_well()
    game = await second.game(where=lambda game: game["turn"]["player"] == second.id)
    while game["turn"]["player"] == second.id:
        game = await second.move_well()
    late = await first.ask("pass", game=seen["id"], version=seen["version"])
    assert late["code"] == "site-moved-on"
    assert (await first.ask("pass", game=game["id"], version=game["version"]))["status"] == "done"


async def test_turns_passing_resigning_and_a_rematch(server):
    first, second = await duelling(server)
    game = first.games["shared"]
    assert 0 < game["turn"]["deadline"] - server.clock() <= game["turn"]["seconds"] == TURN_SECONDS
    assert {"pass", "resign"} <= set(game["actions"]) and "hint" not in game["actions"]
    early = await second.ask("move", game=game["id"], cells=good_move(game))
    assert early["status"] == "declined"

    assert (await first.do("pass"))["turn"]["player"] == second.id
    await second.game(where=lambda game: game["turn"]["player"] == second.id)
    await second.move_well()
    await first.ask("resign", game=game["id"])
    over = await second.game(where=lambda game: game["result"])
    assert over["result"]["winners"] == [second.id]

    assert (await first.ask("rematch", game=game["id"]))["status"] == "done"
    [again] = await second.until(lambda: second.room["challenges"])
    await second.ask("accept", challenge=again["id"])
    await first.game(where=lambda new: new["id"] != game["id"] and new["state"] == "live")


async def test_a_turn_runs_out(server):
    first, second = await duelling(server)
    server.clock.ahead += TURN_SECONDS + 1
    game = await first.game(where=lambda game: game["turn"]["player"] == second.id)
    assert first.welcome["you"]["name"] in game["news"]


async def test_a_challenge_typed_in_the_chat_is_accepted_on_the_page(server):
    bob = await server.player("bob")
    await server.say("ann", "/duel @bob")
    [challenge] = await bob.until(lambda: bob.room["challenges"])
    assert challenge["accept"]
    game = await bob.do("accept", challenge=challenge["id"])
    assert {seat["name"] for seat in game["players"]} == {"ann", "bob"}


async def test_a_stranger_cannot_be_challenged(server):
    ann, stranger = await server.connect(name="Ann"), await server.connect(name="Bob")
    assert (await ann.ask("challenge", rival=stranger.id))["code"] == "site-no-such-rival"


async def test_a_page_shows_its_players_duel_and_can_turn_to_the_other_games(server):
    ann, bob, cy = [await server.player(name) for name in ("ann", "bob", "cy")]
    shared = await cy.do("new")
    await ann.game()
    hers = await ann.do("duel", level="easy")
    await bob.game()
    his = await bob.do("duel", level="easy")
    assert len({shared["id"], hers["id"], his["id"]}) == 3
    moved = await cy.move_well()
    assert moved["id"] == shared["id"]
    assert [board["id"] for board in cy.boards["boards"]] == [hers["id"], his["id"]]
    assert cy.boards["boards"][0]["label"].startswith("ann – ")

    seen = (await ann.ask("open", game=shared["id"]))["game"]
    assert seen | {"waits": []} == moved | {"actions": ["hint", "stop"]}  # only Cy may undo
    assert "stop" in [wait["action"] for wait in seen["waits"]]
    later = await cy.move_well()
    await ann.game("opened", lambda game: game["moves"] == later["moves"])
    assert ann.games["shared"]["id"] == hers["id"]

    await bob.ask("open", game=his["id"])
    assert (await bob.do("resign"))["id"] == shared["id"]
    assert (bob.games["opened"]["id"], bob.games["opened"]["state"]) == (his["id"], "over")
