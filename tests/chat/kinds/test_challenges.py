"""Challenging someone to a duel."""

from tests.harness.steps import MINUTE, score


async def test_a_named_challenge_is_for_that_player_alone(stage):
    room, ann, bob, cy = stage.group(), *map(stage.user, ("ann", "bob", "cy"))
    seen = await room.say(ann, "/duel @bob twins 5")
    assert "bob: Twins, 5×5, for points" in seen.text
    assert not await room.game()
    assert "cannot duel yourself" in (await room.tap(ann, "Accept")).text
    assert "That challenge is for" in (await room.tap(cy, "Accept")).text
    assert "Only its maker" in (await room.tap(cy, "Decline")).text
    await stage.restart()
    assert "ann to move" in (await room.tap(bob, "Accept")).text
    game = await room.game()
    assert (game.kind, game.mode, game.board.size, game.goal) == ("duel", "twins", 5, "points")


async def test_an_open_challenge_goes_to_the_first_to_accept(stage):
    room, ann, bob, cy = stage.group(), *map(stage.user, ("ann", "bob", "cy"))
    assert "challenges anyone" in (await room.say(ann, "/duel")).text
    await room.say(cy, "/accept")
    assert "No such challenge" in (await room.say(bob, "/accept")).text
    assert "between ann and cy" in (await room.tap(bob, "Pass")).text


