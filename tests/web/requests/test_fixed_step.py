"""Asking the server for a progression with one step."""

from tests.web.serving import room_of, started_race


async def test_a_game_has_the_step_that_was_asked_for(server):
    ann = await server.connect(name="Ann")
    refused = await ann.ask("new", mode="twins", step=2)
    assert refused["status"] == "declined"
    assert "Only Progression has a step" in refused["text"]
    await ann.do("new", mode="progression", size=4, step=0)
    game = await ann.game(where=lambda game: game["step"] == 0)
    assert "Progression (step 0)" in game["heading"]["title"]


async def test_a_race_has_the_step_that_was_asked_for(server):
    ann = await server.connect(name="Ann")
    race = await started_race(server, ann, mode="progression", size=4, step=4)
    assert (race["step"], "Progression (step 4)" in race["title"]) == (4, True)
    assert (await ann.take_copy())["step"] == 4


async def test_a_challenge_names_its_step_and_the_duel_has_it(server):
    ann, bob = await room_of(server, "Ann", "Bob")
    await ann.ask("challenge", rival=bob.id, mode="progression", step=3)
    [challenge] = await bob.until(lambda: bob.room["challenges"])
    assert "Progression (step 3)" in challenge["text"]
    await bob.do("accept", challenge=challenge["id"])
    assert (await ann.game(where=lambda game: game["kind"] == "duel"))["step"] == 3