async def test_a_reply_on_telegram_names_the_rival(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("Bob B.")
    await room.say(bob, "anyone?")
    assert "challenges Bob B." in (await room.say(ann, "/duel", reply_to=room.last_sent)).text
    assert "ann to move" in (await room.say(bob, "/accept")).text


async def test_a_link_on_telegram_names_a_rival_who_has_no_username(telegram):
    room, ann, bob = telegram.group(), telegram.user("ann"), telegram.user("🎲 Twins")
    challenge = await room.say(ann, "/duel 🎲 Twins 4", mention=bob)
    assert "challenges 🎲 Twins: Sum 10" in challenge.text
    assert "ann to move" in (await room.say(bob, "/accept")).text


async def test_a_name_is_shown_as_typed_and_matched_in_any_case(console, room, ann):
    assert "challenges Mary Jo:" in (await room.say(ann, "/duel with Mary Jo 4")).text
    assert "is for Mary Jo" in (await room.say(console.user("Mary"), "/accept")).text
    assert "to move" in (await room.say(console.user("MARY JO"), "/accept")).text


async def test_words_that_make_no_challenge(console, room, ann):
    for words, cause in {
        "ann": "cannot duel yourself",
        "@bob twns": "Did you mean twin",
        "@bob hard": "either @bob or bot hard",
        "bot esy": "Did you mean easy?",
        "bot sum1o": "Did you mean sum10?",
        "bot 13": "from 4 to 12",
        "rematch": "no finished duel",
    }.items():
        assert cause in (await room.say(ann, f"/duel {words}")).text
    assert not await room.game()
    assert "/start " in (await console.private(ann).say(ann, "/duel")).text  # a link instead


async def test_a_challenge_is_declined_withdrawn_or_lapses(console, room, ann, bob):
    for user, shown in (
        (bob, "bob declined ann’s challenge"),
        (ann, "ann called the challenge off"),
    ):
        await room.say(ann, "/duel bob")
        assert shown in (await room.tap(user, "Decline")).text
        assert "No such challenge" in (await room.tap(bob, "Accept")).text
    await room.say(ann, "/duel bob")
    await console.advance(10 * MINUTE)
    assert "No such challenge" in (await room.tap(bob, "Accept")).text


async def test_a_duel_never_wipes_a_game_with_moves(room, ann, bob):
    await room.say(ann, "/duel bob")
    await room.say(ann, "/newgame")
    await score(room, ann)
    assert "to move" in (await room.say(bob, "/accept")).text
    await room.say(bob, "/resign")
    game = room.output["game"]
    assert (game["kind"], game["over"], list(game["scores"])) == ("shared", False, ["ann"])


async def test_the_challengers_tutorial_does_not_take_their_duel_moves(room, ann, bob):
    await room.say(ann, "/tutorial")
    await room.say(ann, "/duel bob")
    await room.say(bob, "/accept")
    assert "bob to move" in (await score(room, ann)).text


async def test_cancel_withdraws_ones_own_challenge_and_decline_the_others(console, room, ann, bob):
    cy = console.user("cy")
    for verb, late, in_time in (("decline", bob, cy), ("cancel", cy, bob)):
        room = console.group()
        await room.say(ann, "/duel bob")
        await room.say(bob, "/duel cy")
        await room.say(bob, f"/duel {verb}")
        assert "to move" not in (await room.say(late, "/accept")).text
        assert "to move" in (await room.say(in_time, "/accept")).text


async def test_an_open_challenge_does_not_hide_ones_own(room, ann, bob):
    await room.say(bob, "/duel cy")
    await room.say(ann, "/duel")
    assert "bob called the challenge off" in (await room.say(bob, "/duel decline")).text
    assert "ann to move" in (await room.say(bob, "/accept")).text


async def test_a_misspelt_option_is_no_part_of_a_name(room, ann, bob):
    await room.say(bob, "/help")
    for words, cause in {
        "bob sum1o": "Did you mean sum10?",
        "sum1o Zoe": "Did you mean sum10?",
        "Zoe Lee progresion": "Did you mean progression?",
        "bob s10": "Did you mean sum10?",
        "bob блезнецы": "Did you mean близнецы?",
        "bob 8x": "“8x” is not a size",
        "cancel bob": "does not take “bob”",
        "bob anyone": "either bob or anyone",
    }.items():
        assert cause in (await room.say(ann, f"/duel {words}")).text, words
    assert "No such challenge" in (await room.say(bob, "/accept")).text


async def test_a_newcomer_is_challenged_by_any_name(console, ann, bob):
    for words, name in {
        "Bob Lee twins": "Bob Lee",
        '"Mark Twain" 5': "Mark Twain",
        "Harding": "Harding",
        "Lord of the Dance": "Lord of the Dance",
        "A Smith": "A Smith",
        "d'Arcy": "D’Arcy",
        "с Анной в близнецов": "Анна Ким",
    }.items():
        room = console.group()
        await room.say(bob, "/help")
        await room.say(ann, f"/duel {words}")
        assert "That challenge is for" in (await room.say(bob, "/accept")).text, words
        assert "to move" in (await room.say(console.user(name), "/accept")).text, words


async def test_a_members_name_may_look_like_options(console, room, ann):
    for name in ("Mark Twain", "Twins Fan", "bob4", "Ann Lee"):
        await room.say(console.user(name), "/help")
    for words, shown in {
        "mark twain 5": "Mark Twain: Sum 10, 5×5",
        "twins fan": "Twins Fan: Sum 10, 6×6",
        "bob 4": "bob: Sum 10, 4×4",
    }.items():
        assert f"challenges {shown}" in (await room.say(ann, f"/duel {words}")).text
    assert "challenges ann:" in (await room.say(console.user("Ann Lee"), "/duel Ann")).text


async def test_the_bot_and_anyone_in_other_words(console, ann):
    for words, shown in {
        "против компьютера": "medium",
        "со сложным ботом": "hard",
        "with a robot, simple": "easy",
        "кто-нибудь": "challenges anyone",
        "с кем угодно": "challenges anyone",
        "everybody twins": "challenges anyone: Twins",
    }.items():
        assert shown in (await console.group().say(ann, f"/duel {words}")).text, words


async def test_a_name_is_not_dropped_for_the_person_replied_to(telegram):
    room, ann, cy = telegram.group(), telegram.user("ann"), telegram.user("cy")
    await room.say(cy, "hello")
    assert "either cy or bob" in (await room.say(ann, "/duel bob", reply_to=room.last_sent)).text


async def test_a_second_cancel_says_whose_challenge_it_declined(room, ann, bob):
    await room.say(ann, "/duel bob")
    await room.say(bob, "/duel cy")
    assert "bob called the challenge off" in (await room.say(bob, "/duel cancel")).text
    assert "bob declined ann’s challenge" in (await room.say(bob, "/duel cancel")).text


async def test_words_beside_a_members_name_are_refused(console, room, ann, bob):
    for user in (bob, console.user("Dan"), console.user("Мария Ким")):
        await room.say(user, "/help")
    for words, extra in {
        "bob blitz": "blitz",
        "bob clasic 5": "clasic",
        "quick bob": "quick",
        "bob cancel": "cancel",
        "Zoe Cancel": "Cancel",
        "Dan Мария": "Мария",
        "с Марией Ким завтра утром": "завтра утром",
    }.items():
        assert f"“{extra}” does not fit" in (await room.say(ann, f"/duel {words}")).text, words
    assert "No such challenge" in (await room.say(bob, "/accept")).text
    for words, name in {'"bob lee"': "bob lee", "zoe lee": "zoe lee", "Dan Roy": "Dan Roy"}.items():
        assert f"challenges {name}:" in (await room.say(ann, f"/duel {words}")).text


async def test_a_russian_name_in_any_case_finds_the_member(console, ann, bob):
    for words, name in {
        "с Сергеем": "Сергей",
        "Алёну": "Алёна ✨",
        "против Марии": "Мария",
    }.items():
        room, rival = console.group(), console.user(name)
        await room.say(rival, "/help")
        assert f"{name} in this chat" in (await room.say(ann, f"/stats {words}")).text
        assert f"challenges {name}:" in (await room.say(ann, f"/duel {words}")).text
        assert f"is for {name}" in (await room.say(bob, "/accept")).text
        assert "to move" in (await room.say(rival, "/accept")).text


async def test_a_newcomer_whose_name_is_a_case_of_a_members_can_accept(console, room, ann):
    await room.say(console.user("Александр"), "/help")
    await room.say(ann, "/duel Александра")
    assert "to move" in (await room.say(console.user("Александра"), "/accept")).text
